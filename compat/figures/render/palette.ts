import type { Matrix } from "../../language/values/matrix.ts";
import { colorLimits } from "../geometry/limits.ts";
import type { Pen, Tint } from "../geometry/mark.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Paint } from "../model/paint.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import { type Ink, round } from "./drawing.ts";

/** In place of a colour 0xRRGGBB: nothing is drawn. */
export const CLEAR: number = -1;

/** Dashes and gaps, in line widths. */
const DASHES: Readonly<Record<string, readonly number[]>> = {
  "--": [6, 4],
  ":": [1, 2],
  "-.": [6, 2.5, 1.5, 2.5],
};

function toByte(level: number): number {
  return Math.round(255 * Math.min(1, Math.max(0, level)));
}

/** Row `k` of a table with columns of red, green and blue. */
function packRow(data: Float64Array, k: number): number {
  const rows = Math.floor(data.length / 3);
  return (toByte(data[k]) << 16) | (toByte(data[k + rows]) << 8) | toByte(data[k + 2 * rows]);
}

function css(color: number): string {
  return color === CLEAR ? "none" : `#${color.toString(16).padStart(6, "0")}`;
}

export function paintCss(paint: Paint): string {
  return typeof paint === "string" ? "none" : css(packRow(paint.data, 0));
}

/** As on a screen, no line is thinner than a pixel. */
function strokeWidth(points: number): number {
  return Math.max(1, points * PIXELS_PER_POINT);
}

export function strokeOf(color: string, { width, style, opacity }: Omit<Pen, "tint">): Ink {
  if (color === "none" || style === "none") return {};
  const pixels = strokeWidth(width);
  return {
    stroke: color,
    "stroke-width": pixels,
    "stroke-dasharray": DASHES[style]?.map((length) => round(length * Math.max(1, 0.75 * pixels))).join(" "),
    "stroke-opacity": opacity < 1 ? opacity : undefined,
  };
}

/** The solid line of a ruler or a frame, in the colour of one of its properties. */
export function outlineOf(graphic: Graphic, color: "Color" | "EdgeColor"): Ink {
  return strokeOf(paintCss(graphic.prop(color)), {
    width: graphic.prop("LineWidth"),
    style: "-",
    opacity: 1,
  });
}

/** Turns tints into colours, by an axes' colormap and colour limits. */
export class Palette {
  readonly colors: Int32Array;
  readonly #low: number;
  readonly #scale: number;

  constructor({ axes }: Graphic) {
    const { rows, data }: Matrix = axes.prop("Colormap");
    const [low, high] = axes
      .prop("CLim")
      .data.map((end, k) => (Number.isFinite(end) ? end : colorLimits(axes)[k]));
    this.colors = Int32Array.from({ length: rows }, (_, k) => packRow(data, k));
    this.#low = low;
    this.#scale = rows / (high - low);
  }

  /** The colour of a value between the colour limits, or of a 1-based row. */
  mapped(value: number, isDirect: boolean): number {
    const row = Math.floor(isDirect ? value - 1 : (value - this.#low) * this.#scale);
    return Number.isNaN(row) ? CLEAR : this.colors[Math.min(Math.max(row, 0), this.colors.length - 1)];
  }

  /** The colour of element `k`. A tint of one colour gives it to all. */
  color(tint: Tint | undefined, k: number = 0): number {
    if (tint === undefined) return CLEAR;
    const { mapping, data } = tint;
    if (mapping === "rgb") return packRow(data, data.length > 3 ? k : 0);
    return this.mapped(data[data.length > 1 ? k : 0], mapping === "direct");
  }

  stroke(pen: Pen, k: number = 0): Ink {
    return strokeOf(css(this.color(pen.tint, k)), pen);
  }

  fill(tint: Tint | undefined, opacity: number = 1, k: number = 0): Ink {
    return { fill: css(this.color(tint, k)), "fill-opacity": tint && opacity < 1 ? opacity : undefined };
  }
}
