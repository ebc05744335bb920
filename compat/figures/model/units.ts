/** A figure's position is kept in pixels, its paper in inches, and the rest as fractions of it. Units convert them. */
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import type { Graphic } from "./graphic.ts";
import { READERS } from "./properties.ts";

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

/** The pixels in a unit, across and up, unless it is a fraction of something. */
export function pixelsPerUnit(units: string): readonly number[] | undefined {
  return PIXELS_PER_UNIT[units];
}

const LENGTHS = [
  "Position",
  "OuterPosition",
  "TightInset",
  "ScreenSize",
  "PaperPosition",
  "PaperSize",
] as const;

type Length = (typeof LENGTHS)[number];

export function hasUnits(name: string): name is Length {
  return LENGTHS.includes(name as Length);
}

/** What one of the object's units is worth as a property is kept, across and up. */
function unitOf(graphic: Graphic, name: Length): ArrayLike<number> {
  if (name.startsWith("Paper")) {
    const pixels = pixelsPerUnit(graphic.prop("PaperUnits"));
    return pixels?.map((length) => length / PIXELS_PER_INCH) ?? graphic.prop("PaperSize").data;
  }
  if (graphic.type === "text" || !("Units" in graphic.kind.defaults)) return [1, 1];
  const pixels = pixelsPerUnit(graphic.prop("Units"));
  if (graphic === graphic.figure) return pixels ?? SCREEN;
  return pixels ? figureSize(graphic.figure).map((length, d) => pixels[d] / length) : [1, 1];
}

export function toUnits(graphic: Graphic, name: Length): Matrix {
  const unit = unitOf(graphic, name);
  return Matrix.row(graphic.prop(name).data.map((length, k) => length / unit[k % 2]));
}

export function fromUnits(graphic: Graphic, name: Length, value: Value): Matrix {
  const subject = `The ${graphic.type}'s ${name}`;
  const lengths = READERS[name](value, subject);
  if (name === "Position" && graphic.type !== "text" && lengths.count !== 4)
    throw mismatch(subject, "[left bottom width height]", value);
  if (name.startsWith("Paper") && lengths.data.subarray(-2).some((length) => length <= 0))
    throw mismatch(subject, "of positive width and height", value);
  const unit = unitOf(graphic, name);
  return Matrix.row(lengths.data.map((length, k) => length * unit[k % 2]));
}
