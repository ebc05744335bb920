import { arraysModule } from "../kernels/arrays.ts";
import { integersIn } from "../kernels/tiles.ts";
import { drawNormal } from "./normal.ts";
import { RandomSource } from "./source.ts";

const WORDS: number = 624;

/** The number of entries in a saved state: the words, then how many of them have been used. */
const STATE_LENGTH: number = 625;

/** A number from 0 to just below 1, made of the top 53 bits of two words. */
function fraction(high: number, low: number): number {
  return ((high >>> 5) * 2 ** 26 + (low >>> 6)) * 2 ** -53;
}

/** MT19937, the Mersenne Twister of Matsumoto and Nishimura (1998). */
export class Twister extends RandomSource {
  readonly #words: Int32Array = new Int32Array(WORDS);
  /** What each word of the state gives. */
  readonly #outputs: Int32Array = new Int32Array(WORDS);
  #used: number = WORDS;

  /** Seed 0 stands for the algorithm's reference seed, 5489, as it does in MATLAB. */
  constructor(seed: number = 0) {
    super();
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
    twister.#load(false);
    twister.#used = state[WORDS] | 0;
    return twister;
  }

  /** A copy of the state, as unsigned 32-bit numbers. */
  override save(): Float64Array {
    return Float64Array.of(...new Uint32Array(this.#words.buffer), this.#used);
  }

  /** The next 32 bits, as a signed integer. */
  word(): number {
    if (this.#used === WORDS) this.#load(true);
    return this.#outputs[this.#used++];
  }

  /** A number strictly between 0 and 1, with 53 random bits. */
  override uniform(): number {
    for (;;) {
      const draw = fraction(this.word(), this.word());
      if (draw !== 0) return draw;
    }
  }

  override normal(): number {
    return drawNormal(this);
  }

  override fill(target: Float64Array): Float64Array {
    const outputs = this.#outputs;
    for (let i = 0; i < target.length; ) {
      // While pairs of words last, the count stays in a register. `uniform` then sees to the refill.
      let used = this.#used;
      for (; used + 1 < WORDS && i < target.length; used += 2) {
        const draw = fraction(outputs[used], outputs[used + 1]);
        if (draw !== 0) target[i++] = draw;
      }
      this.#used = used;
      if (i < target.length) target[i++] = this.uniform();
    }
    return target;
  }

  /** Makes the outputs of the present state, or with `advance` moves on to the next state and makes those. */
  #load(advance: boolean): void {
    const { kernels, first, result } = arraysModule();
    const state = integersIn(first, WORDS);
    state.set(this.#words);
    if (advance) kernels.twist();
    kernels.temper();
    this.#words.set(state);
    this.#outputs.set(integersIn(result, WORDS));
    this.#used = 0;
  }
}
