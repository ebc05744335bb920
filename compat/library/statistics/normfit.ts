import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { sqrt } from "../numeric/elementwise/exponential.ts";
import { std } from "../numeric/reductions/spread.ts";
import { chi2inv, tinv } from "./continuous.ts";
import { toObservations } from "./observations.ts";
import { toAlpha } from "./student.ts";

type NormalFit = [mu: Numeric, sigma: Numeric, muInterval?: Matrix, sigmaInterval?: Matrix];

/**
 * `[mu, sigma, muInterval, sigmaInterval] = normfit(x, alpha)`: the mean and standard deviation of a vector, or of each
 * column, with their intervals at level 1 − `alpha` (default 0.05).
 */
export const normfit: Multiple<[x: Value, alpha?: Value], NormalFit> = multiple(
  "normfit",
  (count, x, alpha = 0.05): NormalFit => {
    const sample = toObservations(x, "normfit: x");
    const [sigma, mu] = std.outputs(2, sample);
    const half = toAlpha(alpha, "normfit: alpha") / 2;
    if (count < 3) return [mu, sigma];
    const n = sample.rows === 1 ? sample.count : sample.rows;
    const levels = Matrix.column([half, 1 - half]);
    const margins = times(tinv(levels, n - 1), rdivide(sigma, Math.sqrt(n)));
    const factors = sqrt(rdivide(n - 1, chi2inv(minus(1, levels), n - 1)));
    return [mu, sigma, plus(mu, margins), times(sigma, factors)];
  },
);
