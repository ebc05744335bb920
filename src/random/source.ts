/** A generator of random numbers. Each kind defines how it makes uniform and normal ones. */
export abstract class RandomSource {
  /** A number strictly between 0 and 1. */
  abstract uniform(): number;

  /** A copy of the state. */
  abstract save(): Float64Array;

  /** A number with mean 0 and variance 1, by Marsaglia's polar method unless the generator has one of its own. */
  normal(): number {
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square <= 1) return x * Math.sqrt((-2 * Math.log(square)) / square);
    }
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(count * this.uniform());
  }

  /** Fills `target` with uniform numbers, and returns it. */
  fill(target: Float64Array): Float64Array {
    for (let i = 0; i < target.length; i++) target[i] = this.uniform();
    return target;
  }

  /** Fills `target` with normal numbers, and returns it. */
  fillNormal(target: Float64Array): Float64Array {
    for (let i = 0; i < target.length; i++) target[i] = this.normal();
    return target;
  }
}
