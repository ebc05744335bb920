import { CodedArray } from "../../language/coded-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { type Selection, span } from "../../language/indexing/selection.ts";
import { join } from "../../language/operators/join.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { BLANK } from "../../language/values/blank.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, simplify, toArrayValue } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedItems, elementCount } from "../../language/values/size.ts";
import type { ArrayValue, Value } from "../../language/values/value.ts";
import { padSize, takeSlices, toIntegers } from "../arrays/along-dimension.ts";

/** A cell array of empty matrices: `cell(n)` is n×n; also `cell(m, n, ...)` and `cell([m n ...])`. */
export function cell(...size: Value[]): Cell<Matrix> {
  const lengths = size.length === 0 ? [0, 0] : toSize(size, "cell");
  return new Cell(lengths, new Array<Matrix>(allowedItems(lengths)).fill(BLANK));
}

export function toCell(value: Value | undefined, subject: string): Cell {
  const given = asCell(value);
  if (given instanceof Cell) return given;
  throw mismatch(subject, "a cell array", value);
}

/**
 * The contents of a cell array, all of one class, joined into one array.
 * @gives data
 */
export function cell2mat(c: Value): Value {
  const { size, items } = toCell(c, "cell2mat: the argument");
  if (items.length === 0) return new Matrix(0, 0);
  const itemClass = classOf(items[0]);
  const odd = items.find((item) => item instanceof Cell || classOf(item) !== itemClass);
  if (odd !== undefined)
    throw mismatch("cell2mat: each cell", "an array of the same class as the first, and no cell", odd);
  if (items.every((item) => typeof item === "number")) return Matrix.of(size, new Float64Array(items));
  // The last dimension is joined first, so that rows may be cut in different places.
  let parts = items;
  for (let axis = size.length - 1; axis >= 0; axis--) {
    const pieces = parts;
    const count = pieces.length / size[axis];
    parts = Array.from({ length: count }, (_, k) =>
      join(
        "cell2mat",
        axis,
        Array.from({ length: size[axis] }, (_, n) => pieces[k + n * count]),
      ),
    );
  }
  return parts[0];
}

/** The blocks of an array, given the selections that cut each dimension. */
function cut(array: ArrayValue, cuts: readonly Selection[][]): Cell {
  const size = cuts.map((selections) => selections.length);
  const items = Array.from({ length: elementCount(size) }, (_, k) => {
    let rest = k;
    const chosen = cuts.map((selections) => {
      const selection = selections[rest % selections.length];
      rest = Math.floor(rest / selections.length);
      return selection;
    });
    return simplify(takeSlices(array, chosen));
  });
  return new Cell(size, items);
}

/** `x` cut into blocks, whose lengths along each dimension are given in turn. Further dimensions are left whole. */
export function mat2cell(x: Value, first: Value, ...others: Value[]): Cell {
  const array = toArrayValue(x, "mat2cell: the array");
  const given = [first, ...others];
  const cuts = padSize(array.size, given.length).map((length, d) => {
    let stop = 0;
    const selections = toIntegers(given[d] ?? length, "mat2cell: a length", 0).map((count) => {
      stop += count;
      return span(stop - count, count);
    });
    if (stop !== length)
      throw mismatch(`mat2cell: the sum of the lengths along dimension ${d + 1}`, String(length), stop);
    return selections;
  });
  return cut(array, cuts);
}

/** Each element of an array as a value of its own. */
export function elementsOf(array: ArrayValue | CodedArray): Value[] {
  if (array instanceof Matrix && array.class === "double") return Array.from(array.data);
  return Array.from({ length: elementCount(array.size) }, (_, k) => index(array, k + 1));
}

/** A cell for each element of `x`; with `dims`, each cell holds all that lies along those dimensions. */
export function num2cell(x: Value, dims?: Value): Cell {
  if (x instanceof CodedArray && dims === undefined) return new Cell(x.size, elementsOf(x));
  const array = toArrayValue(x, "num2cell: the array");
  if (dims === undefined) return new Cell(array.size, elementsOf(array));
  const whole = toIntegers(dims, "num2cell: a dimension", 1);
  const cuts = array.size.map((length, d) =>
    whole.includes(d + 1) ? [span(0, length)] : Array.from({ length }, (_, k) => span(k, 1)),
  );
  return cut(array, cuts);
}

/**
 * `[a, b, ...] = deal(x, y, ...)` gives each argument to one output; a single argument goes to all.
 * @gathers
 */
export const deal: Multiple<[first: Value, ...others: Value[]], Value[]> = multiple(
  "deal",
  (count: number, first: Value, ...others: Value[]): Value[] => {
    if (others.length === 0) return Array.from({ length: Math.max(count, 1) }, () => copy(first));
    if (count === others.length + 1) return [first, ...others].map((value) => copy(value));
    throw new MatlabError(
      `deal: the number of outputs, ${count}, must match the number of inputs, ${others.length + 1}.`,
      "MATLAB:deal:narginNargoutMismatch",
    );
  },
);
