/** The smooth curve on which MATLAB's documentation shows function fitting. */
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";

/** The points start at 0, and each step is 0.9ᵏ/7 for the next of these k. Steps are short where the curve is steep. */
const STEP_POWERS: readonly number[] = [
  10, 10, 9, 9, 9, 9, 8, 8, 7, 7, 6, 5, 4, 3, 1, 0, -1, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -2,
  -2, -2, -2, -2, -2, -2, -1, -1, -1, 0, 0, 0, -1, -2, -2, 0, 0, 2, 4, 5, 6, 7, 8, 8, 9, 9, 9, 9, 10, 10, 10,
  9, 9, 9, 9, 8, 8, 7, 6, 5, 3, 0, -2, 0, 2, 4, 5, 6, 6, 7, 7, 7, 7, 7, 6, 6, 5, 4, 2, 0,
];

/** The curve from 0 to 10 as a Chebyshev series. It was fitted to the curve's values at the points, and meets them to 1e-13. */
const SERIES: readonly number[] = [
  5.972595934502652, -2.637651104490993, -1.066265648354755, 1.792243637424888, 0.613576829119251,
  1.613280979040917, -0.34210444581273, -0.892550038290261, -0.387589238405227, -0.024276619465466,
  0.259072392890143, 0.14372783985798, -0.057418392153511, -0.067524699848553, -0.011539268494976,
  0.015921345547756, 0.012351737601477, -0.000478234894772, -0.004278499530056, -0.001246780798926,
  0.000751681428957, 0.000584707477753, 1.6391870712e-5, -0.000152280937554, -5.7398288929e-5,
  2.1767823901e-5, 2.0942803179e-5, 9.52661404e-7, -4.533924782e-6, -1.586423978e-6, 5.39916341e-7,
  5.23462411e-7, 3.2231289e-8, -1.06560011e-7, -3.6127267e-8, 1.2521004e-8, 1.0728489e-8, 3.54551e-10,
  -2.068708e-9, -6.40339e-10, 2.30639e-10, 1.78175e-10, -4.312e-12, -3.8552e-11, -1.1374e-11, 2.523e-12,
  1.588e-12, -7.58e-13, -8.67e-13, -2.91e-13, -1.5e-14,
];

function curve(x: number): number {
  const angle = Math.acos(x / 5 - 1);
  return SERIES.reduce((sum, coefficient, k) => sum + coefficient * Math.cos(k * angle), 0);
}

/** `[x, t] = simplefit_dataset`: 94 points of a smooth curve, as two rows. */
export const simplefit_dataset: Multiple<[], [inputs: Matrix, targets: Matrix]> = multiple(
  "simplefit_dataset",
  (): [Matrix, Matrix] => {
    const points = [0];
    for (const [i, power] of STEP_POWERS.entries()) points.push(points[i] + 0.9 ** power / 7);
    // The curve's extremes among the points are 0 and 10 by construction.
    const heights = points
      .map(curve)
      .map((y) => (Math.abs(y - Math.round(y)) < 1e-12 ? Math.round(y) + 0 : y));
    return [Matrix.row(points), Matrix.row(heights)];
  },
);
