/** Smoothing by a polynomial that is fitted to the neighbours of each point: Savitzky and Golay's, and Cleveland's. */

import { median } from "../reductions/order.ts";

export interface LocalFit {
  /** How many of the nearest points each fit takes. */
  readonly span: number;
  readonly degree: number;
  /** Whether the weights fall with the distance, by the tricube function. */
  readonly tapered: boolean;
  /** Whether the fit is repeated with less weight for the points that it misses by far. */
  readonly robust: boolean;
}

const ROBUST_ROUNDS: number = 5;

/**
 * The weights that give the value at offset 0 of the least-squares polynomial. It is summed from the polynomials that
 * are orthogonal on these points, so too few points simply lower the degree.
 */
function fittingWeights(offsets: Float64Array, weights: Float64Array, degree: number): Float64Array {
  const n = offsets.length;
  const result = new Float64Array(n);
  let [before, basis] = [new Float64Array(n), new Float64Array(n).fill(1)];
  let [beforeAtZero, atZero, beforeNorm] = [0, 1, Infinity];
  for (let order = 0; order <= degree; order++) {
    let [norm, moment] = [0, 0];
    for (let k = 0; k < n; k++) {
      norm += weights[k] * basis[k] * basis[k];
      moment += weights[k] * basis[k] * basis[k] * offsets[k];
    }
    if (order > 0 && norm <= 1e-20 * beforeNorm) break;
    const [centre, ratio] = [moment / norm, norm / beforeNorm];
    for (let k = 0; k < n; k++) {
      result[k] += (atZero * weights[k] * basis[k]) / norm;
      before[k] = (offsets[k] - centre) * basis[k] - ratio * before[k];
    }
    [before, basis] = [basis, before];
    [beforeAtZero, atZero, beforeNorm] = [atZero, -centre * atZero - ratio * beforeAtZero, norm];
  }
  return result;
}

function fitOnce(x: Float64Array, y: Float64Array, trust: Float64Array, fit: LocalFit): Float64Array {
  const [sites, values, trusted] = [x, y, trust].map((all) => all.filter((_, i) => trust[i] > 0));
  const span = Math.min(fit.span, sites.length);
  let first = 0;
  return x.map((site) => {
    if (span === 0) return NaN;
    while (first + span < sites.length && sites[first + span] - site < site - sites[first]) first++;
    const radius = Math.max(site - sites[first], sites[first + span - 1] - site);
    // If the span holds only repeats of this site, all of its repeats count.
    const start = first;
    let end = first + span;
    while (radius === 0 && sites[end] === site) end++;
    const offsets = sites.slice(start, end).map((other) => (other - site) / (radius || 1));
    const tapered = offsets.map(
      (offset, k) => trusted[start + k] * (1 - Math.abs(offset * offset * offset)) ** 3,
    );
    const weights = fit.tapered && tapered.some(Boolean) ? tapered : trusted.subarray(start, end);
    return fittingWeights(offsets, weights, fit.degree).reduce(
      (sum, weight, k) => sum + weight * values[start + k],
      0,
    );
  });
}

/** The smoothed `y` at the rising sites `x`. NaN takes no part, and is filled. */
export function fitLocally(x: Float64Array, y: Float64Array, fit: LocalFit): Float64Array {
  let smoothed = fitOnce(
    x,
    y,
    y.map((value) => +!Number.isNaN(value)),
    fit,
  );
  const negligible =
    1e-8 * y.reduce((most, value) => Math.max(most, Math.abs(value) || 0), Number.MIN_VALUE * 1e8);
  for (let round = 0; fit.robust && round < ROBUST_ROUNDS; round++) {
    const misses = smoothed.map((value, i) => Math.abs(y[i] - value));
    const limit = 6 * Math.max(Number(median(misses, "omitnan")), negligible);
    smoothed = fitOnce(
      x,
      y,
      misses.map((miss) => (miss < limit ? (1 - (miss / limit) ** 2) ** 2 : 0)),
      fit,
    );
  }
  return smoothed;
}
