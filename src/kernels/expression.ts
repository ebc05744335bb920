/**
 * Element-wise expressions over matrices in JavaScript memory, evaluated in one pass. A tile of each operand is copied
 * into the module, every operation runs on it there in the cache, and only the final tile is copied out.
 */
import { repeatRun } from "../dense.ts";
import { elementwiseModule, type Operation, type Test } from "./elementwise.ts";
import { LONG_RUN, stretch } from "./stretches.ts";

/** An array that has the result's shape, or is one column or one row that is repeated to fill it. */
export interface Operand {
  readonly kind: "whole" | "column" | "row";
  readonly data: Float64Array;
}

/** An operation on one or two expressions. One that takes a single operand ignores `right`. */
export interface Application {
  readonly kind: "application";
  readonly operation: Operation;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression = number | Operand | Application | { readonly kind: "identity" };

/** The deepest nesting of applications for which the module has tiles. */
export const MOST_DEPTH: number = 13;

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** A part of the result that is contiguous in memory: whole columns, or a piece of one. */
export interface Tile {
  readonly rows: number;
  top: number;
  left: number;
  height: number;
  width: number;
}

export function whole(data: Float64Array): Operand {
  return { kind: "whole", data };
}

export function application(operation: Operation, left: Expression, right: Expression = 0): Application {
  return { kind: "application", operation, left, right };
}

function placeOf(slot: number): number {
  const { tiles, tileLength } = elementwiseModule();
  return tiles + slot * tileLength;
}

/** Computes a tile of an expression in tile number `slot`, and may use the later ones. Gives its place. */
function computeTile(expression: Expression, tile: Tile, slot: number): number {
  const { kernels, heap } = elementwiseModule();
  const { rows, top, left, height, width } = tile;
  const at = placeOf(slot);
  const count = height * width;
  if (typeof expression === "number") heap.fill(expression, at, at + count);
  else if (expression.kind === "application") {
    const x = computeOperand(expression.left, tile, slot);
    const y = computeOperand(expression.right, tile, slot + 1);
    kernels[expression.operation](8 * at, 8 * x, 8 * y, 8 * count);
  } else if (expression.kind === "whole") {
    const start = top + left * rows;
    heap.set(stretch(expression.data, start, start + count), at);
  } else if (expression.kind === "column") {
    heap.set(stretch(expression.data, top, top + height), at);
    repeatRun(heap, at, height, at + count);
  } else if (expression.kind === "row") {
    const row = placeOf(slot + 1) + 2;
    heap.set(stretch(expression.data, left, left + width), row);
    kernels.spreadRow(8 * at, 8 * row, height, width);
  } else {
    heap.fill(0, at, at + count);
    const end = Math.min(top + height, left + width);
    for (let k = Math.max(top, left); k < end; k++) heap[at + (k - top) + (k - left) * height] = 1;
  }
  return at;
}

/** `computeTile`, except that what is one number throughout the tile becomes a constant. */
function computeOperand(expression: Expression, tile: Tile, slot: number): number {
  let value: number;
  if (typeof expression === "number") value = expression;
  else if (expression.kind === "row" && tile.width === 1) value = expression.data[tile.left];
  else return computeTile(expression, tile, slot);
  const { heap, constants } = elementwiseModule();
  const at = constants + 2 * slot;
  heap[at] = value;
  heap[at + 1] = value;
  return at;
}

/** The first tile of a matrix that is not empty. A long column is cut into nearly equal pieces. */
function firstTile({ rows, columns }: Shape): Tile {
  const { tileLength } = elementwiseModule();
  const height = Math.ceil(rows / Math.ceil(rows / tileLength));
  const width = Math.min(columns, Math.max(1, Math.floor(tileLength / rows)));
  return { rows, top: 0, left: 0, height, width };
}

/** Moves on in column order, and tells whether there was another tile. */
function advance(tile: Tile, first: Tile, columns: number): boolean {
  tile.top += tile.height;
  if (tile.top === tile.rows) {
    tile.top = 0;
    tile.left += tile.width;
    tile.width = Math.min(first.width, columns - tile.left);
  }
  tile.height = Math.min(first.height, tile.rows - tile.top);
  return tile.width > 0;
}

/** Shows `visit` each tile's place in the module, until it returns true. Tells whether it did. */
function someTile(expression: Expression, shape: Shape, visit: (at: number, tile: Tile) => unknown): boolean {
  if (shape.rows === 0 || shape.columns === 0) return false;
  const [first, tile] = [firstTile(shape), firstTile(shape)];
  do {
    if (visit(computeTile(expression, tile, 0), tile) === true) return true;
  } while (advance(tile, first, shape.columns));
  return false;
}

/** Fills `result` with the value of an expression. */
export function evaluate(expression: Expression, shape: Shape, result: Float64Array): Float64Array {
  const { heap } = elementwiseModule();
  someTile(expression, shape, (at, { rows, top, left, height, width }) =>
    result.set(heap.subarray(at, at + height * width), top + left * rows),
  );
  return result;
}

/** Whether `visitColumns` can take columns of this length. */
export function fitsOneTile(rows: number): boolean {
  return rows <= elementwiseModule().tileLength;
}

/** Shows `visit` the value of an expression, a few whole columns at a time. It must not evaluate another. */
export function visitColumns(
  expression: Expression,
  shape: Shape,
  visit: (columns: Float64Array, first: number) => void,
): void {
  const { heap } = elementwiseModule();
  someTile(expression, shape, (at, { left, height, width }) =>
    visit(heap.subarray(at, at + height * width), left),
  );
}

/** Fills `sums` with the sum of each row of an expression, which is added up from left to right. */
export function sumRows(expression: Expression, shape: Shape, sums: Float64Array): Float64Array {
  const { kernels, heap } = elementwiseModule();
  const { rows, columns } = shape;
  const tile = firstTile(shape);
  const { height, width } = tile;
  const totals = placeOf(0);
  for (; tile.top < rows; tile.top += height) {
    tile.height = Math.min(height, rows - tile.top);
    heap.fill(0, totals, totals + tile.height);
    for (tile.left = 0; tile.left < columns; tile.left += width) {
      tile.width = Math.min(width, columns - tile.left);
      kernels.addColumns(8 * totals, 8 * computeTile(expression, tile, 1), tile.height, tile.width);
    }
    sums.set(heap.subarray(totals, totals + tile.height), tile.top);
  }
  return sums;
}

/** Whether a test holds for some element of `x`, with `other` as its second operand. */
export function holdsForAny(test: Test, x: Float64Array, other: number = 0): boolean {
  const { kernels } = elementwiseModule();
  return someTile(application(test, whole(x), other), { rows: x.length, columns: 1 }, (at, { height }) =>
    Boolean(kernels.anyNonzero(8 * at, 8 * height)),
  );
}

export function hasNaN(x: Float64Array): boolean {
  if (x.length >= LONG_RUN) return holdsForAny("notANumber", x);
  for (let i = 0; i < x.length; i++) if (Number.isNaN(x[i])) return true;
  return false;
}
