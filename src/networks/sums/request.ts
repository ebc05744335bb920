/** What is asked of the sums, whichever method makes them. */
import type { Dense } from "../../dense.ts";

export interface SumsRequest {
  /** One in each row. */
  readonly centres: Dense;
  /** A factor on each centre's squared distance, if they differ in width. */
  readonly scales?: Float64Array;
  /** The sums are made once for each rate, from the same distances. */
  readonly rates: readonly number[];
  /** A row per output and a column per centre. */
  readonly weights: Dense;
  /** One in each column. */
  readonly queries: Dense;
  /** The queries are the centres themselves, and each leaves itself out. */
  readonly leaveOneOut?: boolean;
  /**
   * For "ratios", each query's responses may be multiplied by a common factor, so that they cannot all underflow.
   * For a "winner" they may too, and sums need be accurate only in relation to the query's largest one.
   */
  readonly need: "sums" | "ratios" | "winner";
  /**
   * "bounded" lets dot products replace differences where responses change by at most `PRODUCT_ERROR`. For a
   * winner they may change by `SCREENING_ERROR`, and the caller must settle the close calls with differences.
   */
  readonly form: "differences" | "bounded" | "products";
}

/**
 * Receives one query's sums.
 *
 * @param nearest The least scaled squared distance, if responses are small enough for it to matter and the
 * sums are relative; Infinity if the query is not finite.
 * @param sums From `at`, for each rate: the total of the responses, then one weighted sum per output. A
 * "winner" may come without the total.
 */
export type Visit = (query: number, nearest: number, sums: Float64Array, at: number) => void;

/** The largest relative error of one operation. */
export const ROUNDING: number = Number.EPSILON / 2;
export const PRODUCT_ERROR: number = 1e-12;
/** With fewer queries or centres, arranging them costs more than it saves. */
export const MANY: number = 256;
/** A tree pays when responses fall by this many bits across the centres' bounding box. */
export const NARROW: number = 300;

/** Rough nanoseconds on one core, for choosing a method. The choice must not depend on the machine. */
export const MULTIPLY_ADD_COST: number = 0.075;
export const EXPONENTIAL_COST: number = 0.9;
