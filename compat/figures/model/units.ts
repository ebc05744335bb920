/** A figure's position is kept in pixels, and any other as a fraction of its figure. `Units` converts them. */
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Graphic } from "./graphic.ts";

export const PIXELS_PER_INCH: number = 96;
export const PIXELS_PER_POINT: number = 96 / 72;

const SCREEN: readonly number[] = [1920, 1080];
const PIXELS_PER_UNIT: Readonly<Record<string, readonly number[]>> = {
  pixels: [1, 1],
  inches: [96, 96],
  centimeters: [96 / 2.54, 96 / 2.54],
  points: [96 / 72, 96 / 72],
  characters: [5, 13],
};

/** A figure's width and height in pixels, within what can be drawn. */
export function figureSize(figure: Graphic): number[] {
  const size = figure.prop("Position").data.subarray(2);
  return Array.from(size, (length) => Math.round(Math.min(Math.max(length, 60), 8000)));
}

/** What one of the object's units is worth as its position is kept, across and up. */
function unitOf(graphic: Graphic): readonly number[] {
  if (graphic.type === "text" || !graphic.fieldNames().includes("Units")) return [1, 1];
  const pixels = PIXELS_PER_UNIT[graphic.prop("Units")];
  if (graphic === graphic.figure) return pixels ?? SCREEN;
  return pixels ? figureSize(graphic.figure).map((length, d) => pixels[d] / length) : [1, 1];
}

export function toUnits(graphic: Graphic, position: Matrix): Matrix {
  const unit = unitOf(graphic);
  return Matrix.row(position.data.map((length, k) => length / unit[k % 2]));
}

export function fromUnits(graphic: Graphic, position: Matrix): Matrix {
  if (graphic.type !== "text" && position.count !== 4) {
    throw mismatch(`The ${graphic.type}'s Position`, "[left bottom width height]", position);
  }
  const unit = unitOf(graphic);
  return Matrix.row(position.data.map((length, k) => length * unit[k % 2]));
}
