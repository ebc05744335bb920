/**
 * ‖c − x‖² = (−2c, ‖c‖²)·(x, 1) + ‖x‖². The last term is the same for every centre, so it drops out of
 * relative responses, and the rest is a dot product, which costs half as much as coordinate differences.
 * It cancels when points are far from the origin, so they are first moved there and the error is bounded.
 */
import { type Dense, largestMagnitude } from "../../dense.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { ALLOWED_ERROR, type SumsRequest } from "./request.ts";

export interface Products {
  readonly origin: Float64Array;
  /** The squared lengths, from the origin. */
  readonly centreLengths: Float64Array;
  readonly queryLengths: Float64Array;
  /** The largest of them. */
  readonly longest: number;
  /** Whether products and responses are in single precision. */
  readonly single: boolean;
  /**
   * Whether responses are all so alike that they need not be kept relative to the nearest centre's. In double
   * precision the rate is then folded into the centres, so that a product is the logarithm of a response.
   */
  readonly wide: boolean;
  /** A bound on the relative error of any response. */
  readonly error: number;
}

/** From this many inputs on, the distances cost more than the exponentials. */
export const PRODUCT_DIMENSION: number = 6;
const SCREENING_ERROR: number = 1e-2;
const SINGLE_EPSILON: number = 2 ** -23;
/** What a sum loses in single precision: 7.5e-5 to the polynomial, and 2e-5 to rounding its argument and adding up. */
const SINGLE_SUM_ERROR: number = 1e-4;
/**
 * The most bits that wide responses may span. For ratios the limit is where one centre can outweigh the rest
 * entirely, and its target should come out exactly. For the others it is the range of the numbers.
 */
const WIDE: Readonly<Record<"ratios" | "winner" | "single", number>> = {
  ratios: 53,
  winner: 500,
  single: 120,
};

function rowLengths({ rows, columns, data }: Dense, origin: Float64Array): Float64Array {
  const lengths = new Float64Array(rows);
  for (let r = 0, from = 0; r < columns; r++) {
    const start = origin[r];
    for (let i = 0; i < rows; i++) lengths[i] += (data[from++] - start) ** 2;
  }
  return lengths;
}

function columnLengths({ rows, columns, data }: Dense, origin: Float64Array): Float64Array {
  const lengths = new Float64Array(columns);
  for (let j = 0, from = 0; j < columns; j++) {
    let sum = 0;
    for (let r = 0; r < rows; r++) sum += (data[from++] - origin[r]) ** 2;
    lengths[j] = sum;
  }
  return lengths;
}

/** Whether weights are moderate enough that screening, which takes any response for 2^−100 at least, is not misled. */
function suitsSingles({ data }: Dense): boolean {
  for (let i = 0; i < data.length; i++)
    if (data[i] !== 0 && !(data[i] > 2 ** -25 && data[i] < 2 ** 25)) return false;
  return true;
}

/** The product form about `origin`, in double precision, with no regard to its error. */
export function productsAbout({ centres, queries }: SumsRequest, origin: Float64Array): Products {
  const centreLengths = rowLengths(centres, origin);
  const queryLengths = columnLengths(queries, origin);
  const longest = Math.max(largestMagnitude(centreLengths), largestMagnitude(queryLengths));
  return { origin, centreLengths, queryLengths, longest, single: false, wide: false, error: 0 };
}

export function fitsSingles({ longest }: Products): boolean {
  return longest > 1e-20 && longest < 1e20;
}

/** A bound on the error of a squared distance. */
export function distanceError(dimension: number, { longest }: Products, single: boolean): number {
  return 2 * (dimension + 4) * (single ? SINGLE_EPSILON : Number.EPSILON) * longest;
}

/** The product form in single or in double precision, if that is accurate enough for a request. */
export function boundedProducts(
  { centres, rates, weights, need }: SumsRequest,
  plain: Products,
  single: boolean,
): Products | undefined {
  if (single && !(need === "winner" && fitsSingles(plain) && suitsSingles(weights))) return undefined;
  const rate = Math.max(...rates);
  const error =
    distanceError(centres.columns, plain, single) * rate * Math.LN2 + (single ? SINGLE_SUM_ERROR : 0);
  if (!(error <= (need === "winner" ? SCREENING_ERROR : ALLOWED_ERROR))) return undefined;
  // No squared distance exceeds four times the greatest squared length.
  const span = rates.length === 1 ? 4 * plain.longest * rate : Infinity;
  const wide = span <= WIDE[single ? "single" : need === "winner" ? "winner" : "ratios"];
  return { ...plain, single, wide, error };
}

/**
 * Uploads centres as (−2c, ‖c‖²), in the given order, and returns where. Each of the kernels' panels holds 32 bytes'
 * worth of rows, interleaved column by column, and the last repeats the last row.
 */
export function liftCentres(
  space: Workspace,
  { centres, rates }: SumsRequest,
  { origin, centreLengths, single, wide }: Products,
  order: Int32Array | undefined,
): number {
  const { rows, columns, data } = centres;
  const factor = wide && !single ? -rates[0] : 1;
  const height = single ? 8 : 4;
  const panels = space.allocate(4 * Math.ceil(rows / height) * (columns + 1));
  const target = single ? space.singlesFrom(panels) : space.heap.subarray(panels);
  for (let top = 0; top < rows; top += height) {
    for (let lane = 0; lane < height; lane++) {
      const place = Math.min(top + lane, rows - 1);
      const i = order ? order[place] : place;
      let at = top * (columns + 1) + lane;
      for (let r = 0; r < columns; r++, at += height)
        target[at] = -2 * (data[i + r * rows] - origin[r]) * factor;
      target[at] = centreLengths[i] * factor;
    }
  }
  return panels;
}

/** Writes queries, one in each column, as (x, 1). */
export function liftQueries(
  space: Workspace,
  place: number,
  { rows, data }: Dense,
  { origin, single }: Products,
): void {
  const target = single ? space.singlesFrom(place) : space.heap.subarray(place);
  for (let from = 0, at = 0; from < data.length; ) {
    for (let r = 0; r < rows; r++) target[at++] = data[from++] - origin[r];
    target[at++] = 1;
  }
}
