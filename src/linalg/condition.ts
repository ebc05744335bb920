import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { hasZeroPivot } from "./lu.ts";
import { solveTriangles, type Triangle, type TriangularFactor } from "./triangular.ts";

const MAX_ROUNDS: number = 5;

/** To pass this and yet be below ε, a matrix needs a null direction that is orthogonal to the probe to seven digits. */
const FAR_FROM_SINGULAR: number = 1e-9;

const TRANSPOSED: Record<Triangle, Triangle> = {
  lower: "upper",
  upper: "lower",
  "unit lower": "unit upper",
  "unit upper": "unit lower",
};

/** The largest sum of magnitudes in a column of a column-major block. */
export function oneNorm(space: Workspace, a: Block): number {
  return algebraOf(space).oneNorm(a.at, a.columnStep, a.rows, a.columns);
}

/**
 * An estimate of 1/(‖A‖₁·‖A⁻¹‖₁) from A's norm and its triangular factors, by Hager's method with Higham's
 * safeguard (ACM TOMS 14, 1988). Row swaps do not change the norm of the inverse, so they are not needed.
 */
export function reciprocalCondition(
  space: Workspace,
  factors: readonly TriangularFactor[],
  norm: number,
): number {
  if (Number.isNaN(norm)) return Number.NaN;
  const { block: last } = factors[factors.length - 1];
  if (norm === Infinity || hasZeroPivot(space, last)) return 0;
  const transposed = factors
    .map(({ block, shape }) => ({ block: block.t, shape: TRANSPOSED[shape] }))
    .reverse();
  const order = last.rows;
  const x = space.matrix(order, 1);
  const { heap } = space;
  const normOfSolution = (entry: (i: number) => number): number => {
    for (let i = 0; i < order; i++) heap[x.at + i] = entry(i);
    return oneNorm(space, solveTriangles(space, factors, x));
  };

  // Climb from the mean of the inverse's columns towards its largest column.
  let estimate = normOfSolution(() => 1 / order);
  for (let round = 1, previous = -1; round < MAX_ROUNDS; round++) {
    for (let i = 0; i < order; i++) heap[x.at + i] = heap[x.at + i] < 0 ? -1 : 1;
    solveTriangles(space, transposed, x);
    let steepest = 0;
    for (let i = 1; i < order; i++)
      if (Math.abs(heap[x.at + i]) > Math.abs(heap[x.at + steepest])) steepest = i;
    if (steepest === previous) break;
    const next = normOfSolution((i) => +(i === steepest));
    if (!(next > estimate)) break;
    estimate = next;
    previous = steepest;
  }

  const alternating = normOfSolution((i) => (i % 2 ? -1 : 1) * (1 + i / Math.max(1, order - 1)));
  return 1 / (norm * Math.max(estimate, (2 * alternating) / (3 * order))) || 0;
}

/**
 * `reciprocalCondition` for deciding whether A is nearly singular. One solve with an irregular vector mostly shows that
 * it is very far from that, and the result is then only rough.
 */
export function screenCondition(
  space: Workspace,
  factors: readonly TriangularFactor[],
  norm: number,
): number {
  const order = factors[0].block.rows;
  const x = space.matrix(order, 1);
  const { heap } = space;
  for (let i = 0; i < order; i++) {
    const root = 1e4 * Math.sqrt(i + Math.E);
    heap[x.at + i] = root - Math.round(root);
  }
  const rough = 1 / (norm * oneNorm(space, solveTriangles(space, factors, x)));
  return rough > FAR_FROM_SINGULAR ? Math.min(rough, 1) : reciprocalCondition(space, factors, norm);
}
