/** The share of a run's time that may go into reporting on it, once the allowance is spent. */
const SHARE: number = 0.1;

interface Limits {
  /** This many reports may come at once, and one more for each `interval` milliseconds of the run. */
  readonly burst: number;
  readonly interval: number;
  /** The milliseconds that reports may take before they are held to their share. */
  readonly allowance: number;
}

/**
 * Lets reports through as they come, but a flood only now and then, so that the page stays free to answer Stop.
 * It counts time itself, as no timer fires while a script runs.
 */
export class Pace {
  readonly #limits: Limits;
  readonly #start: number = performance.now();
  #count: number = 0;
  #spent: number = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Calls `report`, unless the limits have been reached. */
  attempt(report: () => void): void {
    const { burst, interval, allowance } = this.#limits;
    const now = performance.now();
    const elapsed = now - this.#start;
    if (this.#count >= burst + elapsed / interval || this.#spent > allowance + SHARE * elapsed) return;
    this.#count++;
    report();
    this.#spent += performance.now() - now;
  }
}
