import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { hasZeroPivot } from "./lu.ts";
import { solveTriangle } from "./triangular.ts";

const MAX_ROUNDS: number = 5;

/** The largest sum of magnitudes in a column of a column-major block. */
export function oneNorm(heap: Float64Array, a: Block): number {
  let norm = 0;
  for (let j = 0; j < a.columns; j++) {
    let sum = 0;
    for (let at = a.place(0, j), end = at + a.rows; at < end; at++) sum += Math.abs(heap[at]);
    norm = Math.max(norm, sum);
  }
  return norm;
}

/**
 * An estimate of 1/(‖A‖₁·‖A⁻¹‖₁) from A's norm and its LU factors, by Hager's method with Higham's
 * safeguard (ACM TOMS 14, 1988). Row swaps do not change the norm of the inverse, so they are not needed.
 */
export function reciprocalCondition(space: Workspace, factors: Block, norm: number): number {
  if (Number.isNaN(norm)) return Number.NaN;
  if (norm === Infinity || hasZeroPivot(space, factors)) return 0;
  const order = factors.rows;
  const x = space.matrix(order, 1);
  const { heap } = space;
  const normOfSolution = (entry: (i: number) => number): number => {
    for (let i = 0; i < order; i++) heap[x.at + i] = entry(i);
    solveTriangle(space, factors, "unit lower", x);
    solveTriangle(space, factors, "upper", x);
    return oneNorm(heap, x);
  };

  // Climb from the mean of the inverse's columns towards its largest column.
  let estimate = normOfSolution(() => 1 / order);
  for (let round = 1, previous = -1; round < MAX_ROUNDS; round++) {
    for (let i = 0; i < order; i++) heap[x.at + i] = heap[x.at + i] < 0 ? -1 : 1;
    solveTriangle(space, factors.t, "lower", x);
    solveTriangle(space, factors.t, "unit upper", x);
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
