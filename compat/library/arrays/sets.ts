import { transpose } from "../../language/operators/transpose.ts";
import { multiple } from "../../language/outputs.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { ArrayValue, Logical, Numeric, Plain, Value } from "../../language/values/value.ts";
import { inFormOf, selectBy, takeAlong, toIndices } from "./along-dimension.ts";
import { firstOfSecond, type Pool, poolOf, toFlags, toSet } from "./pool.ts";
import { isrow } from "./size.ts";

type Found = [members: Value, first?: Matrix, second?: Matrix];

/** The forms of `unique`, whose further outputs are columns of indices. */
interface Unique {
  (a: Numeric | Logical, ...options: Value[]): Matrix;
  (a: Value, ...options: Value[]): Value;
  outputs(count: number, a: Numeric | Logical, ...options: Value[]): [members: Matrix, Matrix, Matrix];
  outputs(count: number, a: Value, ...options: Value[]): [members: Value, Matrix, Matrix];
}

/** The members at some positions of a pool, as rows, or as one row. */
function membersAt(pool: Pool, positions: Int32Array, asRow: boolean): ArrayValue {
  const { length } = positions;
  if (asRow) return pool.members.pick(positions, [1, length]);
  return takeAlong(
    pool.members,
    0,
    selectBy(length, (k) => positions[k]),
  );
}

/** The position of each group's first member, or of its last. */
function representatives({ order, starts }: Pool, last: boolean): Int32Array {
  const positions = new Int32Array(starts.length - 1);
  for (let g = 0; g < positions.length; g++) positions[g] = order[last ? starts[g + 1] - 1 : starts[g]];
  return positions;
}

/** For each member of a pool, the number of its group. */
function groupNumbers({ order, starts }: Pool): Int32Array {
  const groups = new Int32Array(order.length);
  for (let g = 0; g + 1 < starts.length; g++) {
    for (let k = starts[g]; k < starts[g + 1]; k++) groups[order[k]] = g;
  }
  return groups;
}

function distinct(count: number, x: Value, ...options: Value[]): Found {
  const flags = toFlags("unique", options, ["rows", "sorted", "stable", "first", "last", "legacy"]);
  const isLegacy = flags.includes("legacy");
  const array = toArrayValue(x, "unique: the array");
  const byRows = flags.includes("rows");
  const pool = poolOf("unique", [array], byRows);
  const positions = representatives(pool, flags.includes("last") || (isLegacy && !flags.includes("first")));
  if (flags.includes("stable")) positions.sort();
  const members = inFormOf(x, membersAt(pool, positions, !byRows && isrow(array)));
  if (count < 2) return [members];
  const groups = groupNumbers(pool);
  const places = new Int32Array(positions.length);
  for (let k = 0; k < positions.length; k++) places[groups[positions[k]]] = k;
  const shaped = (indices: Matrix): Matrix =>
    isLegacy && !byRows && isrow(array) ? transpose(indices) : indices;
  return [members, shaped(toIndices(positions)), shaped(toIndices(groups.map((group) => places[group])))];
}

/**
 * `[c, ia, ic] = unique(x)`: the distinct elements in order, with `c = x(ia)` and `x = c(ic)`.
 * Options: `'rows'`, `'stable'` or `'sorted'`, `'first'` or `'last'`, and `'legacy'` for the indices that R2012b gave.
 * @gives same class
 */
export const unique: Unique = multiple("unique", distinct) as Unique;

/** Whether a set operation keeps a member, given which of the two arrays hold it. */
type Rule = (inFirst: boolean, inSecond: boolean) => boolean;

function combine(
  caller: string,
  count: number,
  keeps: Rule,
  a: Value,
  b: Value,
  options: readonly Value[],
): Found {
  const flags = toFlags(caller, options, ["rows", "sorted", "stable"]);
  const byRows = flags.includes("rows");
  const [x, y] = [toSet(a, b, caller), toSet(b, a, caller)];
  const pool = poolOf(caller, [x, y], byRows);
  const { split, order, starts } = pool;
  const firsts = representatives(pool, false);
  let kept = 0;
  for (let g = 0; g < firsts.length; g++) {
    firsts[kept] = firsts[g];
    kept += +keeps(firsts[g] < split, order[starts[g + 1] - 1] >= split);
  }
  const positions = firsts.subarray(0, kept);
  if (flags.includes("stable")) positions.sort();
  const asRow = !byRows && isrow(x) && (caller === "setdiff" || isrow(y));
  const members = inFormOf(a, membersAt(pool, positions, asRow));
  if (count < 2) return [members];
  const groups = caller === "intersect" ? groupNumbers(pool) : undefined;
  const fromSecond = groups
    ? positions.map((position) => firstOfSecond(pool, groups[position]))
    : positions.filter((position) => position >= split).map((position) => position - split);
  return [members, toIndices(positions.filter((position) => position < split)), toIndices(fromSecond)];
}

/** The forms of an operation on two sets. */
interface SetOperation {
  (a: Numeric | Logical, b: Plain, ...options: Value[]): Matrix;
  (a: Value, b: Value, ...options: Value[]): Value;
  outputs(
    count: number,
    a: Numeric | Logical,
    b: Plain,
    ...options: Value[]
  ): [members: Matrix, Matrix, Matrix];
  outputs(count: number, a: Value, b: Value, ...options: Value[]): [members: Value, Matrix, Matrix];
}

/** @__NO_SIDE_EFFECTS__ */
function setOperation(name: string, keeps: Rule): SetOperation {
  return multiple(name, (count: number, a: Value, b: Value, ...options: Value[]): (Value | undefined)[] =>
    combine(name, count, keeps, a, b, options).slice(0, name === "setdiff" ? 2 : 3),
  ) as SetOperation;
}

/**
 * `[c, ia, ib]`: the distinct elements of either array, in order. Options: `'rows'`, `'stable'`.
 * @gives data, same class; data
 */
export const union: SetOperation = setOperation("union", () => true);

/**
 * `[c, ia, ib]`: the distinct elements of both arrays, in order. Options: `'rows'`, `'stable'`.
 * @gives data, same class; data
 */
export const intersect: SetOperation = setOperation("intersect", (inA, inB) => inA && inB);

/**
 * `[c, ia]`: the distinct elements of `a` that are not in `b`, in order. Options: `'rows'`, `'stable'`.
 * @gives data, same class; data
 */
export const setdiff: SetOperation = setOperation("setdiff", (_, inB) => !inB);

/** `[c, ia, ib]`: the distinct elements of exactly one of the arrays, in order. Options: `'rows'`, `'stable'`. */
export const setxor: SetOperation = setOperation("setxor", (inA, inB) => inA !== inB);
