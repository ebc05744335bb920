import { asInteger } from "../values/size.ts";

/** The subscript `first:step:last`, whose elements are never made. There are several, and all are valid indices. */
export class IndexRange {
  readonly first: number;
  readonly step: number;
  readonly count: number;

  constructor(first: number, step: number, count: number) {
    this.first = asInteger(first);
    this.step = asInteger(step);
    this.count = asInteger(count);
  }

  /** The largest index. */
  get extent(): number {
    return this.step < 0 ? this.first : this.first + (this.count - 1) * this.step;
  }

  /** Makes it a `Value` like any other row of numbers, for whatever does not index with it. */
  to2DArray(): number[][] {
    return [Array.from({ length: this.count }, (_, k) => this.first + k * this.step)];
  }
}
