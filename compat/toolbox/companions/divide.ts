/** Splits of the samples into training, validation and test sets. */
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { randperm } from "../../library/random/randperm.ts";
import { toTable } from "./data.ts";

type Parts = [Matrix, Matrix, Matrix, Matrix?, Matrix?, Matrix?];

/** Given a count Q, gives three rows of indices. Given data, gives its three parts and then the indices. */
export type Division = Multiple<[Q: Value, train?: Value, validation?: Value, test?: Value], Parts>;

type Shares = readonly (Value | undefined)[];

const SETS: readonly string[] = ["train", "val", "test"];
const DEFAULT_RATIOS: readonly number[] = [0.7, 0.15, 0.15];

/** @__NO_SIDE_EFFECTS__ */
function division(
  name: string,
  split: (Q: number, shares: Shares, name: string) => Float64Array[],
): Division {
  return multiple(name, (_, samples, ...shares): Parts => {
    const data = toTable(samples, `${name}: Q`);
    const Q = data.count === 1 ? toInteger(data, `${name}: Q`, 0) : data.columns;
    const [train, validation, test] = split(Q, shares, name).map((indices) => Matrix.row(indices));
    if (data.count === 1) return [train, validation, test];
    const part = (indices: Matrix): Matrix => index(data, ":", indices);
    return [part(train), part(validation), part(test), train, validation, test];
  });
}

/** The sizes of the three sets. Training gets what rounding leaves. */
function setSizes(Q: number, shares: Shares, name: string): number[] {
  const ratios = SETS.map((set, i) => {
    const ratio = toNumber(shares[i] ?? DEFAULT_RATIOS[i], `${name}: ${set}Ratio`);
    if (ratio >= 0 && ratio < Infinity) return ratio;
    throw mismatch(`${name}: ${set}Ratio`, "a finite number, 0 or more", ratio);
  });
  const total = ratios[0] + ratios[1] + ratios[2];
  if (total === 0) throw new MatlabError(`${name}: at least one ratio must be positive.`);
  const validation = Math.round((ratios[1] / total) * Q);
  const test = Math.min(Q - validation, Math.round((ratios[2] / total) * Q));
  return [Q - validation - test, validation, test];
}

function cut(order: Float64Array, [train, validation]: readonly number[]): Float64Array[] {
  return [
    order.subarray(0, train),
    order.subarray(train, train + validation),
    order.subarray(train + validation),
  ];
}

/**
 * A random split: `[trainInd, valInd, testInd] = dividerand(Q, trainRatio, valRatio, testRatio)`, by default
 * 0.7, 0.15 and 0.15. Given a matrix for `Q`, it gives its three sets of columns and then their indices.
 */
export const dividerand: Division = division("dividerand", (Q, shares, name) => {
  const sizes = setSizes(Q, shares, name);
  return cut(randperm(Q).data, sizes).map((indices) => indices.sort());
});

/** A split into three consecutive blocks, in the forms of `dividerand`. */
export const divideblock: Division = division("divideblock", (Q, shares, name) =>
  cut(
    new Matrix(1, Q).data.map((_, j) => j + 1),
    setSizes(Q, shares, name),
  ),
);

/** An interleaved split, in the forms of `dividerand`: each sample joins the set that is furthest behind. */
export const divideint: Division = division("divideint", (Q, shares, name) => {
  const sets = setSizes(Q, shares, name).map((size) => new Matrix(1, size).data);
  const filled = [0, 0, 0];
  const due = (set: number): number => (filled[set] + 0.5) / sets[set].length;
  for (let sample = 1; sample <= Q; sample++) {
    const earlier = due(0) <= due(1) ? 0 : 1;
    const set = due(earlier) <= due(2) ? earlier : 2;
    sets[set][filled[set]++] = sample;
  }
  return sets;
});

/** A split by given indices: `divideind(Q, trainInd, valInd, testInd)`. Indices above `Q` are dropped. */
export const divideind: Division = division("divideind", (Q, shares, name) =>
  SETS.map((set, i) =>
    toTable(shares[i] ?? [], `${name}: ${set}Ind`).data.filter(
      (sample) => toInteger(sample, `${name}: each of ${set}Ind`, 1) <= Q,
    ),
  ),
);
