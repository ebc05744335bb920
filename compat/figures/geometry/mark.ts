/** Every plot is drawn as a few kinds of mark, in the coordinates of its data. */

import type { Matrix } from "../../language/values/matrix.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Kind } from "../model/kind.ts";
import { type Paint, toIntensities } from "../model/paint.ts";
import type { Properties } from "../model/properties.ts";

/** One colour or one for each element: all reds, greens and blues in turn, or values for the colormap. */
export interface Tint {
  readonly mapping: "rgb" | "scaled" | "direct";
  readonly data: Float64Array;
}

export const BLACK: Tint = { mapping: "rgb", data: /* @__PURE__ */ new Float64Array(3) };

export interface Points {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Empty for points in the plane z = 0. -Infinity is the floor of the axes. */
  readonly z: Float64Array;
}

export interface Pen {
  readonly tint: Tint | undefined;
  /** In points. */
  readonly width: number;
  readonly style: Properties["LineStyle"];
  readonly opacity: number;
}

/** What strokes and fills a mark. */
interface Painted extends Points {
  readonly pen: Pen;
  readonly fill?: Tint;
  readonly fillOpacity?: number;
}

/** Lines or closed rings; NaN parts one from the next. */
export interface Outline extends Painted {
  readonly kind: "lines" | "rings";
}

export interface Markers extends Painted {
  readonly kind: "markers";
  readonly shape: Properties["Marker"];
  /** One size in points, or one for each marker. */
  readonly sizes: ArrayLike<number>;
}

/** A grid of `rows` points by any number, column by column. */
export interface Sheet extends Painted {
  readonly kind: "sheet";
  readonly rows: number;
  readonly isSmooth: boolean;
}

/** Pixels that fill the rectangle between two corners. */
export interface Picture extends Points {
  readonly kind: "picture";
  readonly rows: number;
  readonly columns: number;
  readonly fill: Tint;
  /** One opacity from 0 to 1, or one for each pixel. */
  readonly opacities: Float64Array;
}

/** A line across the whole axes, at its one x or its one y. */
export interface Rule extends Painted {
  readonly kind: "rule";
  readonly label?: Graphic;
}

/** Small texts, each at its point. */
export interface Notes extends Points {
  readonly kind: "notes";
  readonly texts: readonly string[];
}

/** Nothing drawn: limits that the axes keep as they are, instead of rounding them to ticks. */
interface Extent extends Points {
  readonly kind: "extent";
  /** Values for the colour limits to include. */
  readonly fill?: Tint;
}

export type Mark = Outline | Markers | Sheet | Picture | Rule | Notes | Extent;

export interface PlotKind extends Kind {
  marks(plot: Graphic): Mark[];
}

function isPlotKind(kind: Kind): kind is PlotKind {
  return "marks" in kind;
}

export function marksOf(plot: Graphic): Mark[] {
  const { kind } = plot;
  return isPlotKind(kind) ? plot.cached(marksOf, () => kind.marks(plot)) : [];
}

export function points(x: ArrayLike<number>, y: ArrayLike<number>, z: ArrayLike<number> = []): Points {
  return { x: new Float64Array(x), y: new Float64Array(y), z: new Float64Array(z) };
}

export function scaled(...values: number[]): Tint {
  return { mapping: "scaled", data: Float64Array.from(values) };
}

/** The colours that a plot's `CData` gives to its `count` elements. */
export function dataTint(plot: Graphic, count: number): Tint {
  const colors: Matrix = plot.prop("CData");
  const isRgb = colors.count !== count && colors.size.at(-1) === 3;
  if (isRgb) return { mapping: "rgb", data: toIntensities(colors) };
  const mapping = plot.prop("CDataMapping");
  // Integers count a colormap's rows from 0, and doubles from 1.
  const isFromZero = mapping === "direct" && colors.class !== "double" && colors.class !== "single";
  return { mapping, data: isFromZero ? colors.data.map((index) => index + 1) : colors.data };
}

/** A paint as a tint. `automatic` stands in for the words that take the colour from elsewhere. */
export function tintOf(paint: Paint, automatic?: Tint): Tint | undefined {
  if (typeof paint !== "string") return { mapping: "rgb", data: paint.data.subarray(0, 3) };
  return paint === "none" ? undefined : automatic;
}

/** The pen of a plot's lines, in the colour that one of its properties holds. */
export function penOf(plot: Graphic, color: "Color" | "EdgeColor" | "LineColor", automatic?: Tint): Pen {
  const paint = plot.prop(color);
  const style = plot.prop("LineStyle");
  return {
    tint: style === "none" ? undefined : tintOf(paint, automatic),
    width: plot.prop("LineWidth"),
    style,
    opacity: (typeof paint === "string" ? undefined : paint.data[3]) ?? plot.prop("EdgeAlpha"),
  };
}

/** Closed rings in a plot's `FaceColor` and `EdgeColor`. */
export function ringsOf(plot: Graphic, at: Points, automatic?: Tint): Outline {
  return {
    kind: "rings",
    ...at,
    pen: penOf(plot, "EdgeColor", automatic),
    fill: tintOf(plot.prop("FaceColor"), automatic),
    fillOpacity: plot.prop("FaceAlpha"),
  };
}
