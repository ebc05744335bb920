/**
 * Element-wise expressions over matrices in JavaScript memory, evaluated in one pass. A tile of each operand is copied
 * into the module, every operation runs on it there in the cache, and only the final tile is copied out.
 */
import { elementwiseModule, type Operation, type Test } from "./elementwise.ts";
import { LONG_RUN, partOf } from "./tiles.ts";

/** An array that has the result's shape, or is one column or one row that is repeated to fill it. */
export interface Operand {
  readonly kind: "whole" | "column" | "row";
  readonly data: Float64Array;
}

/** An operation on one or two expressions. */
export interface Application {
  readonly kind: "application";
  readonly operation: Operation;
  readonly left: Expression;
  readonly right: Expression | undefined;
  /** The number of operations in all of it, and of elements in its operands. */
  readonly operations: number;
  readonly elements: number;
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

export function application(operation: Operation, left: Expression, right?: Expression): Application {
  const operations = 1 + operationsIn(left) + operationsIn(right ?? 0);
  const elements = elementsIn(left) + elementsIn(right ?? 0);
  return { kind: "application", operation, left, right, operations, elements };
}

export function operationsIn(expression: Expression): number {
  return typeof expression !== "number" && expression.kind === "application" ? expression.operations : 0;
}

function elementsIn(expression: Expression): number {
  if (typeof expression === "number" || expression.kind === "identity") return 0;
  return expression.kind === "application" ? expression.elements : expression.data.length;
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
    const y = expression.right === undefined ? x : computeOperand(expression.right, tile, slot + 1);
    kernels[expression.operation](8 * at, 8 * x, 8 * y, 8 * count);
  } else if (expression.kind === "whole") {
    const start = top + left * rows;
    heap.set(partOf(expression.data, start, start + count), at);
  } else if (expression.kind === "column") {
    heap.set(partOf(expression.data, top, top + height), at);
    if (width > 1) kernels.repeatColumn(8 * at, height, width);
  } else if (expression.kind === "row") {
    const row = placeOf(slot + 1) + 2;
    heap.set(partOf(expression.data, left, left + width), row);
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
  const at = constants + 8 * slot;
  for (let i = 0; i < 8; i++) heap[at + i] = value;
  return at;
}

/** The first tile of a matrix that is not empty. A long column is cut into nearly equal multiples of eight. */
function firstTile({ rows, columns }: Shape): Tile {
  const { tileLength } = elementwiseModule();
  const height = rows <= tileLength ? rows : 8 * Math.ceil(rows / Math.ceil(rows / tileLength) / 8);
  const width = Math.min(columns, Math.max(1, Math.floor(tileLength / rows)));
  return { rows, top: 0, left: 0, height, width };
}

/** Moves on in column order to a tile of at most `height` by `width`, and tells whether there was one. */
function advance(tile: Tile, height: number, width: number, columns: number): boolean {
  tile.top += tile.height;
  if (tile.top === tile.rows) {
    tile.top = 0;
    tile.left += tile.width;
    tile.width = Math.min(width, columns - tile.left);
  }
  tile.height = Math.min(height, tile.rows - tile.top);
  return tile.width > 0;
}

/** Shows `visit` each tile's place in the module, until it returns true. Tells whether it did. */
function someTile(expression: Expression, shape: Shape, visit: (at: number, tile: Tile) => unknown): boolean {
  if (shape.rows === 0 || shape.columns === 0) return false;
  const tile = firstTile(shape);
  const { height, width } = tile;
  do {
    if (visit(computeTile(expression, tile, 0), tile) === true) return true;
  } while (advance(tile, height, width, shape.columns));
  return false;
}

function storeTile(at: number, { rows, top, left, height, width }: Tile, result: Float64Array): void {
  result.set(elementwiseModule().heap.subarray(at, at + height * width), top + left * rows);
}

/** Fills `result` with the value of an expression. */
export function evaluate(expression: Expression, shape: Shape, result: Float64Array): void {
  someTile(expression, shape, (at, tile) => storeTile(at, tile, result));
}

/** `evaluate`, which also tells whether an element is NaN. */
export function evaluateFindingNaN(expression: Expression, shape: Shape, result: Float64Array): boolean {
  const { kernels } = elementwiseModule();
  let found = false;
  someTile(expression, shape, (at, tile) => {
    storeTile(at, tile, result);
    const bytes = 8 * tile.height * tile.width;
    kernels.notANumber(8 * at, 8 * at, 8 * at, bytes);
    found ||= Boolean(kernels.anyNonzero(8 * at, bytes));
  });
  return found;
}

/**
 * Fills `sums` with the sum of each column of an expression. A short column is added up in its order, and a long one in
 * four interleaved parts, as `sum` does it in JavaScript.
 */
export function sumColumns(expression: Expression, shape: Shape, sums: Float64Array): void {
  const { kernels, heap, tiles, tileLength } = elementwiseModule();
  const { rows } = shape;
  // No expression reaches this tile.
  const totals = tiles + (MOST_DEPTH + 4) * tileLength;
  someTile(expression, shape, (at, { top, left, height, width }) => {
    if (rows < LONG_RUN) {
      kernels.sumShortColumns(8 * totals, 8 * at, height, width);
      sums.set(heap.subarray(totals, totals + width), left);
      return;
    }
    const grouped = height - (height % 4);
    for (let j = 0; j < width; j++, at += height) {
      if (top === 0) for (let k = 0; k < 4; k++) heap[totals + k] = 0;
      kernels.addQuarters(8 * totals, 8 * at, 8 * grouped);
      let total = heap[totals] + (heap[totals + 1] + heap[totals + 2] + heap[totals + 3]);
      for (let i = grouped; i < height; i++) total += heap[at + i];
      sums[left + j] = total;
    }
  });
}

/** Fills `sums` with the sum of each row of an expression, which is added up from left to right. */
export function sumRows(expression: Expression, shape: Shape, sums: Float64Array): void {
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
