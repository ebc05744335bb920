/** Smoothing by a polynomial that is fitted to the neighbours of each point: Savitzky and Golay's, and Cleveland's. */

import { innerProduct } from "../../linear/vectors.ts";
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

/** The points of one fit, at offsets from −1 to 1 from the point that is smoothed. Its arrays serve every fit in turn. */
class Neighbourhood {
  count: number = 0;
  readonly offsets: Float64Array;
  readonly weights: Float64Array;
  /** What each point's value contributes to the fitted one. */
  readonly shares: Float64Array;
  readonly #polynomials: [Float64Array, Float64Array];

  constructor(capacity: number) {
    const array = (): Float64Array => new Float64Array(capacity);
    [this.offsets, this.weights, this.shares, this.#polynomials] = [
      array(),
      array(),
      array(),
      [array(), array()],
    ];
  }

  /** Sums the fit from the polynomials that are orthogonal on these points, so too few points simply lower the degree. */
  solve(degree: number): void {
    const { count, offsets, weights, shares } = this;
    shares.fill(0, 0, count);
    this.#polynomials[0].fill(1, 0, count);
    this.#polynomials[1].fill(0, 0, count);
    for (let order = 0, atZero = 1, beforeAtZero = 0, beforeNorm = Infinity; order <= degree; order++) {
      const basis = this.#polynomials[order % 2];
      const before = this.#polynomials[1 - (order % 2)];
      let norm = 0;
      let moment = 0;
      for (let k = 0; k < count; k++) {
        norm += weights[k] * basis[k] * basis[k];
        moment += weights[k] * basis[k] * basis[k] * offsets[k];
      }
      if (order > 0 && norm <= 1e-20 * beforeNorm) return;
      const centre = moment / norm;
      const ratio = norm / beforeNorm;
      const gain = atZero / norm;
      for (let k = 0; k < count; k++) {
        shares[k] += gain * weights[k] * basis[k];
        before[k] = (offsets[k] - centre) * basis[k] - ratio * before[k];
      }
      const next = -centre * atZero - ratio * beforeAtZero;
      beforeAtZero = atZero;
      atZero = next;
      beforeNorm = norm;
    }
  }
}

function fitOnce(x: Float64Array, y: Float64Array, trust: Float64Array, fit: LocalFit): Float64Array {
  const [sites, values, trusted] = [x, y, trust].map((all) =>
    trust.includes(0) ? all.filter((_, i) => trust[i] > 0) : all,
  );
  const span = Math.min(fit.span, sites.length);
  const smoothed = new Float64Array(x.length).fill(NaN);
  const near = new Neighbourhood(sites.length);
  const { offsets, weights, shares } = near;
  for (let i = 0, first = 0; i < x.length && span > 0; i++) {
    const site = x[i];
    while (first + span < sites.length && sites[first + span] - site < site - sites[first]) first++;
    const radius = Math.max(site - sites[first], sites[first + span - 1] - site);
    // If the span holds only repeats of this site, all of its repeats count.
    let count = span;
    while (radius === 0 && sites[first + count] === site) count++;
    // A little more than the radius leaves weight for the furthest points, in case there are no others.
    const width = radius * (1 + Number.EPSILON) || 1;
    let isSame = count === near.count;
    for (let k = 0; k < count; k++) {
      const offset = (sites[first + k] - site) / width;
      const taper = fit.tapered ? 1 - Math.abs(offset * offset * offset) : 1;
      const weight = trusted[first + k] * taper * taper * taper;
      isSame &&= offset === offsets[k] && weight === weights[k];
      offsets[k] = offset;
      weights[k] = weight;
    }
    near.count = count;
    // Between evenly spaced points one solution serves again and again.
    if (!isSame) near.solve(fit.degree);
    smoothed[i] = innerProduct(shares, 0, values, first, count);
  }
  return smoothed;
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
