import type { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { squaredNorms } from "../../linalg/norms.ts";
import { productOf } from "../../linalg/product.ts";
import type { Basis } from "./basis.ts";
import type { ResponseMatrix } from "./response-matrix.ts";

/** Scores that agree to this factor are tied, as they would be without rounding. */
const TIED: number = 1 + 2 ** -46;
/** Candidates that are recomputed together. */
const BATCH: number = 256;

/**
 * Forward selection by orthogonal least squares (Chen, Cowan and Grant, IEEE Trans. Neural Networks 2, 1991).
 *
 * A sample's candidate vector v is its column of G, less its projection on the columns chosen so far. Its
 * score needs only ‖v‖² and the products t·v with the targets, so the vectors are not kept: both numbers
 * are downdated, at the cost of one product with G per step. Downdating cancels, so a candidate is
 * recomputed whenever its doubt could decide the choice.
 */
export class Candidates {
  readonly #space: Workspace;
  readonly #responses: ResponseMatrix;
  readonly #basis: Basis;
  /** A column per output. */
  readonly #targets: Block;
  /** 1/‖t‖² of each output, or 0. */
  readonly #inverseEnergies: Float64Array;
  /** t·v, output after output. */
  readonly #overlaps: Float64Array;
  /** ‖v‖²: at first, when last computed in full, and now. */
  readonly #originalNorms: Float64Array;
  readonly #computedNorms: Float64Array;
  readonly #norms: Float64Array;
  /** The samples that are not chosen and whose vectors are more than noise, in order. */
  #live: number[];
  /** The largest response of a chosen neuron to each sample; Infinity once it is chosen itself. */
  readonly #coverage: Float64Array;

  constructor(space: Workspace, responses: ResponseMatrix, basis: Basis, targets: Block) {
    this.#space = space;
    this.#responses = responses;
    this.#basis = basis;
    this.#targets = targets;
    this.#inverseEnergies = squaredNorms(space, targets).map((energy) => (energy > 0 ? 1 / energy : 0));
    this.#overlaps = responses.times(targets);
    this.#originalNorms = responses.squaredNorms();
    this.#computedNorms = this.#originalNorms.slice();
    this.#norms = this.#originalNorms.slice();
    this.#live = Array.from(this.#norms.keys());
    this.#coverage = new Float64Array(responses.order);
  }

  /** Chooses the next sample, and returns it with a new block that holds its column of G. */
  take(): { sample: number; column: Block } {
    for (let doubtful = this.#doubtful(); doubtful.length > 0; doubtful = this.#doubtful()) {
      for (let i = 0; i < doubtful.length; i += BATCH) this.#recompute(doubtful.slice(i, i + BATCH));
      this.#live = this.#live.filter((j) => this.#computedNorms[j] > 0);
    }
    const sample = this.#live.length > 0 ? this.#live.splice(this.#bestPlace(), 1)[0] : this.#leastCovered();

    const column = this.#responses.columns([sample]);
    const { heap } = this.#space;
    const coverage = this.#coverage;
    for (let j = 0; j < coverage.length; j++)
      if (heap[column.at + j] > coverage[j]) coverage[j] = heap[column.at + j];
    coverage[sample] = Infinity;
    // A repeat of the sample has nothing to add.
    this.#live = this.#live.filter((j) => !(coverage[j] === 1 && this.#responses.samePoint(j, sample)));
    return { sample, column };
  }

  /** Takes the basis's newest vector out of every candidate. */
  deflate(newest: Block): void {
    if (this.#live.length === 0) return;
    const space = this.#space;
    const { top } = space;
    const targetParts = space.download(productOf(space, this.#targets.t, newest)).data;
    const parts = this.#responses.times(this.#basis.newestFunctional());
    space.top = top;

    const norms = this.#norms;
    const overlaps = this.#overlaps;
    for (let j = 0; j < parts.length; j++) norms[j] -= parts[j] * parts[j];
    for (let s = 0, at = 0; s < this.#targets.columns; s++) {
      for (let j = 0; j < parts.length; j++) overlaps[at++] -= targetParts[s] * parts[j];
    }
  }

  /** MATLAB scores Σ cos⁴ over the outputs. Divided by ‖v‖², this is its root, which ranks the same. */
  #strength(j: number): number {
    const inverses = this.#inverseEnergies;
    if (inverses.length === 1) return this.#overlaps[j] ** 2 * inverses[0];
    let sum = 0;
    for (let s = 0; s < inverses.length; s++)
      sum += (this.#overlaps[s * this.#norms.length + j] ** 2 * inverses[s]) ** 2;
    return Math.sqrt(sum);
  }

  /** How wrong a downdated ‖v‖² may be. One that has hardly fallen is as good as recomputing would make it. */
  #doubt(j: number): number {
    const computed = this.#computedNorms[j];
    return this.#norms[j] > computed / 4
      ? 0
      : 16 * Number.EPSILON * Math.sqrt(this.#originalNorms[j] * computed);
  }

  /** The candidates in doubt that might beat the best sure score, unless the winner is plain without them. */
  #doubtful(): number[] {
    const norms = this.#norms;
    let sure = 0;
    for (const j of this.#live) {
      const doubt = this.#doubt(j);
      if (norms[j] > doubt) sure = Math.max(sure, this.#strength(j) / (norms[j] + doubt));
    }
    const contenders = this.#live.filter(
      (j) => this.#strength(j) * TIED >= sure * (norms[j] - this.#doubt(j)),
    );
    if (contenders.length === 1 && norms[contenders[0]] > 2 * this.#doubt(contenders[0])) return [];
    return contenders.filter((j) => this.#doubt(j) > 0);
  }

  #recompute(samples: readonly number[]): void {
    const space = this.#space;
    const { top } = space;
    const vectors = this.#responses.columns(samples);
    this.#basis.deflate(vectors);
    const overlaps = productOf(space, vectors.t, this.#targets);
    squaredNorms(space, vectors).forEach((norm, i) => {
      const j = samples[i];
      this.#norms[j] = norm;
      this.#computedNorms[j] = this.#basis.isNoise(norm, this.#originalNorms[j]) ? 0 : norm;
      for (let s = 0; s < overlaps.columns; s++) {
        this.#overlaps[s * vectors.rows + j] = space.heap[overlaps.place(i, s)];
      }
    });
    space.top = top;
  }

  /** The place among the live candidates of the highest score, the first of equals. */
  #bestPlace(): number {
    const score = (j: number): number => this.#strength(j) / this.#norms[j] || 0;
    let best = 0;
    for (const j of this.#live) best = Math.max(best, score(j));
    return this.#live.findIndex((j) => score(j) * TIED >= best);
  }

  /** When only noise is left, MATLAB's choice is as good as random. This one spreads the centres out. */
  #leastCovered(): number {
    const coverage = this.#coverage;
    let least = 0;
    for (let j = 1; j < coverage.length; j++) if (coverage[j] < coverage[least]) least = j;
    return least;
  }
}
