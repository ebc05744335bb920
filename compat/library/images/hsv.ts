/** Colours as hue, saturation and value, each from 0 to 1. */

import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { im2double } from "./intensity.ts";

function mapColours(
  caller: string,
  colours: Value,
  convert: (a: number, b: number, c: number) => number[],
): Matrix {
  const { size, data } = im2double(colours);
  if (size.length > 3 || size.at(-1) !== 3)
    throw mismatch(`${caller}: the colours`, "m×n×3, or three columns", colours);
  const count = data.length / 3;
  const result = new Float64Array(data.length);
  for (let k = 0; k < count; k++)
    [result[k], result[k + count], result[k + 2 * count]] = convert(
      data[k],
      data[k + count],
      data[k + 2 * count],
    );
  return Matrix.of(size, result);
}

/** The hue, saturation and value of an image or a colour map. */
export function rgb2hsv(colours: Value): Matrix {
  return mapColours("rgb2hsv", colours, (r, g, b) => {
    const value = Math.max(r, g, b);
    const spread = value - Math.min(r, g, b);
    if (spread === 0) return [0, 0, value];
    const sixths = value === r ? (g - b) / spread : value === g ? 2 + (b - r) / spread : 4 + (r - g) / spread;
    return [sixths / 6 + +(sixths < 0), spread / value, value];
  });
}

/** Undoes `rgb2hsv`. */
export function hsv2rgb(colours: Value): Matrix {
  return mapColours("hsv2rgb", colours, (hue, saturation, value) =>
    [5, 3, 1].map((shift) => {
      const place = (shift + 6 * hue) % 6;
      return value * (1 - saturation * Math.max(0, Math.min(place, 4 - place, 1)));
    }),
  );
}
