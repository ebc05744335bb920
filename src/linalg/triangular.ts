import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { identityOf } from "./blocks.ts";
import { addProduct } from "./product.ts";

/** Triangles up to this order are solved by substitution, larger ones by halves. */
const DIRECT_ORDER: number = 256;
/** Substitution takes eight columns at a time. Beyond this order, up to `FEW_COLUMNS` are better taken one by one. */
const TINY_ORDER: number = 16;
const FEW_COLUMNS: number = 2;

/** Which part of a square block is the triangle. A unit triangle has ones, not stored, on its diagonal. */
export type Triangle = "lower" | "unit lower" | "upper" | "unit upper";

/** Where to split a recursive factorization: near the middle, and on a whole block of the product kernel. */
export function splitPoint(order: number): number {
  return order <= 8 ? order >> 1 : ((order + 8) >> 4) << 3;
}

function isUpper(triangle: Triangle): boolean {
  return triangle === "upper" || triangle === "unit upper";
}

function isUnit(triangle: Triangle): boolean {
  return triangle === "unit lower" || triangle === "unit upper";
}

function substituteColumns(space: Workspace, t: Block, triangle: Triangle, b: Block): void {
  for (let j = 0; j < b.columns; j++)
    algebraOf(space).substituteColumn(
      t.at,
      t.rowStep,
      t.columnStep,
      b.place(0, j),
      t.rows,
      isUpper(triangle),
      isUnit(triangle),
    );
}

function substitute(space: Workspace, t: Block, triangle: Triangle, b: Block, lowerOnly: boolean): void {
  // Read from its far corner, an upper triangle is a lower one.
  const start = isUpper(triangle) ? t.rows - 1 : 0;
  const sign = isUpper(triangle) ? -1 : 1;
  // biome-ignore format: one line per operand
  algebraOf(space).substitute(
    t.place(start, start), sign * t.rowStep, sign * t.columnStep,
    b.place(start, 0), sign * b.rowStep, b.columnStep,
    t.rows, b.columns, isUnit(triangle), lowerOnly,
  );
}

/** B = T⁻¹B. */
export function solveTriangle(space: Workspace, t: Block, triangle: Triangle, b: Block): void {
  const order = t.rows;
  if (order <= DIRECT_ORDER) {
    if (order > TINY_ORDER && b.columns <= FEW_COLUMNS && b.rowStep === 1)
      substituteColumns(space, t, triangle, b);
    else substitute(space, t, triangle, b, false);
    return;
  }
  const half = splitPoint(order);
  const [first, firstEnd, second, secondEnd] = isUpper(triangle)
    ? [half, order, 0, half]
    : [0, half, half, order];
  const solved = b.rowRange(first, firstEnd);
  const rest = b.rowRange(second, secondEnd);
  solveTriangle(space, t.part(first, firstEnd, first, firstEnd), triangle, solved);
  addProduct(space, rest, t.part(second, secondEnd, first, firstEnd), solved, -1);
  solveTriangle(space, t.part(second, secondEnd, second, secondEnd), triangle, rest);
}

export interface TriangularFactor {
  readonly block: Block;
  readonly shape: Triangle;
}

/** B = (T₁·T₂·…)⁻¹B. Returns B. */
export function solveTriangles(space: Workspace, factors: readonly TriangularFactor[], b: Block): Block {
  for (const { block, shape } of factors) solveTriangle(space, block, shape, b);
  return b;
}

/**
 * The lower triangle of T⁻¹B, in place of that of a square B, for a third of the work. Under a lower T, B must be lower
 * too and stays so. Under an upper one, what lies above B's diagonal is spoilt.
 */
export function solveLowerPart(space: Workspace, t: Block, triangle: Triangle, b: Block): void {
  const order = t.rows;
  if (order <= DIRECT_ORDER) {
    substitute(space, t, triangle, b, true);
    return;
  }
  const half = splitPoint(order);
  const [first, last] = [t.part(0, half, 0, half), t.part(half, order, half, order)];
  const [corner, below] = [b.part(0, half, 0, half), b.part(half, order, 0, half)];
  if (isUpper(triangle)) {
    solveTriangle(space, last, triangle, below);
    addProduct(space, corner, t.part(0, half, half, order), below, -1, true);
    solveLowerPart(space, first, triangle, corner);
  } else {
    solveLowerPart(space, first, triangle, corner);
    addProduct(space, below, t.part(half, order, 0, half), corner, -1);
    solveTriangle(space, last, triangle, below);
  }
  solveLowerPart(space, last, triangle, b.part(half, order, half, order));
}

/** L⁻¹ as a new block. */
export function invertLower(
  space: Workspace,
  lower: Block,
  triangle: "lower" | "unit lower" = "lower",
): Block {
  const inverse = identityOf(space, lower.rows);
  solveLowerPart(space, lower, triangle, inverse);
  return inverse;
}
