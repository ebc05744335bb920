/**
 * Sums at many rates for the price of a few. A query's centres go into bins by t = 1 + scale·(d² − nearest), eight
 * bins to an octave of t. Within a bin, a response at any rate is a Taylor series in the centre's offset from the
 * middle, so the weighted sums of the offsets' powers are all that need be kept, and every rate shares them.
 *
 * A bin reaches at most 1/17 of t to either side. Fourteen terms therefore leave less than 2^−57 of the nearest
 * centre's response, at any rate: where the series converges slowly, the response has long since died away.
 */
import { type Dense, dense, transposed } from "../../dense.ts";
import { EXPONENTIAL_COST, MULTIPLY_ADD_COST, NARROW } from "./costs.ts";
import { extentOf } from "./extent.ts";
import type { SumsRequest } from "./request.ts";

export interface Moments {
  readonly scale: number;
  /** A row per rate, and a column per bin and power: the factor on that moment in a sum. */
  readonly coefficients: Dense;
}

// The kernel has these two built in.
const BINS_PER_OCTAVE: number = 8;
const POWERS: number = 14;
/** The moments of one query, of which a thread's area holds four. */
const MAX_MOMENTS: number = 18000;
const MAX_COEFFICIENTS: number = 2 ** 22;
/** What it costs to add one centre to the moments behind one sum. */
const BINNING_COST: number = 2.7;
/** Smaller responses are dropped, before their products can be subnormal. */
const FAINT: number = 2 ** -200;

function coefficientsFor(rates: readonly number[], scale: number, bins: number): Dense {
  const result = dense(rates.length, bins * POWERS);
  for (const [r, rate] of rates.entries()) {
    const slope = (Math.LN2 * rate) / scale;
    for (let bin = 0; bin < bins - 1; bin++) {
      // Offsets are measured in units of the octave's start.
      const unit = 2 ** Math.floor(bin / BINS_PER_OCTAVE);
      const middle = unit * (1 + ((bin % BINS_PER_OCTAVE) + 0.5) / BINS_PER_OCTAVE);
      let term = Math.exp(-slope * (middle - 1));
      if (term < FAINT) break;
      for (let n = 0; n < POWERS; term *= (-slope * unit) / ++n)
        result.data[r + (bin * POWERS + n) * rates.length] = term;
    }
  }
  return result;
}

/** The bins for a request, if they cost less than its exponentials would. */
export function planMoments(
  { centres, queries, rates, weights, scales, need }: SumsRequest,
  atAnyCost: boolean,
): Moments | undefined {
  if (rates.length === 1 || scales || need === "sums") return undefined;
  const { squaredDiagonal } = extentOf(centres, transposed(queries));
  const scale = Math.LN2 * Math.max(...rates);
  // Within an octave the bins are evenly spaced, which puts them up to 0.7 off the logarithm. The last is spare.
  const bins = Math.ceil(BINS_PER_OCTAVE * Math.log2(1 + scale * squaredDiagonal)) + 3;
  const moments = bins * POWERS * (1 + weights.rows);
  if (!(moments <= MAX_MOMENTS && bins * POWERS * rates.length <= MAX_COEFFICIENTS)) return undefined;

  // A classifier's centres are sorted by class, and each weighs on one output.
  const outputs = need === "winner" ? 1 : weights.rows;
  // At a narrow rate, most exponentials would be skipped. The bins need the distances twice.
  const wideRates = rates.filter((rate) => rate * squaredDiagonal <= NARROW).length;
  const saved =
    wideRates * EXPONENTIAL_COST - BINNING_COST * (1 + outputs) - 2 * MULTIPLY_ADD_COST * centres.columns;
  if (!atAnyCost && saved * centres.rows <= MULTIPLY_ADD_COST * moments * (rates.length + 2))
    return undefined;
  return { scale, coefficients: coefficientsFor(rates, scale, bins) };
}
