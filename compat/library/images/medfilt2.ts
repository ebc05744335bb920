import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { resultOf } from "../numeric/result-class.ts";
import { reflected, toVector } from "../numeric/shapes.ts";

/**
 * `medfilt2(image, [m n], padding)`: the median of each 3×3 or m×n neighbourhood, with `'zeros'` or a `'symmetric'` image beyond the edges.
 * @gives same class
 */
export function medfilt2(image: Value, ...options: Value[]): Matrix {
  const source = toPlaneMatrix(image, "medfilt2: the image");
  const { rows, columns, data } = source;
  const padding = (isText(options.at(-1)) && options.pop()) || "zeros";
  const isMirrored = toChoice(padding, "medfilt2: the padding", ["zeros", "symmetric"]) === "symmetric";
  const extent = toVector(options[0] ?? [3, 3], "medfilt2: the neighbourhood").data;
  if (extent.length !== 2 || options.length > 1)
    throw mismatch("medfilt2: the neighbourhood", "[m n]", options.at(-1));
  const [m, n] = extent.map((length) => toInteger(length, "medfilt2: the neighbourhood", 1));
  const pixel = (i: number, j: number): number => {
    if (i >= 0 && i < rows && j >= 0 && j < columns) return data[i + j * rows];
    return isMirrored ? data[reflected(i, rows) + reflected(j, columns) * rows] : 0;
  };
  const window = new Float64Array(m * n);
  const medians = data.map((_, at) => {
    const [top, left] = [(at % rows) - ((m - 1) >> 1), Math.floor(at / rows) - ((n - 1) >> 1)];
    for (let j = 0; j < n; j++) for (let i = 0; i < m; i++) window[i + j * m] = pixel(top + i, left + j);
    window.sort();
    const median = (window[(m * n - 1) >> 1] + window[(m * n) >> 1]) / 2;
    return source.class === "double" || source.class === "single" ? median : Math.trunc(median);
  });
  return resultOf(source.size, medians, source.class);
}
