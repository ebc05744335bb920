/** Shampine and Reichelt's (1997) Rosenbrock pair of orders 2 and 3, which stays stable on stiff problems. */

import { Matrix } from "../../../language/values/matrix.ts";
import { eye } from "../../arrays/diagonals.ts";
import { lu } from "../../linear/factorizations.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { advance } from "./runge-kutta.ts";
import type { Derivative, Method, Trial } from "./stepping.ts";

const D: number = 1 / (2 + Math.SQRT2);
const E: number = 6 + Math.SQRT2;

function nudgeOf(x: number): number {
  return Math.sqrt(Number.EPSILON) * Math.max(1e-3, Math.abs(x));
}

function attempt(f: Derivative, t: number, y: Float64Array, slope: Float64Array, h: number): Trial {
  const n = y.length;
  /** h·D times the derivative of the slope, by a difference. */
  const scaledChange = (moved: Float64Array, nudge: number): Float64Array =>
    moved.map((value, i) => (h * D * (value - slope[i])) / nudge);
  const W = eye(n);
  for (const [j, value] of y.entries()) {
    const nudge = nudgeOf(value);
    addMultiple(-1, scaledChange(f(t, y.with(j, value + nudge)), nudge), 0, W.data, j * n, n);
  }
  const lapse = Math.sign(h) * nudgeOf(t);
  const drift = scaledChange(f(t + lapse, y), lapse);
  // A badly scaled W is usual here, and a singular one only makes the step fail.
  const [lower, upper, order] = lu.outputs(3, W);
  const solved = (
    start: Float64Array,
    weights: readonly number[],
    terms: readonly Float64Array[],
  ): Float64Array => {
    const x = mtimes(order, Matrix.column(advance(start, 1, weights, terms))).data;
    for (let j = 0; j < n; j++) addMultiple(-x[j], lower.data, j * n + j + 1, x, j + 1, n - j - 1);
    for (let j = n - 1; j >= 0; j--) {
      x[j] /= upper.data[j * n + j];
      addMultiple(-x[j], upper.data, j * n, x, 0, j);
    }
    return x;
  };

  const k1 = solved(slope, [1], [drift]);
  const middle = f(t + h / 2, advance(y, h / 2, [1], [k1]));
  const k2 = advance(solved(middle, [-1], [k1]), 1, [1], [k1]);
  const after = advance(y, h, [1], [k2]);
  const last = f(t + h, after);
  const k3 = solved(last, [-E, E, -2, 2, 1], [k2, middle, k1, slope, drift]);
  return {
    after,
    slope: last,
    error: advance(new Float64Array(n), h / 6, [1, -2, 1], [k1, k2, k3]),
    at: (s) => advance(y, h / (1 - 2 * D), [s * (1 - s), s * (s - 2 * D)], [k1, k2]),
  };
}

export const ODE23S: Method = { name: "ode23s", order: 3, shrink: 0.1, refine: 1, attempt };
