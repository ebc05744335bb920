import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes } from "../linear/mtimes.ts";
import { norm } from "../linear/norms.ts";
import { lsqminnorm } from "../linear/pinv.ts";
import { toFinite } from "../numeric/shapes.ts";

/** The least-squares solution in which only the `free` unknowns may differ from zero. */
function solveFor(C: Matrix, d: Matrix, free: ReadonlySet<number>): Float64Array {
  const x = new Float64Array(C.columns);
  if (free.size === 0) return x;
  const columns = index(C, ":", Matrix.row([...free].map((j) => j + 1)));
  const { data } = toMatrix(lsqminnorm(columns, d), "lsqnonneg");
  for (const [k, j] of [...free].entries()) x[j] = data[k];
  return x;
}

/** Moves `x` to the best solution in the `free` unknowns, fixing at zero those that would turn negative on the way. */
function descend(C: Matrix, d: Matrix, x: Float64Array, free: Set<number>): void {
  for (;;) {
    const target = solveFor(C, d, free);
    const blocked = [...free].filter((j) => target[j] <= 0);
    if (blocked.length === 0) {
      x.set(target);
      return;
    }
    const steps = blocked.map((j) => x[j] / (x[j] - target[j]) || 0);
    const step = Math.min(...steps);
    for (const j of free) x[j] = Math.max(0, x[j] + step * (target[j] - x[j]));
    free.delete(blocked[steps.indexOf(step)]);
  }
}

type Solution = [x: Matrix, resnorm: number, residual: Matrix];

/** `[x, resnorm, residual] = lsqnonneg(C, d)`: the `x >= 0` that brings `C*x` nearest to `d`, by Lawson and Hanson's method. */
export const lsqnonneg: Multiple<[C: Value, d: Value], Solution> = multiple(
  "lsqnonneg",
  (_, matrix, right): Solution => {
    const [C, d] = [toFinite(matrix, "lsqnonneg: C"), toFinite(right, "lsqnonneg: d")];
    if (d.rows !== C.rows || d.columns !== 1) throw mismatch("lsqnonneg: d", `${C.rows}×1`, right);
    const scale = Number(norm(C, 1)) * Number(norm(d, Infinity));
    const tolerance = 10 * Number.EPSILON * Math.max(C.rows, C.columns) * scale;
    const [x, free] = [new Float64Array(C.columns), new Set<number>()];
    for (let round = 0; round <= 30 * C.columns; round++) {
      const residual = toMatrix(minus(d, mtimes(C, Matrix.column(x))), "lsqnonneg");
      const slopes = toMatrix(mtimes(transpose(residual), C), "lsqnonneg").data;
      const gains = slopes.map((slope, j) => (free.has(j) ? 0 : slope));
      const best = gains.reduce((found, gain, j) => (gain > gains[found] ? j : found), 0);
      if (!(gains[best] > tolerance)) return [Matrix.column(x), Number(norm(residual)) ** 2, residual];
      descend(C, d, x, free.add(best));
    }
    throw new MatlabError("lsqnonneg: C is too ill-conditioned for the solution to settle.");
  },
);
