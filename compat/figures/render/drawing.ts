/** What a figure is rendered to: a few kinds of shape, in pixels with y pointing down. Every format is written from them. */
import type { Raster } from "../../files/images/raster.ts";
import type { Span, Style } from "./tex.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Point = readonly [x: number, y: number];

/** How an outline is filled and stroked, in SVG's terms. A colour is `#rrggbb` or `none`. */
export interface Ink {
  readonly class?: string;
  readonly fill?: string;
  readonly "fill-opacity"?: number;
  readonly stroke?: string;
  readonly "stroke-width"?: number;
  readonly "stroke-dasharray"?: string;
  readonly "stroke-opacity"?: number;
}

/** One line of text. */
export interface TextLine {
  readonly kind: "text";
  readonly spans: readonly Span[];
  /** The style from which its spans depart. */
  readonly style: Style;
  readonly family: string;
  /** The point of its baseline that lies `align` of the way along it: 0, 0.5 or 1. */
  readonly at: Point;
  readonly align: number;
  /** The room that the layout has left for it. It is kept within that, whichever font shows it. */
  readonly width: number;
  /** It is turned anticlockwise about `pivot`. */
  readonly degrees: number;
  readonly pivot: Point;
}

export type Shape =
  | { readonly kind: "path"; readonly d: string; readonly ink: Ink }
  | { readonly kind: "rectangle"; readonly box: Box; readonly ink: Ink }
  | { readonly kind: "image"; readonly box: Box; readonly raster: Raster }
  | { readonly kind: "group"; readonly name: string; readonly shapes: readonly Shape[] }
  | { readonly kind: "clipped"; readonly box: Box; readonly shapes: readonly Shape[] }
  | TextLine;

export interface Drawing {
  readonly title: string;
  /** The part that is shown. */
  readonly box: Box;
  /** The width and height at which that is shown. They differ from its own, which are whole pixels, only on paper. */
  readonly size: readonly number[];
  /** From back to front. */
  readonly shapes: readonly Shape[];
}

/** A length to a hundredth of a pixel. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}

/** The path through some points. */
export function through(...points: Point[]): string {
  return `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join("L")}`;
}

/** The path around an ellipse, from its centre. */
export function ellipse(across: number, down: number = across): string {
  const [a, b] = [round(across), round(down)];
  return `m${-a} 0a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0z`;
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [0, 1].map((d) => points.map((point) => point[d]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function sidesOf({ left, top, right, bottom }: Box): [width: number, height: number] {
  return [right - left, bottom - top];
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return [(left + right) / 2, (top + bottom) / 2];
}

/** A point turned anticlockwise about a pivot. */
export function turnedAbout([x, y]: Point, degrees: number, [px, py]: Point): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x + (px - x) * cos + (py - y) * sin, y - (px - x) * sin + (py - y) * cos];
}
