import { parseOptions, toChoice } from "../../language/options.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toArrayValue, toInteger, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { ArrayValue, Logical, Numeric, Value } from "../../language/values/value.ts";
import { isComplex, ranked } from "../complex/lift.ts";
import {
  chooseAxis,
  inFormOf,
  laneStart,
  lanesOf,
  padSize,
  type Rearrangement,
  selectBy,
  takeAlong,
  toIndices,
  toIntegers,
} from "./along-dimension.ts";
import { isnumeric } from "./casts.ts";
import { columnKeys, compareKeys, type Direction, keysOf, orderRows, Sorter } from "./ordering.ts";

type Sorted = [sorted: Value, indices?: Matrix];

/** Elements in order, and the 0-based positions from which they came, laid out in `size`. */
interface Ordered {
  readonly sorted: ArrayValue;
  readonly order: Int32Array;
  readonly size: Size;
}

/**
 * The forms of a function that gives elements in order and, as a second output, where they came from.
 * @gives data, same class; positions
 */
type Sorting<Rest extends unknown[]> = Rearrangement<Rest> & {
  outputs(count: number, x: Numeric | Logical, ...rest: Rest): [sorted: Matrix, indices: Matrix];
  outputs(count: number, x: Value, ...rest: Rest): [sorted: Value, indices: Matrix];
};

/**
 * Defines such a function for any kind of array.
 * @__NO_SIDE_EFFECTS__
 */
function sorting<Rest extends unknown[]>(
  name: string,
  body: (array: ArrayValue, ...rest: Rest) => Ordered,
): Sorting<Rest> {
  return multiple(name, (count: number, x: Value, ...rest: Rest): Sorted => {
    if (isComplex(x) && !rest.includes("real")) {
      const { ranks, restore } = ranked([x], `${name}: the array`);
      const { sorted, order, size } = body(ranks[0], ...rest);
      return [restore(sorted), toIndices(order, size)];
    }
    const { sorted, order, size } = body(toArrayValue(x, `${name}: the array`), ...rest);
    return count < 2 ? [inFormOf(x, sorted)] : [inFormOf(x, sorted), toIndices(order, size)];
  }) as Sorting<Rest>;
}

/** The first `limit` elements of each lane, in the order of their keys. */
function sortLanes(
  array: ArrayValue,
  keys: Float64Array,
  axis: number,
  direction: Direction,
  limit: number,
): Ordered {
  const lanes = lanesOf(array.size, axis);
  const { stride } = lanes;
  const kept = { ...lanes, length: Math.min(limit, lanes.length) };
  const size = padSize(array.size, axis + 1).with(axis, kept.length);
  const order = new Int32Array(lanes.count * kept.length);
  const offsets = lanes.count === 1 ? order : new Int32Array(order.length);
  const sorter = new Sorter(lanes.length);
  for (let lane = 0; lane < lanes.count; lane++) {
    const start = laneStart(lanes, lane);
    const positions = sorter.orderOf(keys, start, stride, direction);
    for (let i = 0, k = laneStart(kept, lane); i < kept.length; i++, k += stride) {
      order[k] = positions[i];
      offsets[k] = start + positions[i] * stride;
    }
  }
  return { sorted: array.pick(offsets, size), order, size };
}

/** The keys under the option `'ComparisonMethod'`. */
function comparedKeys(array: ArrayValue, method: Value | undefined, caller: string): Float64Array {
  const keys = keysOf(array, caller);
  const choice =
    method === undefined ? "auto" : toChoice(method, `${caller}: ComparisonMethod`, ["auto", "real", "abs"]);
  // Of two numbers of one magnitude the negative has the larger angle, so it is moved up by a hair.
  return choice === "abs" ? keys.map((key) => (key < 0 ? -key * (1 + Number.EPSILON) : key)) : keys;
}

/** Splits a leading `dim` from the text arguments that follow it. */
function splitDim(args: readonly Value[]): [dim: Value | undefined, rest: readonly Value[]] {
  return args.length === 0 || isText(args[0]) ? [undefined, args] : [args[0], args.slice(1)];
}

/**
 * `[sorted, indices] = sort(x, dim, 'ascend' or 'descend')`, for numbers, chars or texts. It is stable, and NaN counts
 * as largest. Options: `'MissingPlacement'` and `'ComparisonMethod'`.
 * @gives same size
 */
export const sort: Sorting<[...options: Value[]]> = sorting("sort", (array, ...options: Value[]) => {
  const [dim, words] = splitDim(options);
  const hasDirection = words.length % 2 === 1;
  const descending =
    hasDirection && toChoice(words[0], "sort: the direction", ["ascend", "descend"]) === "descend";
  const named = parseOptions("sort", words.slice(+hasDirection), ["MissingPlacement", "ComparisonMethod"]);
  const { MissingPlacement: missing } = named;
  const placement =
    missing === undefined ? "auto" : toChoice(missing, "sort: MissingPlacement", ["auto", "first", "last"]);
  const direction = { descending, nanFirst: placement === "auto" ? descending : placement === "first" };
  const keys = comparedKeys(array, named.ComparisonMethod, "sort");
  return sortLanes(array, keys, chooseAxis(array.size, dim, "sort"), direction, Infinity);
});

function extremes(caller: "maxk" | "mink", array: ArrayValue, k: Value, options: readonly Value[]): Ordered {
  const [dim, pairs] = splitDim(options);
  const keys = comparedKeys(
    array,
    parseOptions(caller, pairs, ["ComparisonMethod"]).ComparisonMethod,
    caller,
  );
  const direction = { descending: caller === "maxk", nanFirst: false };
  return sortLanes(
    array,
    keys,
    chooseAxis(array.size, dim, caller),
    direction,
    toInteger(k, `${caller}: k`, 0),
  );
}

/** `[values, indices] = maxk(x, k, dim)`: the `k` largest elements, largest first and NaN last. */
export const maxk: Sorting<[k: Value, ...options: Value[]]> = sorting(
  "maxk",
  (array, k: Value, ...options: Value[]) => extremes("maxk", array, k, options),
);

/** `[values, indices] = mink(x, k, dim)`: the `k` smallest elements, smallest first and NaN last. */
export const mink: Sorting<[k: Value, ...options: Value[]]> = sorting(
  "mink",
  (array, k: Value, ...options: Value[]) => extremes("mink", array, k, options),
);

function rowOrder(array: ArrayValue, args: readonly Value[]): Int32Array {
  if (array.size.length > 2) throw mismatch("sortrows: the array", "a matrix of two dimensions", array);
  const hasColumns = args.length > 0 && isnumeric(args[0]);
  const [directions, extra] = args.slice(+hasColumns);
  if (extra !== undefined) throw mismatch("sortrows: the direction", "the last argument", directions);
  const columns = hasColumns
    ? toIntegers(args[0], "sortrows: a column")
    : Array.from({ length: array.columns }, (_, j) => j + 1);
  const words = directions === undefined ? [] : toTexts(directions, "sortrows: the direction");
  const criteria = columns.map((column, k) => {
    if (column === 0 || Math.abs(column) > array.columns) {
      throw mismatch("sortrows: a column", `from 1 to ${array.columns}, or its negative`, column);
    }
    const word = words.length === 0 ? (column < 0 ? "descend" : "ascend") : words[words.length === 1 ? 0 : k];
    const descending = toChoice(word, "sortrows: the direction", ["ascend", "descend"]) === "descend";
    return { keys: columnKeys(array, Math.abs(column) - 1, "sortrows"), descending };
  });
  return orderRows(array.rows, criteria);
}

/**
 * `[sorted, indices] = sortrows(x, columns, direction)`: the rows in order of the given columns, by default all.
 * A negative column sorts descending, as does `'descend'`, which may be given once or for each column.
 * @gives stays table; -
 */
export const sortrows: Sorting<[...options: Value[]]> = sorting("sortrows", (array, ...options: Value[]) => {
  const order = rowOrder(array, options);
  return {
    sorted: takeAlong(
      array,
      0,
      selectBy(order.length, (k) => order[k]),
    ),
    order,
    size: [order.length, 1],
  };
});

const TRENDS = [
  "ascend",
  "descend",
  "monotonic",
  "strictascend",
  "strictdescend",
  "strictmonotonic",
  "rows",
] as const;

/** Whether `x` is in order along `dim`: `'ascend'` (the default), `'descend'`, `'monotonic'`, their `'strict...'` forms, or `'rows'`. */
export function issorted(x: Value, first?: Value, second?: Value): boolean {
  const array = toArrayValue(x, "issorted: the array");
  const [dim, words] = splitDim([first, second].filter((argument) => argument !== undefined));
  if (words.length > 1) throw mismatch("issorted: dim", "a number", first);
  const trend = toChoice(words[0] ?? "ascend", "issorted: the direction", TRENDS);
  if (trend === "rows") return rowOrder(array, []).every((row, k) => row === k);
  const keys = keysOf(array, "issorted");
  const lanes = lanesOf(array.size, chooseAxis(array.size, dim, "issorted"));
  const isStrict = trend.startsWith("strict");
  for (let lane = 0; lane < lanes.count; lane++) {
    let rises = !trend.endsWith("descend");
    let falls = !trend.endsWith("ascend");
    for (let i = 1, k = laneStart(lanes, lane); i < lanes.length; i++, k += lanes.stride) {
      const step = compareKeys(keys[k + lanes.stride], keys[k]);
      if (isStrict && (step === 0 || Number.isNaN(keys[k]) || Number.isNaN(keys[k + lanes.stride])))
        return false;
      rises &&= step >= 0;
      falls &&= step <= 0;
      if (!rises && !falls) return false;
    }
  }
  return true;
}
