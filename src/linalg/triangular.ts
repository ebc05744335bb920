import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { identityOf } from "./blocks.ts";
import { addProduct } from "./product.ts";

/** Triangles up to this order are solved by substitution, larger ones by halves. */
const DIRECT_ORDER: number = 32;

/** Which part of a square block is the triangle. A unit triangle has ones, not stored, on its diagonal. */
export type Triangle = "lower" | "unit lower" | "upper" | "unit upper";

/** Where to split a recursive factorization: near the middle, and on a whole block of the product kernel. */
export function splitPoint(order: number): number {
  return order <= 8 ? order >> 1 : ((order + 8) >> 4) << 3;
}

/** B = T⁻¹B. */
export function solveTriangle(space: Workspace, t: Block, triangle: Triangle, b: Block): void {
  const order = t.rows;
  const upper = triangle === "upper" || triangle === "unit upper";
  if (order <= DIRECT_ORDER) {
    // Read from its far corner, an upper triangle is a lower one.
    const [start, sign] = upper ? [order - 1, -1] : [0, 1];
    // biome-ignore format: one line per operand
    algebraOf(space).substitute(
      t.place(start, start), sign * t.rowStep, sign * t.columnStep,
      b.place(start, 0), sign * b.rowStep, b.columnStep,
      order, b.columns, triangle === "unit lower" || triangle === "unit upper",
    );
    return;
  }
  const half = splitPoint(order);
  const [first, firstEnd, second, secondEnd] = upper ? [half, order, 0, half] : [0, half, half, order];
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

/** Sets the lower triangle of `x`, which comes as the identity, to L⁻¹. */
function fillLowerInverse(space: Workspace, lower: Block, x: Block): void {
  const order = lower.rows;
  if (order <= DIRECT_ORDER) {
    solveTriangle(space, lower, "lower", x);
    return;
  }
  const half = splitPoint(order);
  const corner = x.part(0, half, 0, half);
  const below = x.part(half, order, 0, half);
  const rest = lower.part(half, order, half, order);
  fillLowerInverse(space, lower.part(0, half, 0, half), corner);
  addProduct(space, below, lower.part(half, order, 0, half), corner, -1);
  solveTriangle(space, rest, "lower", below);
  fillLowerInverse(space, rest, x.part(half, order, half, order));
}

/** L⁻¹ as a new block. */
export function invertLower(space: Workspace, lower: Block): Block {
  const inverse = identityOf(space, lower.rows);
  fillLowerInverse(space, lower, inverse);
  return inverse;
}
