import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { addProduct } from "./product.ts";
import { swapColumns } from "./swaps.ts";
import {
  invertLower,
  solveTriangle,
  solveTriangles,
  splitPoint,
  type TriangularFactor,
} from "./triangular.ts";

const DIRECT_COLUMNS: number = 16;

/** Exchanges row i with row `swaps[i]`, for i from `first` up to `end`. */
function swapRows(space: Workspace, a: Block, swaps: Int32Array, first: number, end: number): void {
  swapColumns(space, a.t, first, swaps.subarray(first, end));
}

function factorDirectly(space: Workspace, a: Block, swaps: Int32Array, first: number, end: number): void {
  const rows = space.allocate(end - first);
  algebraOf(space).factorColumnsLu(a.place(first, first), a.columnStep, a.rows - first, end - first, rows);
  for (let j = first; j < end; j++) swaps[j] = first + space.heap[rows + j - first];
  space.top = rows;
}

/** Applies the elimination of columns `first` up to `middle` to the columns from there up to `end`. */
function updateRight(
  space: Workspace,
  a: Block,
  swaps: Int32Array,
  first: number,
  middle: number,
  end: number,
): void {
  swapRows(space, a.columnRange(middle, end), swaps, first, middle);
  const upper = a.part(first, middle, middle, end);
  solveTriangle(space, a.part(first, middle, first, middle), "unit lower", upper);
  addProduct(space, a.part(middle, a.rows, middle, end), a.part(middle, a.rows, first, middle), upper, -1);
}

/** Toledo's recursion on the columns, which turns nearly all of the work into matrix products. */
function factorColumns(space: Workspace, a: Block, swaps: Int32Array, first: number, end: number): void {
  if (end - first <= DIRECT_COLUMNS) {
    factorDirectly(space, a, swaps, first, end);
    return;
  }
  const middle = first + splitPoint(end - first);
  factorColumns(space, a, swaps, first, middle);
  updateRight(space, a, swaps, first, middle, end);
  if (end - first > 256) reportProgress(1 - (1 - middle / swaps.length) ** 3);
  factorColumns(space, a, swaps, middle, end);
  swapRows(space, a.columnRange(first, middle), swaps, middle, end);
}

/**
 * Replaces a column-major A by L and U, with partial pivoting. Returns the row that each step swapped
 * into place. A zero pivot stays on U's diagonal.
 */
export function factorLu(space: Workspace, a: Block): Int32Array {
  const swaps = new Int32Array(Math.min(a.rows, a.columns));
  if (swaps.length > 0) factorColumns(space, a, swaps, 0, swaps.length);
  if (a.columns > swaps.length) updateRight(space, a, swaps, 0, swaps.length, a.columns);
  return swaps;
}

/** L and U, whose product is A but for the order of its rows. */
export function luTriangles(factors: Block): TriangularFactor[] {
  return [
    { block: factors, shape: "unit lower" },
    { block: factors, shape: "upper" },
  ];
}

/** B = A⁻¹B, given A's factors. */
export function solveLu(space: Workspace, factors: Block, swaps: Int32Array, b: Block): void {
  swapRows(space, b, swaps, 0, swaps.length);
  solveTriangles(space, luTriangles(factors), b);
}

/** A⁻¹ as a new block, given A's factors. */
export function invertLu(space: Workspace, factors: Block, swaps: Int32Array): Block {
  const inverse = invertLower(space, factors, "unit lower");
  solveTriangle(space, factors, "upper", inverse);
  // The exchanges of A's rows are undone in the inverse's columns, from the last to the first.
  for (let j = swaps.length - 1; j >= 0; j--) if (swaps[j] !== j) swapColumns(space, inverse, j, [swaps[j]]);
  return inverse;
}

export function hasZeroPivot(space: Workspace, factors: Block): boolean {
  for (let i = 0; i < factors.rows; i++) if (space.heap[factors.place(i, i)] === 0) return true;
  return false;
}
