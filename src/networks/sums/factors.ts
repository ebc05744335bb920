/**
 * Along one input, in units where a response is exp(−(a − b)²/2), the exponential series separates the two points:
 *
 *   exp(−(a − b)²/2) = Σₙ fₙ(a)·fₙ(b),  where fₙ(a) = exp(−a²/2)·aⁿ/√n!
 *
 * Measured from the lowest point, no term is negative, so nothing cancels and even the smallest response keeps its
 * digits. The terms' shares of their sum are Poisson probabilities of mean a·b, which says where they end.
 */
import type { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { padded } from "../point-set.ts";

/** The largest relative error of one operation. */
const ROUNDING: number = Number.EPSILON / 2;

/** The number of terms after which a Poisson distribution has less than rounding left. */
function termsFor(mean: number): number {
  let count = 0;
  // Past the mean, the tail is below a geometric series.
  for (let term = Math.exp(-mean); term > ROUNDING * (1 - mean / (count + 1)); term *= mean / count) count++;
  return count;
}

/** The functions fₙ of one input. */
export class Factors {
  readonly count: number;
  /** A bound on the relative error that rounding leaves in a response. */
  readonly error: number;
  readonly #origin: number;
  readonly #rate: number;
  /** Smaller values cannot reach the last bit of the smallest response, and their products might be subnormal. */
  readonly #floor: number;

  /** For points from `low` to `high`, between which a response 2^(−rate·d²) must be far from underflow. */
  constructor(low: number, high: number, rate: number) {
    const exponent = 2 * Math.LN2 * rate * (high - low) ** 2;
    this.count = termsFor(exponent);
    // Each step from one function to the next rounds about five times, for each of the two points.
    this.error = (10 * this.count + 4 * exponent + 8) * ROUNDING;
    this.#origin = low;
    this.#rate = rate;
    this.#floor = (ROUNDING / 8) * Math.exp(-exponent / 2);
  }

  /** A new block with a column per function and a row per coordinate, of at most 1,024. Its rows are padded. */
  tabulate(space: Workspace, coordinates: Float64Array): Block {
    const table = space.matrix(padded(coordinates.length), this.count);
    const { heap } = space;
    for (let i = 0; i < coordinates.length; i++) heap[table.at + i] = coordinates[i] - this.#origin;
    heap.fill(0, table.at + coordinates.length, table.at + table.rows);
    space.kernels.fillFactors(table.at, table.rows, this.count, this.#rate, this.#floor);
    return table;
  }
}
