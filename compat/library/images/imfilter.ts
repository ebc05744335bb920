/** Linear filters of images. */

import { index } from "../../language/indexing/read.ts";
import { rdivide, times } from "../../language/operators/arithmetic.ts";
import { toChoice } from "../../language/options.ts";
import { toInteger, toMatrix, toNumber } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { asDoubles, resultOf } from "../numeric/result-class.ts";
import { reflected, toPlanar, toVector } from "../numeric/shapes.ts";
import { convn } from "../numeric/signals/convolution.ts";

const EDGES = ["replicate", "symmetric", "circular"] as const;

/** The positions, from 1, that stand for a line of pixels and those that a filter of some length reaches beyond it. */
function extended(length: number, reach: number, edge: (typeof EDGES)[number]): number[] {
  return Array.from({ length: length + reach - 1 }, (_, k) => {
    const at = k - ((reach - 1) >> 1);
    if (edge === "replicate") return 1 + Math.max(0, Math.min(length - 1, at));
    return 1 + (edge === "symmetric" ? reflected(at, length) : ((at % length) + length) % length);
  });
}

/**
 * Correlates each channel of an image with a filter, or with `'conv'` convolves it, keeping its size and class. Beyond the edges
 * are zeros, or pixels by the rule `'replicate'`, `'symmetric'` or `'circular'`.
 * @gives same class
 */
export function imfilter(image: Value, h: Value, ...options: Value[]): Matrix {
  const [source, kernel] = [toMatrix(image, "imfilter: the image"), toPlanar(h, "imfilter: the filter")];
  const flags = options
    .filter((option) => option !== 0)
    .map((option) => toChoice(option, "imfilter: an option", [...EDGES, "same", "corr", "conv"]));
  const edge = EDGES.find((rule) => flags.includes(rule));
  const turned = flags.includes("conv") ? kernel : Matrix.of(kernel.size, kernel.data.toReversed());
  const pixels = asDoubles(source);
  const [rows, columns] = [0, 1].map((d) => extended(source.size[d], kernel.size[d], edge ?? "replicate"));
  const { data } = edge
    ? convn(index(pixels, rows, columns, ":"), turned, "valid")
    : convn(pixels, turned, "same");
  return resultOf(
    source.size,
    source.class === "logical" ? data.map((x) => +(Math.round(x) > 0)) : data,
    source.class,
  );
}

/**
 * A filter for `imfilter`: `'average', size`, `'gaussian', size, sigma`, `'laplacian', alpha`, `'sobel'` or `'prewitt'`.
 * @gives double
 */
export function fspecial(type: Value, first?: Value, second?: Value): Matrix {
  const kind = toChoice(type, "fspecial: the type", ["average", "gaussian", "laplacian", "sobel", "prewitt"]);
  if (kind === "sobel" || kind === "prewitt")
    return times(Matrix.column([1, 0, -1]), [1, kind === "sobel" ? 2 : 1, 1]);
  if (kind === "laplacian") {
    const alpha = toNumber(first ?? 0.2, "fspecial: alpha");
    const [corner, side] = [alpha / (1 + alpha), (1 - alpha) / (1 + alpha)];
    return new Matrix(
      3,
      3,
      Float64Array.of(corner, side, corner, side, -4 / (1 + alpha), side, corner, side, corner),
    );
  }
  const [rows, columns = rows] = toVector(
    first === undefined || countOf(first) === 0 ? 3 : first,
    "fspecial: the size",
  ).data;
  const sigma = kind === "average" ? Infinity : toNumber(second ?? 0.5, "fspecial: sigma");
  const [down, across] = [rows, columns].map((length) =>
    Array.from({ length: toInteger(length, "fspecial: the size", 1) }, (_, k) =>
      Math.exp(-0.5 * ((k - (length - 1) / 2) / sigma) ** 2),
    ),
  );
  const weights = times(Matrix.column(down), Matrix.row(across));
  return rdivide(weights, sum(weights, "all"));
}
