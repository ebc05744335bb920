const WORDS: number = 624;
const OFFSET: number = 397;

/** The number of entries in a saved state: the words, then how many of them have been used. */
const STATE_LENGTH: number = 625;

function twist(word: number, next: number, far: number): number {
  return far ^ (((word & 0x80000000) | (next & 0x7fffffff)) >>> 1) ^ (-(next & 1) & 0x9908b0df);
}

/** MT19937, the Mersenne Twister of Matsumoto and Nishimura (1998). */
export class Twister {
  readonly #words: Int32Array = new Int32Array(WORDS);
  #used: number = WORDS;

  /** Seed 0 stands for the algorithm's reference seed, 5489, as it does in MATLAB. */
  constructor(seed: number = 0) {
    const words = this.#words;
    words[0] = seed === 0 ? 5489 : seed;
    for (let i = 1; i < WORDS; i++) {
      words[i] = Math.imul(1812433253, words[i - 1] ^ (words[i - 1] >>> 30)) + i;
    }
  }

  /** The generator that `state` was saved from, or `undefined` if no generator has such a state. */
  static restore(state: Float64Array): Twister | undefined {
    const words = state.subarray(0, WORDS);
    const wellFormed = state.length === STATE_LENGTH && state.every((x) => x === x >>> 0);
    // The recurrence reads only the top bit of the first word, and never leaves a state of zeros.
    if (!wellFormed || state[WORDS] > WORDS || words.every((x, i) => x < (i === 0 ? 2 ** 31 : 1))) {
      return undefined;
    }
    const twister = new Twister();
    twister.#words.set(words);
    twister.#used = state[WORDS] | 0;
    return twister;
  }

  /** A copy of the state, as unsigned 32-bit numbers. */
  save(): Float64Array {
    return Float64Array.of(...new Uint32Array(this.#words.buffer), this.#used);
  }

  /** The next 32 bits, as a signed integer. */
  word(): number {
    if (this.#used === WORDS) this.#refill();
    let y = this.#words[this.#used++];
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return y ^ (y >>> 18);
  }

  /** A number strictly between 0 and 1, with 53 random bits. */
  uniform(): number {
    for (;;) {
      const bits = (this.word() >>> 5) * 2 ** 26 + (this.word() >>> 6);
      if (bits !== 0) return bits * 2 ** -53;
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

  #refill(): void {
    const words = this.#words;
    const wrap = WORDS - OFFSET;
    for (let i = 0; i < wrap; i++) words[i] = twist(words[i], words[i + 1], words[i + OFFSET]);
    for (let i = wrap; i < WORDS - 1; i++) words[i] = twist(words[i], words[i + 1], words[i - wrap]);
    words[WORDS - 1] = twist(words[WORDS - 1], words[0], words[OFFSET - 1]);
    this.#used = 0;
  }
}
