import { MatlabError } from "../../language/errors.ts";
import { type Selection, span } from "../../language/indexing/selection.ts";
import { BULK, takeBlock } from "../../language/indexing/transfer.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { toAxis } from "../../language/values/dimensions.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, formatSize, type Size, sizeFrom } from "../../language/values/size.ts";
import type { ArrayValue, Value } from "../../language/values/value.ts";
import {
  chooseAxis,
  padSize,
  type Rearrangement,
  rearrangement,
  selectBy,
  takeAlong,
  takeSlices,
  toIntegers,
} from "./along-dimension.ts";

/** The lengths that `reshape` is given, with the one left as `[]` worked out. */
function requestedLengths(count: number, args: readonly Value[]): number[] {
  const subject = "reshape: a size";
  if (args.length < 2) {
    const lengths = toIntegers(args[0], subject, 0);
    if (lengths.length < 2) throw mismatch("reshape: the size", "two or more lengths", args[0]);
    return lengths;
  }
  const open = args.findIndex((length) => countOf(length) === 0);
  const lengths = sizeFrom(args, (length, d) => (d === open ? 1 : toInteger(length, subject, 0)));
  if (open >= 0) lengths[open] = count === 0 ? 0 : count / elementCount(lengths);
  return lengths;
}

/**
 * The elements of `x`, in column order, under the size `(m, n, ...)` or `([m n ...])`. One length may be `[]`.
 * @gives reshaped size
 */
export const reshape: Rearrangement<[...size: Value[]]> = rearrangement(
  "reshape",
  (array, ...size: Value[]) => {
    const lengths = requestedLengths(array.count, size);
    if (lengths.every(Number.isInteger) && elementCount(lengths) === array.count) return array.copy(lengths);
    throw new MatlabError(
      `reshape: the number of elements must not change, but a ${formatSize(array.size)} array cannot become ${formatSize(lengths)}.`,
      "MATLAB:getReshapeDims:notSameNumel",
    );
  },
);

/** `x` without its dimensions of length 1. A matrix stays as it is. */
export const squeeze: Rearrangement<[]> = rearrangement("squeeze", (array) =>
  array.copy(array.size.length === 2 ? array.size : array.size.filter((length) => length !== 1)),
);

/** The elements that are reached from the first by running through `axes`, the first of them fastest. */
function sweep(lengths: Size, axes: readonly number[]): Selection {
  const count = elementCount(axes.map((axis) => lengths[axis]));
  if (axes.every((axis, d) => axis === d)) return span(0, count);
  const offsets = new Int32Array(count);
  let filled = 1;
  for (const axis of axes) {
    // Each further position along an axis repeats all that is there, one stride on.
    const stride = elementCount(lengths.slice(0, axis));
    const stop = filled * lengths[axis];
    for (let k = filled; k < stop; k++) offsets[k] = offsets[k - filled] + stride;
    filled = stop;
  }
  return { count, first: 0, offsets, extent: elementCount(lengths) };
}

function permuteAxes(array: ArrayValue, axes: readonly number[]): ArrayValue {
  const lengths = padSize(array.size, axes.length);
  const size = axes.map((axis) => lengths[axis]);
  if (array.count === 0) return array.copy(size);
  // Two short lists of offsets, which are added in pairs, stand for one as long as the array.
  const split =
    1 + size.findIndex((_, d) => elementCount(size.slice(0, d + 1)) >= Math.min(BULK, array.count));
  const [rows, columns] = [sweep(lengths, axes.slice(0, split)), sweep(lengths, axes.slice(split))];
  return takeBlock(array, { rows, columns, stride: 1 }, size);
}

function toAxes(order: Value, size: Size, caller: string): number[] {
  const axes = toIntegers(order, `${caller}: the order`, 1).map((dim) => dim - 1);
  if (axes.length >= size.length && axes.toSorted((a, b) => a - b).every((axis, d) => axis === d))
    return axes;
  throw mismatch(`${caller}: the order`, `a permutation of 1:n, with n at least ${size.length}`, order);
}

/** `x` with its dimensions in the given order. */
export const permute: Rearrangement<[order: Value]> = rearrangement("permute", (array, order: Value) =>
  permuteAxes(array, toAxes(order, array.size, "permute")),
);

/** Undoes `permute(x, order)`. */
export const ipermute: Rearrangement<[order: Value]> = rearrangement("ipermute", (array, order: Value) => {
  const axes = toAxes(order, array.size, "ipermute");
  return permuteAxes(
    array,
    axes.map((_, d) => axes.indexOf(d)),
  );
});

/** `x` with its dimensions shifted `n` places to the left; by default, without its leading dimensions of length 1. */
export const shiftdim: Rearrangement<[n?: Value]> = rearrangement("shiftdim", (array, n?: Value) => {
  const { size } = array;
  const shift = n === undefined ? chooseAxis(size, undefined, "shiftdim") : toInteger(n, "shiftdim: n");
  if (shift < 0) return array.copy([...padSize([], toAxis(-shift, "shiftdim: -n") + 1), ...size]);
  return permuteAxes(
    array,
    size.map((_, d) => (d + shift) % size.length),
  );
});

function reverse(array: ArrayValue, axis: number): ArrayValue {
  const length = array.size[axis] ?? 1;
  if (!(array instanceof Matrix && length === array.count)) {
    return takeAlong(
      array,
      axis,
      selectBy(length, (k) => length - 1 - k),
    );
  }
  const result = array.copy();
  result.writable().reverse();
  return result;
}

/**
 * `x` reversed along `dim`; by default, along its first dimension whose length is not 1.
 * @gives same size
 */
export const flip: Rearrangement<[dim?: Value]> = rearrangement("flip", (array, dim?: Value) =>
  reverse(array, chooseAxis(array.size, dim, "flip")),
);

/** The older name of `flip`. */
export const flipdim: Rearrangement<[dim?: Value]> = flip;

/**
 * `x` with its columns in reverse order.
 * @gives same size
 */
export const fliplr: Rearrangement<[]> = rearrangement("fliplr", (array) => reverse(array, 1));

/**
 * `x` with its rows in reverse order.
 * @gives same size
 */
export const flipud: Rearrangement<[]> = rearrangement("flipud", (array) => reverse(array, 0));

function wrap(position: number, length: number): number {
  return ((position % length) + length) % length;
}

/** `x` turned counterclockwise by `k` right angles, by default one. */
export const rot90: Rearrangement<[k?: Value]> = rearrangement("rot90", (array, k: Value = 1) => {
  const turns = wrap(toInteger(k, "rot90: k"), 4);
  if (turns === 0) return array.copy();
  if (turns === 2) return reverse(reverse(array, 0), 1);
  return permuteAxes(
    reverse(array, turns === 1 ? 1 : 0),
    array.size.map((_, d) => (d < 2 ? 1 - d : d)),
  );
});

/**
 * `x` shifted circularly by `k` along `dim` (by default its first whose length is not 1), or by `k(d)` along each `d`.
 * @gives same size
 */
export const circshift: Rearrangement<[k: Value, dim?: Value]> = rearrangement(
  "circshift",
  (array, k: Value, dim?: Value) => {
    const shifts = dim === undefined ? toIntegers(k, "circshift: k") : [toInteger(k, "circshift: k")];
    const firstAxis = shifts.length === 1 ? chooseAxis(array.size, dim, "circshift") : 0;
    const selections = array.size.map((length, d) => {
      const shift = wrap(shifts[d - firstAxis] ?? 0, length);
      return shift > 0 ? selectBy(length, (i) => (i < shift ? i - shift + length : i - shift)) : undefined;
    });
    return takeSlices(array, selections);
  },
);
