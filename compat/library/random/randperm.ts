import { permutation, sequentialSample, sparseSample } from "../../../src/random/permutation.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { drawingFrom, RandomStream } from "./rand-stream.ts";
import { stream, warnOfOtherNumbers } from "./stream.ts";

function subset(n: number, k: number): ArrayLike<number> {
  const source = stream().uniform;
  if (k === 0) return [];
  if (4 * k >= n && k < n) return sequentialSample(source, n, k);
  warnOfOtherNumbers("randperm(n, k) with k < n/4 or k = n", "p = randperm(n); p(1:k)");
  return k === n ? permutation(source, n) : sparseSample(source, n, k);
}

/**
 * The numbers 1 to `n` in random order, as a row; or `k` of them. A `RandStream` may come first.
 * @gives positions, permutation
 */
export function randperm(n: Value, k?: Value, afterStream?: Value): Matrix {
  if (n instanceof RandomStream && k !== undefined) return drawingFrom(n, () => randperm(k, afterStream));
  if (afterStream !== undefined) throw mismatch("randperm: the first of three arguments", "a RandStream", n);
  const total = toInteger(n, "randperm: n", 0);
  const count = k === undefined ? total : toInteger(k, "randperm: k", 0);
  if (count > total) throw mismatch("randperm: k", `at most n, which is ${total}`, count);
  const result = new Matrix(1, count);
  const items = k === undefined ? permutation(stream().uniform, total) : subset(total, count);
  for (let i = 0; i < count; i++) result.data[i] = items[i] + 1;
  return result.seal();
}
