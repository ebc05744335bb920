/** Samples from given data, drawn from the stream in the order in which MATLAB draws them. */

import { MatlabError } from "../../language/errors.ts";
import { indexArray } from "../../language/indexing/read.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Outputs, withOutputs } from "../../language/outputs.ts";
import { Collection } from "../../language/values/collection.ts";
import {
  mismatch,
  simplifyNumeric,
  toArrayValue,
  toInteger,
  toMatrix,
  toNumber,
} from "../../language/values/convert.ts";
import { toAxis } from "../../language/values/dimensions.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Plain, Value } from "../../language/values/value.ts";
import { drawingFrom, RandomStream } from "./rand-stream.ts";
import { randi } from "./randi.ts";
import { randperm } from "./randperm.ts";
import { stream } from "./stream.ts";

function toWeights(value: Value, n: number, subject: string): Float64Array {
  const { data } = toMatrix(value, subject);
  if (data.length === n && data.every((w) => w >= 0 && w < Infinity) && data.some((w) => w > 0)) return data;
  throw mismatch(subject, `${n} numbers that are 0 or more, and not all 0`, value);
}

/** k positions, with replacement: each is the bin of the cumulative weights that a uniform draw falls in. */
function weighted(weights: Float64Array, k: number): Matrix {
  const total = weights.reduce((sum, w) => sum + w);
  const last = weights.findLastIndex((w) => w > 0);
  const edges = weights.map((w) => w / total);
  for (let i = 1; i < last; i++) edges[i] += edges[i - 1];
  const result = new Matrix(1, k);
  for (let j = 0; j < k; j++) {
    const draw = stream().uniform.uniform();
    let low = 0;
    let high = last;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (draw < edges[middle]) high = middle;
      else low = middle + 1;
    }
    result.data[j] = low + 1;
  }
  return result;
}

/** k distinct positions: the first to fire of exponential clocks that run at the rates `weights`. */
function weightedDistinct(weights: Float64Array, k: number): Matrix {
  const times = weights.map((w) => -Math.log(stream().uniform.uniform()) / w);
  const order = Array.from(weights.keys()).filter((i) => weights[i] > 0);
  checkEnough("datasample", order.length, k);
  return Matrix.row(
    order
      .sort((a, b) => times[a] - times[b])
      .slice(0, k)
      .map((i) => i + 1),
  );
}

/** k distinct positions: the start of a shuffle if they are many, else repeated draws until enough differ. */
function distinct(n: number, k: number): Matrix {
  checkEnough("randsample", n, k);
  if (4 * k > n) return Matrix.row(randperm(n).data.subarray(0, k));
  const chosen = new Set<number>();
  while (chosen.size < k) chosen.add(randi(n));
  const rising = Float64Array.from(chosen).sort();
  return Matrix.row(randperm(k).data.map((position) => rising[position - 1]));
}

function checkEnough(caller: string, n: number, k: number): void {
  if (k > n) throw new MatlabError(`${caller}: cannot draw ${k} out of ${n} without replacement.`);
}

/**
 * `k` of the numbers 1 to `n`, as a column, or `k` elements of a vector. They are distinct unless
 * `replace` is true, and then `weights` may give each its chance. A `RandStream` may come first.
 * @gives data, same class
 */
export function randsample(population: Plain, k: Value, ...rest: Value[]): Matrix;
export function randsample(population: Value, k: Value, ...rest: Value[]): Value;
export function randsample(population: Value, k: Value, ...rest: Value[]): Value {
  if (population instanceof RandomStream)
    return drawingFrom(population, () => randsample(k, rest[0], ...rest.slice(1)));
  const [replace = false, weights, extra] = rest;
  if (extra !== undefined) throw mismatch("randsample: the argument after the weights", "left out", extra);
  const items = toArrayValue(population, "randsample: the population");
  if (items.rows > 1 && items.columns > 1)
    throw mismatch("randsample: the population", "a count or a vector", items);
  const isCount = items instanceof Matrix && items.count === 1;
  const n = isCount ? toInteger(items, "randsample: n", 1) : items.count;
  const count = toInteger(k, "randsample: k", 0);
  const replaces = isText(replace)
    ? toChoice(replace, "randsample: replace", ["true", "false"]) === "true"
    : toNumber(replace, "randsample: replace") !== 0;
  let positions: Matrix;
  if (weights === undefined) positions = replaces ? randi(n, 1, count) : distinct(n, count);
  else if (replaces) positions = weighted(toWeights(weights, n, "randsample: the weights"), count);
  else throw new MatlabError("randsample: weights need replacement. datasample can do without.");
  return isCount ? Matrix.column(positions.data) : indexArray(items, [positions]);
}

function sampleWithPositions(data: Value, k: Value, ...rest: Value[]): [sample: Value, positions: Matrix] {
  if (data instanceof RandomStream)
    return drawingFrom(data, () => sampleWithPositions(k, rest[0], ...rest.slice(1)));
  const items = data instanceof Collection ? data : toArrayValue(data, "datasample: the data");
  const dim = isText(rest[0]) ? undefined : rest.shift();
  const axis =
    dim === undefined
      ? Math.max(
          0,
          items.size.findIndex((length) => length !== 1),
        )
      : toAxis(dim, "datasample: dim");
  const { Replace = true, Weights } = parseOptions("datasample", rest, ["Replace", "Weights"]);
  const n = items.size[axis] ?? 1;
  const count = toInteger(k, "datasample: k", 0);
  const replaces = toNumber(Replace, "datasample: Replace") !== 0;
  if (!replaces || n === 0) checkEnough("datasample", n, count);
  const positions =
    Weights === undefined
      ? replaces
        ? randi(n, 1, count)
        : randperm(n, count)
      : (replaces ? weighted : weightedDistinct)(toWeights(Weights, n, "datasample: Weights"), count);
  const subscripts = Array.from({ length: Math.max(items.size.length, axis + 1) }, (_, d) =>
    d === axis ? positions : ":",
  );
  return [items instanceof Collection ? items.read(subscripts) : indexArray(items, subscripts), positions];
}

function sample(data: Plain, k: Value, ...rest: Value[]): Matrix;
function sample(data: Value, k: Value, ...rest: Value[]): Value;
function sample(data: Value, k: Value, ...rest: Value[]): Value {
  return sampleWithPositions(data, k, ...rest)[0];
}

/**
 * `[y, idx] = datasample(data, k, dim)`: `k` slices along `dim` (by default the first that is not 1), and
 * their positions. Options: `'Replace'` (default true) and `'Weights'`. A `RandStream` may come first.
 * @gives same class; -
 */
export const datasample: typeof sample & Outputs<Parameters<typeof sample>, [y: Value, idx: Matrix]> =
  withOutputs("datasample", sample, (_, ...args: Parameters<typeof sample>) => sampleWithPositions(...args));

/**
 * An m×n matrix (by default m×m) of draws from an alphabet, by default −1 and 1. A second row of the alphabet gives the chances.
 * @gives same class
 */
export function randsrc(m: Value = 1, n: Value = m, alphabet: Value = [-1, 1]): Numeric {
  const [symbols = [], chances = symbols.map(() => 1 / symbols.length), extra] = toMatrix(
    alphabet,
    "randsrc: the alphabet",
  ).toArray();
  if (symbols.length === 0 || extra || !(Math.abs(chances.reduce((a, b) => a + b) - 1) < 1e-8))
    throw mismatch("randsrc: the alphabet", "a row, or two rows of which the second adds up to 1", alphabet);
  const [rows, columns] = [toInteger(m, "randsrc: m", 0), toInteger(n, "randsrc: n", 0)];
  const { data } = weighted(toWeights(chances, symbols.length, "randsrc: the chances"), rows * columns);
  return simplifyNumeric(
    new Matrix(
      rows,
      columns,
      data.map((position) => symbols[position - 1]),
    ),
  );
}
