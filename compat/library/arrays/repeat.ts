import { repeatRun } from "../../../src/dense.ts";
import type { Selection } from "../../language/indexing/selection.ts";
import { BULK } from "../../language/indexing/transfer.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { deferred, expressionOf, isLarge } from "../../language/operators/fusion.ts";
import { mismatch } from "../../language/values/convert.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import {
  padSize,
  type Rearrangement,
  rearrangement,
  selectBy,
  takeAlong,
  takeSlices,
  toIntegers,
} from "./along-dimension.ts";
import { isvector } from "./size.ts";

/** A number, a column or a row that is only repeated, as implicit expansion would do it, is not copied yet. */
function tileMatrix(matrix: Matrix, down: number, across: number): Matrix {
  const { rows, columns } = matrix;
  const size = [rows * down, columns * across];
  const count = allowedCount(size);
  const isExpansion = (rows === 1 || down === 1) && (columns === 1 || across === 1) && count > matrix.count;
  const result =
    isExpansion && isLarge(count)
      ? deferred(expressionOf(matrix, count, true), size, matrix.class)
      : Matrix.unwritten(size, matrix.class);
  result.sparse = matrix.sparse;
  if (result.deferred) return result;
  const [source, data] = [matrix.elements, result.writable()];
  if (data.length === 0) return result;
  for (let j = 0, k = 0; j < columns; j++) {
    for (let i = 0; i < rows; i++) data[k++] = source[i + j * rows];
    const stop = (j + 1) * result.rows;
    if (stop - k < BULK) for (; k < stop; k++) data[k] = data[k - rows];
    else repeatRun(data, k - rows, rows, stop);
    k = stop;
  }
  repeatRun(data, 0, result.rows * columns, data.length);
  return result;
}

/** @gives data, same class */
type Repetition = (<Item extends Struct>(x: Item, ...counts: Value[]) => Item | StructArray<Item>) &
  Rearrangement<[...counts: Value[]]>;

/** Copies of `x` tiled `(n)` times each way, or `(m, n, ...)` or `([m n ...])` times along each dimension. */
export const repmat: Repetition = rearrangement("repmat", (array, ...counts: Value[]) => {
  if (counts.length === 0) throw mismatch("repmat: the number of copies", "given", undefined);
  const areNumbers = counts.every((count) => typeof count === "number");
  const copies = toSize(areNumbers || counts.length === 1 ? counts : [horzcat(...counts)], "repmat");
  if (array instanceof Matrix && array.size.length === 2 && copies.length === 2) {
    return tileMatrix(array, copies[0], copies[1]);
  }
  const lengths = padSize(array.size, copies.length);
  const size = lengths.map((length, d) => length * (copies[d] ?? 1));
  if (array instanceof Matrix) allowedCount(size);
  else array.allowedCount(size);
  return takeSlices(
    array,
    copies.map((times, d) => selectBy(lengths[d] * times, (k) => k % lengths[d])),
  );
}) as Repetition;

function selectRepeats(length: number, counts: Value): Selection {
  const repeats = toIntegers(counts, "repelem: a count", 0);
  if (repeats.length === 1) return selectBy(length * repeats[0], (k) => Math.floor(k / repeats[0]));
  if (repeats.length !== length)
    throw mismatch("repelem: a count", `one number or ${length} numbers`, counts);
  let position = -1;
  let stop = 0;
  return selectBy(
    repeats.reduce((total, times) => total + times, 0),
    (k) => {
      while (k >= stop) stop += repeats[++position];
      return position;
    },
  );
}

/** Each element of a vector repeated `n` times, or of an array `(r1, r2, ...)` times. A count may be one per element. */
export const repelem: Rearrangement<[...counts: Value[]]> = rearrangement(
  "repelem",
  (array, ...counts: Value[]) => {
    if (counts.length > 1)
      return takeSlices(
        array,
        counts.map((count, d) => selectRepeats(array.size[d] ?? 1, count)),
      );
    if (!isvector(array)) throw mismatch("repelem: with one count, the array", "a vector", array);
    return takeAlong(array, array.rows === 1 ? 1 : 0, selectRepeats(array.count, counts[0]));
  },
);
