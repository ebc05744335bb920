import { allFinite, type Dense, dense } from "../../dense.ts";
import { solveSquare } from "../../linalg/solve.ts";
import { symmetricEigenvalues } from "../../linalg/symmetric-eigen.ts";
import type { Epochs } from "../epochs.ts";
import type { Objective } from "../objective.ts";
import { combine, dot, norm, scale, vectorsLike } from "../vectors.ts";
import { Line, type LineSearch, type SearchParameters } from "./line.ts";

/** Training stops after this many steps of length 0 in a row. */
export const MAX_RESETS: number = 4;

function setIdentity({ rows, data }: Dense): void {
  data.fill(0);
  for (let i = 0; i < rows; i++) data[i * (rows + 1)] = 1;
}

/** matrix += x·xᵀ / divisor, unless that is 0. */
function addOuterProduct({ rows, data }: Dense, x: Float64Array, divisor: number): void {
  if (divisor === 0) return;
  for (let j = 0, at = 0; j < rows; j++) for (let i = 0; i < rows; i++) data[at++] += (x[i] * x[j]) / divisor;
}

/** As MATLAB's `rank` judges it. The estimate of the reciprocal condition number settles all but the close cases. */
function hasFullRank(matrix: Dense, rcond: number): boolean {
  const tolerance = matrix.rows * Number.EPSILON;
  if (rcond > 10 * tolerance) return true;
  if (!allFinite(matrix.data)) return false;
  const sizes = symmetricEigenvalues(matrix).map(Math.abs).sort();
  return sizes[0] > tolerance * 2 ** Math.floor(Math.log2(sizes[sizes.length - 1]));
}

/** The quasi-Newton method of Broyden, Fletcher, Goldfarb and Shanno, or trainbfg. It updates the Hessian, not its inverse. */
export function* bfgs(
  objective: Objective,
  weights: Float64Array,
  search: LineSearch,
  parameters: SearchParameters,
): Epochs {
  const count = weights.length;
  const line = new Line(objective, weights);
  const { direction, previousGradient } = line;
  const gradient = { rows: count, columns: 1, data: line.gradient };
  const [change] = vectorsLike(weights, 1);
  let hessian = dense(count, count);
  let updated = dense(count, count);
  setIdentity(hessian);
  let resets = 0;
  for (let epoch = 0; ; epoch++) {
    const stop = resets >= MAX_RESETS ? "resets" : undefined;
    yield { weights, perf: line.perf, states: { gradient: norm(line.gradient), a: line.step, resets }, stop };
    line.advance(search(line, parameters));
    resets = line.step === 0 && epoch > 0 ? resets + 1 : 0;

    const isSmall = line.step <= parameters.delta / parameters.scale_tol;
    if (isSmall) line.change = line.perf;
    else {
      combine(change, 1, line.gradient, -1, previousGradient);
      updated.data.set(hessian.data);
      addOuterProduct(updated, previousGradient, dot(previousGradient, direction));
      addOuterProduct(updated, change, line.step * dot(change, direction));
      const { x, rcond } = solveSquare(updated, gradient);
      const isSound = hasFullRank(updated, rcond);
      if (isSound) [hessian, updated] = [updated, hessian];
      scale(direction, -1, (isSound ? x : solveSquare(hessian, gradient).x).data);
    }
    if (isSmall || !(line.slope <= 0)) {
      setIdentity(hessian);
      line.pointDownhill();
    }
  }
}
