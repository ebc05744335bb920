/** Summaries that take a matrix as one list of numbers. */

import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../../language/values/size.ts";
import type { Value } from "../../../language/values/value.ts";
import { std } from "../reductions/spread.ts";
import { mean } from "../reductions/sums.ts";
import { pearson } from "./association.ts";

function allOf(x: Value, subject: string): Matrix {
  return Matrix.column(toMatrix(x, subject).data);
}

/** The mean of all elements. */
export function mean2(x: Value): number {
  return Number(mean(allOf(x, "mean2: x")));
}

/** The standard deviation of all elements. */
export function std2(x: Value): number {
  return Number(std(allOf(x, "std2: x")));
}

/** Pearson's correlation of two arrays of one size. */
export function corr2(a: Value, b: Value): number {
  if (!sameSize(sizeOf(a), sizeOf(b))) throw mismatch("corr2: b", `${formatSize(sizeOf(a))}, as a is`, b);
  return pearson(allOf(a, "corr2: a"), allOf(b, "corr2: b")).data[0];
}
