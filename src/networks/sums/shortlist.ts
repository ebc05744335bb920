/**
 * With many inputs and a narrow spread few centres count, but no tree can tell which. Single-precision products can,
 * for a quarter of the price of the distances, and those that they pick are then measured in full.
 */
import { type Dense, pickColumns, pickRows, transposed } from "../../dense.ts";
import { walkSquaredDistances } from "../point-set.ts";
import { EXPONENTIAL_COST, MULTIPLY_ADD_COST } from "./costs.ts";
import { distanceError, fitsSingles, type Products } from "./product-form.ts";
import type { SumsRequest } from "./request.ts";

export interface Shortlist {
  /** The centres, one in each column. */
  readonly points: Dense;
  /** A bound on the error of a screened squared distance. */
  readonly margin: number;
}

/** A thread's area holds a block's weights for this many outputs. */
const MAX_OUTPUTS: number = 256;
const SAMPLED_QUERIES: number = 8;
const SAMPLED_CENTRES: number = 128;
/** About how far below the nearest centre's a response still counts, in bits. */
const COUNTING_FALL: number = 66;
/** What it costs to look at a product, and to take up a centre that has been picked. */
const LOOKING_COST: number = 0.4;
const PICKING_COST: number = 4;

/** `count` indices below `total`, the first of them `offset` steps from 0. */
function evenlySpaced(count: number, total: number, offset: number): number[] {
  return Array.from({ length: count }, (_, k) => Math.floor(((k + offset) * total) / count));
}

/** In a sample, the share of the centres whose squared distance from a query is within `margin` of the least. */
function shareWithin({ centres, queries }: SumsRequest, margin: number): number {
  const sample = pickRows(centres, evenlySpaced(SAMPLED_CENTRES, centres.rows, 0));
  let within = 0;
  // The queries are offset, since they may be the centres themselves.
  walkSquaredDistances(
    sample,
    pickColumns(queries, evenlySpaced(SAMPLED_QUERIES, queries.columns, 0.3)),
    (all) => {
      for (let start = 0; start < all.length; start += SAMPLED_CENTRES) {
        const distances = all.subarray(start, start + SAMPLED_CENTRES);
        const limit = Math.min(...distances) + margin;
        for (const distance of distances) if (distance <= limit) within++;
      }
    },
  );
  return within / (SAMPLED_QUERIES * SAMPLED_CENTRES);
}

/** The shortlist for a request, if it costs less than a method that takes `multiplyAdds` for each pair and input. */
export function planShortlist(
  request: SumsRequest,
  products: Products,
  multiplyAdds: number,
): Shortlist | undefined {
  const { centres, rates, weights, need } = request;
  if (!fitsSingles(products) || weights.rows > MAX_OUTPUTS) return undefined;
  // Each class's sum must be accurate, and the nearest centre of a class can be far away.
  if (need !== "winner" && weights.rows > 1 && weights.data.includes(0)) return undefined;

  // Twice the error, since the limit is rounded to single precision too.
  const margin = 2 * distanceError(centres.columns, products, true);
  const share = shareWithin(request, COUNTING_FALL / Math.min(...rates) + margin);
  const product = MULTIPLY_ADD_COST * centres.columns;
  const cost = product / 2 + LOOKING_COST + share * (2 * product + PICKING_COST);
  return cost < multiplyAdds * product + EXPONENTIAL_COST
    ? { points: transposed(centres), margin }
    : undefined;
}
