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
 * recomputed when its error bound overlaps the best candidate's.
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
  /** ‖v‖²: at first, when last computed in full, and now. The second is 0 once a candidate is no longer live. */
  readonly #originalNorms: Float64Array;
  readonly #computedNorms: Float64Array;
  readonly #norms: Float64Array;
  readonly #errorBounds: Float64Array;
  readonly #strengths: Float64Array;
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
    this.#errorBounds = new Float64Array(responses.order);
    this.#strengths = new Float64Array(responses.order);
    this.#coverage = new Float64Array(responses.order);
  }

  /** Chooses the next sample, and returns it with a new block that holds its column of G. */
  take(): { sample: number; column: Block } {
    const sample = this.#best() ?? this.#leastCovered();

    const column = this.#responses.columns([sample]);
    const responses = this.#space.heap.subarray(column.at, column.at + column.rows);
    const coverage = this.#coverage;
    for (let j = 0; j < coverage.length; j++) {
      if (responses[j] > coverage[j]) coverage[j] = responses[j];
      // The sample has nothing more to add, and nor has any repeat of it.
      if (responses[j] === 1 && this.#responses.samePoint(j, sample)) this.#computedNorms[j] = 0;
    }
    coverage[sample] = Infinity;
    return { sample, column };
  }

  /** Takes the basis's newest vector out of every candidate. */
  deflate(newest: Block): void {
    if (!this.#computedNorms.some((norm) => norm > 0)) return;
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

  /** MATLAB scores Σ cos⁴ over the outputs. Divided by ‖v‖², a strength is its root, which ranks the same. */
  #measureStrengths(): void {
    const strengths = this.#strengths.fill(0);
    const overlaps = this.#overlaps;
    const inverses = this.#inverseEnergies;
    for (let s = 0, at = 0; s < inverses.length; s++) {
      for (let j = 0; j < strengths.length; j++) strengths[j] += (overlaps[at++] ** 2 * inverses[s]) ** 2;
    }
    for (let j = 0; j < strengths.length; j++) strengths[j] = Math.sqrt(strengths[j]);
  }

  /** How wrong each downdated ‖v‖² may be. One that has hardly fallen is as good as recomputing would make it. */
  #measureErrorBounds(): void {
    const [errorBounds, norms, computed, original] = [
      this.#errorBounds,
      this.#norms,
      this.#computedNorms,
      this.#originalNorms,
    ];
    for (let j = 0; j < errorBounds.length; j++) {
      errorBounds[j] =
        norms[j] > computed[j] / 4 ? 0 : 16 * Number.EPSILON * Math.sqrt(original[j] * computed[j]);
    }
  }

  /** The live candidates that might have the highest score, in order. */
  #contenders(): number[] {
    this.#measureStrengths();
    this.#measureErrorBounds();
    const [strengths, norms, errorBounds, computed] = [
      this.#strengths,
      this.#norms,
      this.#errorBounds,
      this.#computedNorms,
    ];
    let sure = 0;
    for (let j = 0; j < norms.length; j++) {
      const isSure = computed[j] > 0 && norms[j] > errorBounds[j];
      if (isSure && strengths[j] > sure * (norms[j] + errorBounds[j]))
        sure = strengths[j] / (norms[j] + errorBounds[j]);
    }
    const contenders: number[] = [];
    for (let j = 0; j < norms.length; j++) {
      if (computed[j] > 0 && strengths[j] * TIED >= sure * (norms[j] - errorBounds[j])) contenders.push(j);
    }
    return contenders;
  }

  /** The live candidate with the highest score, the first of equals. */
  #best(): number | undefined {
    for (;;) {
      const contenders = this.#contenders();
      const [first] = contenders;
      const inexact = contenders.filter((j) => this.#errorBounds[j] > 0);
      if (
        inexact.length === 0 ||
        (contenders.length === 1 && this.#norms[first] > 2 * this.#errorBounds[first])
      )
        return first;
      for (let i = 0; i < inexact.length; i += BATCH) this.#recompute(inexact.slice(i, i + BATCH));
    }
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

  /** When only noise is left, MATLAB's choice is as good as random. This one spreads the centres out. */
  #leastCovered(): number {
    const coverage = this.#coverage;
    let least = 0;
    for (let j = 1; j < coverage.length; j++) if (coverage[j] < coverage[least]) least = j;
    return least;
  }
}
