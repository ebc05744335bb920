import { indicesBelow } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { squaredNorm, squaredNorms } from "./norms.ts";
import type { Reflections } from "./qr.ts";
import { PANEL, Reflectors } from "./reflectors.ts";

/** A squared norm that has fallen by this factor since it was computed has lost half of its digits. */
const CANCELLED: number = 2 ** -26;
/** Squared norms that agree to this factor are tied, as they would be without rounding. */
const TIED: number = 1 + 2 ** -46;
/** The fewest columns that join the candidates at one time. */
const FEWEST_ADMITTED: number = 32;

export interface PivotedQr {
  /** The number of pivots above the tolerance. Only that many rows of R are computed. */
  readonly rank: number;
  readonly tolerance: number;
  readonly q: Reflections;
  /** The original number of each column of R. */
  readonly order: Int32Array;
}

/** Which column stands in each place, and the other way round. */
class Arrangement {
  readonly columns: Int32Array;
  readonly places: Int32Array;

  constructor(count: number) {
    this.columns = indicesBelow(count);
    this.places = indicesBelow(count);
  }

  /** Exchanges `column` with the one that stands in `place`. */
  move(column: number, place: number): void {
    const displaced = this.columns[place];
    this.columns[this.places[column]] = displaced;
    this.places[displaced] = this.places[column];
    this.columns[place] = column;
    this.places[column] = place;
  }
}

/**
 * Householder QR with column pivoting. Reflections only shorten what is left of a column, so one that was
 * shorter at the panel's start than another is now cannot be the pivot. Only the candidates are therefore
 * followed step by step; the rest wait for the panel's end, and the pivots are still those of the plain method.
 */
class Factorization {
  /** The columns in memory: the pivots, then the candidates, then those that wait. */
  readonly stored: Arrangement;
  /** Where LAPACK would have them, which decides ties. */
  readonly #nominal: Arrangement;
  readonly #space: Workspace;
  readonly #a: Block;
  readonly #panel: Reflectors;
  /** The squared norm of what is left of each column, and its value when last computed in full. */
  readonly #norms: Float64Array;
  readonly #computedNorms: Float64Array;
  /** The squared norms of the columns that wait, in ascending order. */
  #waiting: Float64Array = new Float64Array(0);
  #cancelled: boolean = true;

  constructor(space: Workspace, a: Block, unknowns: number) {
    this.stored = new Arrangement(unknowns);
    this.#nominal = new Arrangement(unknowns);
    this.#space = space;
    this.#a = a;
    this.#panel = new Reflectors(space, a);
    this.#norms = new Float64Array(unknowns);
    this.#computedNorms = new Float64Array(unknowns);
    this.#openPanel();
  }

  get #candidatesEnd(): number {
    return this.#norms.length - this.#waiting.length;
  }

  /** Moves the longest remaining column into the next place, and returns its norm. */
  choosePivot(): number {
    const norms = this.#norms;
    let longest = this.#longestCandidate();
    while (this.#cancelled || (this.#waiting.at(-1) ?? -1) * TIED >= longest) {
      if (this.#cancelled) this.#nextPanel();
      this.#admit(longest);
      longest = this.#longestCandidate();
    }

    const k = this.#panel.end;
    const { places } = this.#nominal;
    let pivot = -1;
    for (let j = k; j < this.#candidatesEnd; j++) {
      const column = this.stored.columns[j];
      if (!(norms[column] * TIED < longest) && (pivot < 0 || places[column] < places[pivot])) pivot = column;
    }
    this.#nominal.move(pivot, k);
    this.#bringForward(k, [this.stored.places[pivot]]);
    this.#panel.apply(k, k + 1);
    return Math.sqrt(squaredNorm(this.#space, this.#a.part(k, this.#a.rows, k, k + 1)));
  }

  /** Reflects the pivot column onto the diagonal, and returns the reflection's τ. */
  reflect(): number {
    const panel = this.#panel;
    const tau = panel.add();
    this.#catchUp(panel.end, this.#candidatesEnd, panel.count - 1);
    if (panel.count === PANEL) this.#nextPanel();
    return tau;
  }

  /** Completes the rows of R so far, and brings the columns from `left` on wholly up to date. */
  closePanel(left: number): void {
    this.#catchUp(this.#candidatesEnd, this.#a.columns, 0);
    this.#panel.apply(left, this.#a.columns);
  }

  #nextPanel(): void {
    const panel = this.#panel;
    this.closePanel(panel.end);
    panel.start = panel.end;
    panel.count = 0;
    this.#openPanel();
    reportProgress(1 - (1 - panel.start / Math.min(this.#a.rows, this.#norms.length)) ** 3);
  }

  #openPanel(): void {
    const norms = this.#norms;
    const { start } = this.#panel;
    const { columns } = this.stored;
    if (this.#cancelled) {
      const fresh = squaredNorms(this.#space, this.#a.part(start, this.#a.rows, start, norms.length));
      for (let j = start; j < norms.length; j++) norms[columns[j]] = fresh[j - start];
      this.#computedNorms.set(norms);
    }
    this.#cancelled = false;
    this.#waiting = new Float64Array(columns.subarray(start)).map((column) => norms[column]).sort();
  }

  #longestCandidate(): number {
    const { columns } = this.stored;
    let longest = 0;
    for (let j = this.#panel.end, end = this.#candidatesEnd; j < end; j++) {
      if (this.#norms[columns[j]] > longest) longest = this.#norms[columns[j]];
    }
    return longest;
  }

  /** Makes candidates of the longest columns that wait, given the longest candidate's norm. Equal ones join together, so that they round alike. */
  #admit(longest: number): void {
    const waiting = this.#waiting;
    const first = this.#candidatesEnd;
    let staying = waiting.length - Math.max(FEWEST_ADMITTED, (first - this.#panel.end) >> 1);
    while (staying > 0 && waiting[staying - 1] === waiting[staying]) staying--;
    // Moving a column costs several steps' work on it, so when most may be needed, all join where they stand.
    const mostAreLonger = longest > 0 && longest < waiting[waiting.length >> 1];
    if (staying < FEWEST_ADMITTED || mostAreLonger) staying = 0;
    else {
      const { columns } = this.stored;
      const places: number[] = [];
      for (let j = first; j < columns.length; j++)
        if (!(this.#norms[columns[j]] < waiting[staying])) places.push(j);
      this.#bringForward(first, places);
    }
    this.#waiting = waiting.subarray(0, staying);
    this.#catchUp(first, this.#candidatesEnd, 0);
  }

  /** Moves the columns in `places`, which ascend, to the places from `first` on. */
  #bringForward(first: number, places: readonly number[]): void {
    this.#panel.swap(first, places);
    for (const [i, place] of places.entries()) this.stored.move(this.stored.columns[place], first + i);
  }

  /** Gives columns the reflections after the first `seen`, and takes their new entries of R from their norms. */
  #catchUp(left: number, right: number, seen: number): void {
    const { start, count } = this.#panel;
    if (seen === count) return;
    this.#panel.catchUp(left, right, seen);
    const { heap } = this.#space;
    const norms = this.#norms;
    for (let j = left; j < Math.min(right, norms.length); j++) {
      const column = this.stored.columns[j];
      if (norms[column] === 0) continue;
      for (let i = seen, at = this.#a.place(start, j); i < count; i++) norms[column] -= heap[at + i] ** 2;
      if (norms[column] <= CANCELLED * this.#computedNorms[column]) this.#cancelled = true;
    }
  }
}

/**
 * Factors the first `unknowns` columns of a column-major block in place, as `factorQr` does, and stops when no column is
 * longer than the tolerance, which is a function of the longest at the start. The columns after them are right-hand
 * sides, which become Qᵀ·B. Squares of entries must not overflow.
 */
export function factorPivotedQr(
  space: Workspace,
  a: Block,
  unknowns: number,
  toleranceFor: (longest: number) => number,
): PivotedQr {
  const steps = Math.min(a.rows, unknowns);
  const taus = space.allocate(steps);
  const factorization = new Factorization(space, a, unknowns);
  let tolerance = 0;
  let rank = 0;
  for (; rank < steps; rank++) {
    const norm = factorization.choosePivot();
    if (rank === 0) tolerance = toleranceFor(norm);
    if (norm <= tolerance) break;
    const tau = factorization.reflect();
    space.heap[taus + rank] = tau;
  }
  factorization.closePanel(unknowns);
  return {
    rank,
    tolerance,
    q: { vectors: a.columnRange(0, rank), taus },
    order: factorization.stored.columns,
  };
}
