/** The subscript `first:last`, whose elements are never made. Both ends are valid indices, in that order. */
export class IndexRange {
  readonly first: number;
  readonly count: number;

  constructor(first: number, last: number) {
    this.first = first;
    this.count = last - first + 1;
  }

  /** Makes it a `Value` like any other row of numbers, for whatever does not index with it. */
  to2DArray(): number[][] {
    return [Array.from({ length: this.count }, (_, k) => this.first + k)];
  }
}
