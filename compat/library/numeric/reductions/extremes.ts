import { unfilled } from "#platform/memory";
import { holdsForAny } from "../../../../src/kernels/expression.ts";
import { goesAbreast, searchAbreast } from "../../../../src/kernels/reductions.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { MatlabError } from "../../../language/errors.ts";
import { minus } from "../../../language/operators/arithmetic.ts";
import { arithmetic, isDoubles, type Loop, loopOf } from "../../../language/operators/broadcast.ts";
import { vectorised } from "../../../language/operators/fusion.ts";
import { type Multiple, multiple, type Outputs, withOutputs } from "../../../language/outputs.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { classOf, countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { laneStart } from "../../arrays/along-dimension.ts";
import { isComplex, ranked } from "../../complex/lift.ts";
import type { Axis } from "./lanes.ts";
import { type Flag, reduced, splitFlags, toReduction } from "./reduction.ts";

/** 1 looks for the largest element, -1 for the smallest. */
type Direction = 1 | -1;

type Extreme = [value: Numeric, index?: Numeric];

/** The extreme of each lane, and its first position from 1. NaN wins only where a lane holds nothing else. */
export function searchLanes(axis: Axis, direction: Direction): [Float64Array, Float64Array] {
  const { data, inner, length, outer } = axis;
  const values = unfilled(inner * outer);
  const positions = unfilled(inner * outer);
  const abreast = goesAbreast(axis);
  if (abreast) searchAbreast(axis, direction, values, positions);
  if (abreast && !holdsForAny("equal", positions, 0)) return [values, positions];
  // The kernel leaves open the lanes that hold only NaN and the worst infinity.
  for (let lane = 0; lane < values.length; lane++) {
    if (abreast && positions[lane] > 0) continue;
    const start = offsetIn(axis, lane, 1);
    const at = searchLane(data, start, start + length * inner, inner, direction);
    values[lane] = data[at];
    positions[lane] = (at - start) / inner + 1;
  }
  return [values, positions];
}

function searchLane(x: Float64Array, start: number, end: number, step: number, direction: Direction): number {
  let at = start;
  while (at < end && Number.isNaN(x[at])) at += step;
  if (at === end) return start;
  for (let i = at + step, best = direction * x[at]; i < end; i += step) {
    if (direction * x[i] > best) {
      best = direction * x[i];
      at = i;
    }
  }
  return at;
}

/** The offset in the array of a lane's element at a position from 1. */
function offsetIn({ inner, length, outer }: Axis, lane: number, position: number): number {
  return laneStart({ count: inner * outer, length, stride: inner }, lane) + (position - 1) * inner;
}

function preferNaN(axis: Axis, values: Float64Array, positions: Float64Array): void {
  for (let lane = 0; lane < values.length; lane++) {
    for (let k = axis.length; k >= 1; k--) {
      if (!Number.isNaN(axis.data[offsetIn(axis, lane, k)])) continue;
      values[lane] = NaN;
      positions[lane] = k;
    }
  }
}

const FLAGS: readonly Flag[] = ["all", "omitnan", "includenan", "linear"];

function extremeAlong(
  name: string,
  direction: Direction,
  x: Value,
  options: readonly Value[],
): Required<Extreme> {
  const reduction = toReduction(name, x, options, FLAGS);
  const { source, axis, size, flags } = reduction;
  const resultClass = source.class === "char" ? "double" : source.class;
  if (axis.length === 0) {
    const empty = flags.includes("all") ? [0, 0] : source.size;
    return [Matrix.of(empty, undefined, resultClass), Matrix.of(empty)];
  }
  const [values, positions] = searchLanes(axis, direction);
  if (flags.includes("includenan")) preferNaN(axis, values, positions);
  if (flags.includes("linear") && axis.data !== source.data) {
    throw new MatlabError(`${name}: 'linear' needs dimensions that are neighbours.`);
  }
  const indices = flags.includes("linear")
    ? positions.map((k, lane) => offsetIn(axis, lane, k) + 1)
    : positions;
  return [
    reduced(reduction, values, resultClass),
    indices.length === 1 ? indices[0] : Matrix.of(size, indices),
  ];
}

export function larger(x: number, y: number): number {
  return x >= y || Number.isNaN(y) ? x : y;
}

export function smaller(x: number, y: number): number {
  return x <= y || Number.isNaN(y) ? x : y;
}

const takeLarger: Loop = vectorised("larger", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = larger(a[i], b[j]);
});

const takeSmaller: Loop = vectorised("smaller", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = smaller(a[i], b[j]);
});

function extremeOfPair(
  name: string,
  direction: Direction,
  a: Value,
  b: Value,
  options: readonly Value[],
): Numeric {
  const [dim, flags] = splitFlags(name, options, ["omitnan", "includenan"]);
  if (dim !== undefined) throw mismatch(`${name}: the second argument`, "[] when a dimension follows", b);
  const withNaN = direction > 0 ? Math.max : Math.min;
  const loop = flags.includes("includenan") ? loopOf(withNaN) : direction > 0 ? takeLarger : takeSmaller;
  const result = arithmetic(name, a, b, loop);
  if (classOf(a) !== "logical" || classOf(b) !== "logical") return result;
  const { size, data } = toMatrix(result, name);
  return Matrix.of(size, data, "logical");
}

/** Loops over samples mostly ask for the extreme of such a vector, and reading the arguments would take longer. */
function isPlainVector(x: Value): x is Matrix {
  return isDoubles(x) && x.count > 0 && (x.rows === x.count || x.size[1] === x.count);
}

function extreme(name: string, direction: Direction, x: Value, given: readonly Value[]): Extreme {
  const other = given.length > 0 ? given[0] : undefined;
  if (other === undefined && isPlainVector(x)) {
    const at = searchLane(x.elements, 0, x.count, 1, direction);
    return [x.elements[at], at + 1];
  }
  const options = given.slice(1);
  if (isComplex(x) || isComplex(other)) {
    const { ranks, restore } = ranked(other === undefined ? [x] : [x, other], `${name}: the array`);
    const [rank, ...index] = extreme(name, direction, ranks[0], [...ranks.slice(1), ...options]);
    return [restore(rank), ...index];
  }
  if (other === undefined || (options.length > 0 && countOf(other) === 0))
    return extremeAlong(name, direction, x, options);
  if (other === "all") throw mismatch(`${name}: the second argument`, "[] before 'all'", other);
  return [extremeOfPair(name, direction, x, other, options)];
}

/**
 * The forms of `max` and `min`.
 * @gives same class, extreme size, stays whole, stays nonnegative; positions, extreme size
 */
export interface Extremum extends Outputs<[x: Value, ...options: Value[]], Extreme> {
  (a: number, b?: number): number;
  (x: Value, ...options: Value[]): Numeric;
}

/** @__NO_SIDE_EFFECTS__ */
function extremum(name: string, direction: Direction, ofTwo: (a: number, b: number) => number): Extremum {
  function plain(a: number, b?: number): number;
  function plain(x: Value, ...options: Value[]): Numeric;
  function plain(x: Value, ...options: (Value | undefined)[]): Numeric {
    if (typeof x === "number" && options.length === 1 && typeof options[0] === "number")
      return ofTwo(x, options[0]);
    if (options.length === 0 && isPlainVector(x)) return extreme(name, direction, x, [])[0];
    const given = options.filter((option) => option !== undefined);
    return dispatch(name, x, ...given) ?? extreme(name, direction, x, given)[0];
  }
  return withOutputs(
    name,
    plain,
    (_count: number, x: Value, ...options: Value[]): Extreme => extreme(name, direction, x, options),
  );
}

/**
 * The largest element, and as a second output its index: `max(x)`, `max(x, [], dim)` or `max(x, [], 'all')`.
 * `max(a, b)` compares element by element. NaN is skipped unless `'includenan'` follows; `'linear'` gives
 * linear indices. Complex numbers are compared by magnitude.
 */
export const max: Extremum = extremum("max", 1, larger);

/** The smallest element and its index, with the forms of `max`. */
export const min: Extremum = extremum("min", -1, smaller);

function limits(name: string, x: Value, options: readonly Value[]): [Numeric, Numeric] {
  return [extremeAlong(name, -1, x, options)[0], extremeAlong(name, 1, x, options)[0]];
}

/**
 * `[low, high] = bounds(x, dim)`: the smallest and largest elements.
 * @gives same class
 */
export const bounds: Multiple<[x: Value, ...options: Value[]], [Numeric, Numeric]> = multiple(
  "bounds",
  (_count: number, x: Value, ...options: Value[]): [Numeric, Numeric] => limits("bounds", x, options),
);

/**
 * The largest element minus the smallest, along a dimension (or several, or `'all'`).
 * @gives same class
 */
export function range(x: Value, dim?: Value): Numeric {
  const [low, high] = limits("range", x, dim === undefined ? [] : [dim]);
  return minus(high, low);
}
