/** What the functions that work along one dimension of any array share. */

import { dispatch } from "../../language/dispatch.ts";
import { blockOf, type Selection, span } from "../../language/indexing/selection.ts";
import { takeBlock } from "../../language/indexing/transfer.ts";
import type { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { asArrayValue, simplify, toInteger, toMatrix } from "../../language/values/convert.ts";
import { toAxis } from "../../language/values/dimensions.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount, elementCount, type Size } from "../../language/values/size.ts";
import type { ArrayValue, Logical, Numeric, Value } from "../../language/values/value.ts";

/** An array as runs of `length` elements along one dimension, each `stride` apart. */
export interface Lanes {
  readonly count: number;
  readonly length: number;
  readonly stride: number;
}

/** The axis that `dim` names or, without it, the first whose length is not 1. */
export function chooseAxis(size: Size, dim: Value | undefined, caller: string): number {
  if (dim !== undefined) return toAxis(dim, `${caller}: dim`);
  return Math.max(
    0,
    size.findIndex((length) => length !== 1),
  );
}

export function lanesOf(size: Size, axis: number): Lanes {
  const length = size[axis] ?? 1;
  return {
    count: length === 0 ? 0 : elementCount(size) / length,
    length,
    stride: elementCount(size.slice(0, axis)),
  };
}

/** The offset of the first element of a lane. */
export function laneStart({ length, stride }: Lanes, lane: number): number {
  return (lane % stride) + Math.floor(lane / stride) * stride * length;
}

/** `size` with at least `count` entries. */
export function padSize(size: Size, count: number): number[] {
  const padded = [...size];
  while (padded.length < count) padded.push(1);
  return padded;
}

/** A selection of `count` positions, each given by a function. */
export function selectBy(count: number, position: (k: number) => number): Selection {
  const offsets = new Int32Array(allowedCount([count, 1]));
  let extent = 0;
  for (let k = 0; k < count; k++) {
    offsets[k] = position(k);
    if (offsets[k] >= extent) extent = offsets[k] + 1;
  }
  return { count, first: 0, offsets, extent };
}

/** A copy of `array` that has, along each axis with a selection, the slices selected. */
export function takeSlices<Kind extends ArrayValue>(
  array: Kind,
  chosen: readonly (Selection | undefined)[],
): Kind {
  const size = padSize(array.size, chosen.length);
  const selections = size.map((length, d) => chosen[d] ?? span(0, length));
  const counts = selections.map((selection) => selection.count);
  allowedCount(counts);
  return takeBlock(array, blockOf(size, selections), counts);
}

/** `takeSlices` along one axis. */
export function takeAlong<Kind extends ArrayValue>(array: Kind, axis: number, selection: Selection): Kind {
  return takeSlices(
    array,
    Array.from({ length: axis + 1 }, (_, d) => (d === axis ? selection : undefined)),
  );
}

/** A result in the form of its argument: a `Matrix` for a `Matrix`, and otherwise the lightest form. */
export function inFormOf(argument: Value, result: ArrayValue): Value {
  const wantsMatrix =
    argument instanceof Matrix || typeof argument === "number" || typeof argument === "boolean";
  return wantsMatrix ? result : simplify(result);
}

/**
 * The forms of a function that rearranges or repeats the elements of its first argument.
 * @gives data, same class
 */
export interface Rearrangement<Rest extends unknown[]> {
  (x: Numeric | Logical, ...rest: Rest): Matrix;
  (x: Cell, ...rest: Rest): Cell;
  (x: Value, ...rest: Rest): Value;
}

/**
 * Defines a rearrangement of any kind of array. A matrix reaches `body` itself: read its `elements`, not its `data`.
 * @__NO_SIDE_EFFECTS__
 */
export function rearrangement<Rest extends unknown[]>(
  name: string,
  body: (array: ArrayValue, ...rest: Rest) => ArrayValue,
): Rearrangement<Rest> {
  const subject = `${name}: the array`;
  return ((x: Value, ...rest: Rest): Value => {
    if (x instanceof Instance) {
      const overloaded = dispatch<Value>(name, x, ...(rest as Value[]));
      if (overloaded !== undefined) return overloaded;
      if (x instanceof Collection && x.rearranged)
        return x.rearranged((plane) => body(plane, ...rest) as Matrix);
    }
    return inFormOf(x, body(asArrayValue(x, subject), ...rest));
  }) as Rearrangement<Rest>;
}

/** Every element of an argument, as whole numbers that are at least `minimum`. */
export function toIntegers(value: Value | undefined, subject: string, minimum?: number): number[] {
  return Array.from(toMatrix(value, subject).data, (element) => toInteger(element, subject, minimum));
}

/** 0-based positions as a matrix of 1-based indices; a column unless a size is given. */
export function toIndices(positions: ArrayLike<number>, size: Size = [positions.length, 1]): Matrix {
  const indices = Matrix.of(size);
  const { data } = indices;
  for (let k = 0; k < data.length; k++) data[k] = positions[k] + 1;
  return indices;
}
