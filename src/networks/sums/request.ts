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
   * "bounded" lets dot products or a series replace differences, within `ALLOWED_ERROR`. For a winner the error
   * may be far larger, and the caller must settle the close calls with differences.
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

/** The relative error that the "bounded" form allows in a response. */
export const ALLOWED_ERROR: number = 1e-12;
