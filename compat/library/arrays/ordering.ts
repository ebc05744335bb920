/** The order of numbers, texts and rows. Texts are replaced by their ranks, so only numbers are ever sorted. */

import { indexArray } from "../../language/indexing/read.ts";
import { Cell } from "../../language/values/cell.ts";
import { toNumber, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { ArrayValue } from "../../language/values/value.ts";
import { allocateKeyed, type Keyed, sortKeyed } from "./keyed-sort.ts";

export interface Direction {
  readonly descending: boolean;
  readonly nanFirst: boolean;
}

/** MATLAB counts NaN as larger than any number. */
function directionOf(descending: boolean): Direction {
  return { descending, nanFirst: descending };
}

/** Finds the stable order of lanes of one length, reusing its work space. */
export class Sorter {
  readonly #sorted: Keyed;
  readonly #spare: Keyed;

  constructor(length: number) {
    this.#sorted = allocateKeyed(length);
    this.#spare = allocateKeyed(length);
  }

  /** The positions in a lane of `data`, in sorted order. The next call overwrites them. */
  orderOf(
    data: Float64Array,
    start: number,
    stride: number,
    { descending, nanFirst }: Direction,
  ): Int32Array {
    const { keys, order } = this.#sorted;
    const { length } = order;
    const sign = descending ? -1 : 1;
    let nans = 0;
    for (let i = 0; i < length; i++) nans += +Number.isNaN(data[start + i * stride]);
    const first = nanFirst ? nans : 0;
    for (let i = 0, next = first, nextNan = nanFirst ? 0 : length - nans; i < length; i++) {
      const value = data[start + i * stride];
      const k = Number.isNaN(value) ? nextNan++ : next++;
      keys[k] = sign * value;
      order[k] = i;
    }
    sortKeyed(this.#sorted, this.#spare, first, first + length - nans);
    return order;
  }
}

/** The texts of a string array or of a cell array of text; `null` is a missing string. */
export function textsOf(array: ArrayValue, subject: string): readonly (string | null)[] {
  return array instanceof StringArray ? array.items : toTexts(array, subject);
}

/** Numbers that compare as the elements of an array do. A missing string is NaN. */
export function keysOf(array: ArrayValue, caller: string): Float64Array {
  if (array instanceof Matrix) return array.data;
  const texts = textsOf(array, `${caller}: the array`);
  const distinct = [...new Set(texts)].filter((text) => text !== null).sort();
  const ranks = new Map<string | null, number>(distinct.map((text, rank) => [text, rank]));
  return new Float64Array(texts.map((text) => ranks.get(text) ?? NaN));
}

/** One column by which rows are ordered. */
interface Criterion {
  readonly keys: Float64Array;
  readonly descending: boolean;
}

/** The stable order of rows: by the first criterion, ties by the second, and so on. */
export function orderRows(count: number, criteria: readonly Criterion[]): Int32Array {
  if (criteria.length === 0) return new Int32Array(count).map((_, i) => i);
  const [{ keys, descending }, ...others] = criteria;
  const order = new Sorter(count).orderOf(keys, 0, 1, directionOf(descending));
  const compare = (a: number, b: number): number => {
    for (const criterion of others) {
      const difference = compareKeys(criterion.keys[a], criterion.keys[b]);
      if (difference !== 0) return criterion.descending ? -difference : difference;
    }
    return a - b;
  };
  for (let start = 0, stop = 1; others.length > 0 && start < count; start = stop++) {
    while (stop < count && compareKeys(keys[order[start]], keys[order[stop]]) === 0) stop++;
    if (stop - start > 1) order.subarray(start, stop).sort(compare);
  }
  return order;
}

/** The sign of `a - b`, with NaN above every number. */
export function compareKeys(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : +Number.isNaN(a) - +Number.isNaN(b);
}

/** The keys of one column of an array of two dimensions. A column of a cell array holds either text or numbers. */
export function columnKeys(array: ArrayValue, column: number, caller: string): Float64Array {
  const { rows } = array;
  if (array instanceof Matrix) return array.data.subarray(column * rows, (column + 1) * rows);
  const slice = indexArray(array, [":", column + 1]);
  if (!(slice instanceof Cell) || slice.items.every(isText)) return keysOf(slice, caller);
  return Float64Array.from(slice.items, (item) => toNumber(item, `${caller}: a cell in a column of numbers`));
}
