/** The generators of MATLAB 4 and 5, which scripts still choose with `rand('seed', s)` and `rand('state', s)`. */
import { RandomSource } from "./source.ts";

/** Marsaglia's 32-bit xorshift. */
function xorshift(word: number): number {
  word ^= word << 13;
  word ^= word >>> 17;
  return word ^ (word << 5);
}

const MODULUS: number = 2 ** 31 - 1;

/** Exchanges the lowest 15 bits with the 15 above bit 15. It turns a seed into a state, and the state back. */
function swapHalves(word: number): number {
  return ((word & 0x7fff) << 16) + (word & 0x8000) + (word >>> 16);
}

/** The congruential generator of Park and Miller (1988), with the multiplier 16807. */
export class Congruential extends RandomSource {
  #state: number;

  constructor(seed: number) {
    super();
    this.#state = Math.min(swapHalves(seed), MODULUS - 1) || 1144108930;
  }

  override uniform(): number {
    this.#state = (16807 * this.#state) % MODULUS;
    return this.#state / MODULUS;
  }

  /** The seed from which a new generator goes on in the same way. */
  override save(): Float64Array {
    return Float64Array.of(swapHalves(this.#state));
  }
}

const LAGS: number = 32;
const ULP: number = 2 ** -53;

/** The subtract-with-borrow generator of Marsaglia and Zaman (1991), with its fraction bits masked by an xorshift. */
export class SubtractWithBorrow extends RandomSource {
  readonly #numbers: Float64Array = new Float64Array(LAGS);
  readonly #bits: DataView = new DataView(new ArrayBuffer(8));
  #borrow: number = 0;
  #position: number = 0;
  #mask: number;

  constructor(seed: number) {
    super();
    this.#mask = seed | 0 || 1 << 31;
    for (let i = 0, word = this.#mask; i < LAGS; i++) {
      for (let weight = 0.5; weight >= ULP; weight /= 2) {
        word = xorshift(word);
        this.#numbers[i] += weight * ((word >>> 19) & 1);
      }
    }
  }

  /** The generator that `state` was saved from, or `undefined` if no generator has such a state. */
  static restore(state: Float64Array): SubtractWithBorrow | undefined {
    const [borrow, position, mask] = state.subarray(LAGS).map((x) => x / ULP);
    const wellFormed = state.length === LAGS + 3 && state.every((x) => x >= 0 && x < 1);
    if (!wellFormed || borrow > 1 || position !== (position & (LAGS - 1)) || (mask | 0) === 0)
      return undefined;
    const generator = new SubtractWithBorrow(mask);
    generator.#numbers.set(state.subarray(0, LAGS));
    generator.#borrow = borrow * ULP;
    generator.#position = position;
    return generator;
  }

  override uniform(): number {
    const [numbers, bits, i] = [this.#numbers, this.#bits, this.#position];
    const difference = numbers[(i + 20) % LAGS] - numbers[(i + 5) % LAGS] - this.#borrow;
    this.#borrow = difference < 0 ? ULP : 0;
    numbers[i] = difference < 0 ? difference + 1 : difference;
    this.#position = (i + 1) % LAGS;

    bits.setFloat64(0, numbers[i]);
    bits.setInt32(4, bits.getInt32(4) ^ this.#mask);
    this.#mask = xorshift(this.#mask);
    bits.setInt32(0, bits.getInt32(0) ^ (this.#mask & 0xfffff));
    return bits.getFloat64(0);
  }

  override save(): Float64Array {
    return Float64Array.of(...this.#numbers, this.#borrow, this.#position * ULP, (this.#mask >>> 0) * ULP);
  }
}

const STRIPS: number = 64;
const TAIL: number = 2.776994;
const STRIP_AREA: number = 0.01958303;

function density(x: number): number {
  return Math.exp(-0.5 * x * x);
}

/** The right edges of strips of equal area, from the peak down, to the seven decimals that were published. */
function stripEdges(): Float64Array {
  const edges = new Float64Array(STRIPS + 1).fill(2.7769942);
  for (let i = STRIPS - 4, x = 2.77699427; i >= 0; i--) {
    x = Math.sqrt(-2 * Math.log(density(x) + Math.sqrt(Math.PI / 2) / STRIPS / x));
    edges[i] = Math.round(x * 1e7) / 1e7;
  }
  return edges;
}

/** The sum of a congruential generator and an xorshift, with the first ziggurat of Marsaglia and Tsang (1984). */
export class ShiftAndCongruential extends RandomSource {
  readonly #edges: Float64Array = stripEdges();
  #congruential: number;
  #shifted: number;

  constructor(seed: number, congruential: number = 362436069) {
    super();
    this.#congruential = congruential | 0;
    this.#shifted = seed | 0 || 521288629;
  }

  override uniform(): number {
    return 0.5 + this.#word() * 2 ** -32 || this.uniform();
  }

  override normal(): number {
    const word = this.#word();
    const strip = word & (STRIPS - 1);
    const [inner, outer] = [this.#edges[strip], this.#edges[strip + 1]];
    const z = word * 2 ** -31 * outer;
    if (Math.abs(z) <= inner) return z;

    // The point (x, y) lies in the strip's outer corner. What is above the curve there is folded into the peak.
    const x = (Math.abs(z) - inner) / (outer - inner);
    const y = this.uniform();
    if (x + y <= 0.9689279) return z;
    const inPeak = 0.4878992 - 0.4878992 * x;
    if (x + y > 1.301198 || y > 12.67706 - 12.37586 * density(inPeak)) return Math.sign(z) * inPeak;
    if (density(outer) + (y * STRIP_AREA) / outer <= density(z)) return z;
    for (;;) {
      const excess = -Math.log(this.uniform()) / TAIL;
      if (-2 * Math.log(this.uniform()) > excess * excess) return Math.sign(z) * (TAIL + excess);
    }
  }

  override save(): Float64Array {
    return Float64Array.of(this.#congruential >>> 0, this.#shifted >>> 0);
  }

  #word(): number {
    this.#congruential = (Math.imul(69069, this.#congruential) + 1234567) | 0;
    this.#shifted = xorshift(this.#shifted);
    return (this.#congruential + this.#shifted) | 0;
  }
}
