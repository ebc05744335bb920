/** The discrete wavelet transform of a vector. A signal is mirrored at its ends, which is MATLAB's default mode. */

import { minus, times } from "../../../language/operators/arithmetic.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { gt } from "../../../language/operators/relational.ts";
import { toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { mismatch, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { abs, sign } from "../elementwise/parts.ts";
import { max } from "../reductions/extremes.ts";
import { axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { sumOf } from "../reductions/sums.ts";
import { shapedLike, toVector } from "../shapes.ts";
import type { Wavelet } from "./wavelet-filters.ts";
import { analyse, synthesise, toWavelet } from "./wavelet-filters.ts";

export function toSignal(value: Value, subject: string): Matrix {
  const signal = toVector(value, subject);
  if (signal.count > 0) return signal;
  throw mismatch(subject, "a vector with at least one number", value);
}

/** No signal that fits into memory has anything left to halve after this many levels. */
const DEEPEST: number = 32;

/** `[approximation, detail] = dwt(x, wavelet)`: one level. The wavelet is `'haar'`, `'db1'` to `'db10'`, or `'sym2'` to `'sym10'`. */
export const dwt: Multiple<[x: Value, wavelet: Value], [Matrix, Matrix]> = multiple(
  "dwt",
  (_, x, wavelet) => {
    const [signal, { low, high }] = [toSignal(x, "dwt: x"), toWavelet(wavelet, "dwt")];
    return [shapedLike(signal, analyse(signal.data, low)), shapedLike(signal, analyse(signal.data, high))];
  },
);

/** Undoes `dwt`, giving `length` samples. Either part may be `[]`. */
export function idwt(approximation: Value, detail: Value, wavelet: Value, length?: Value): Matrix {
  const [a, d] = [toVector(approximation, "idwt: the approximation"), toVector(detail, "idwt: the detail")];
  if (a.count > 0 && d.count > 0 && a.count !== d.count)
    throw mismatch("idwt: the detail", `${a.count} long, as the approximation is`, detail);
  const { low, high } = toWavelet(wavelet, "idwt");
  const whole = 2 * Math.max(a.count, d.count) - low.length + 2;
  const count = toInteger(length ?? whole, "idwt: the length", 1);
  if (count !== whole && count !== whole - 1)
    throw mismatch("idwt: the length", `${whole - 1} or ${whole}`, length);
  return shapedLike(
    a.count > 0 ? a : d,
    synthesise(synthesise(new Float64Array(count), a.data, low), d.data, high),
  );
}

/**
 * `[C, L] = wavedec(x, levels, wavelet)`: the last approximation and then the details from coarse to fine, in one vector.
 * `L` has their lengths, and last that of `x`.
 * @gives same class; -
 */
export const wavedec: Multiple<[x: Value, levels: Value, wavelet: Value], [C: Matrix, L: Matrix]> = multiple(
  "wavedec",
  (_, x, levels, wavelet) => {
    const [signal, { low, high }] = [toSignal(x, "wavedec: x"), toWavelet(wavelet, "wavedec")];
    let parts = [signal.data];
    for (let k = toLevel(levels, "wavedec: the number of levels", 1, DEEPEST); k > 0; k--)
      parts = [analyse(parts[0], low), analyse(parts[0], high), ...parts.slice(1)];
    const lengths = [...parts.map(({ length }) => length), signal.count];
    return [shapedLike(signal, toMatrix(horzcat(...parts), "wavedec").data), shapedLike(signal, lengths)];
  },
);

export function toLevel(value: Value | undefined, subject: string, least: number, most: number): number {
  const level = toInteger(value, subject, least);
  if (level <= most) return level;
  throw mismatch(subject, `at most ${most}`, value);
}

/** What `wavedec` gives, taken apart. */
export class Decomposition {
  readonly all: Matrix;
  /** The last approximation, and the details from coarse to fine. */
  readonly parts: Float64Array[];
  readonly levels: number;
  readonly #lengths: Float64Array;

  constructor(caller: string, C: Value, L: Value) {
    this.all = toVector(C, `${caller}: C`);
    const lengths = toVector(L, `${caller}: L`).data;
    this.levels = lengths.length - 2;
    const isCount = (length: number): boolean =>
      Number.isInteger(length) && length > 0 && length <= 2 * this.all.count;
    if (this.levels < 1 || !lengths.every(isCount) || sumOf(lengths, 0, this.levels + 1) !== this.all.count)
      throw mismatch(`${caller}: L`, "the lengths that wavedec gave with C", L);
    this.#lengths = lengths;
    this.parts = Array.from(lengths.subarray(0, -1), (length, k) => {
      const start = sumOf(lengths, 0, k);
      return this.all.data.subarray(start, start + length);
    });
  }

  /** The approximation at a level, where 0 is the signal, from the parts that are `kept`. */
  rebuilt({ low, high }: Wavelet, level: number, kept: (part: number) => boolean = () => true): Matrix {
    let x = kept(0) ? this.parts[0] : new Float64Array(0);
    for (let k = 1; k <= this.levels - level; k++) {
      x = synthesise(new Float64Array(this.#lengths[k + 1]), x, low);
      if (kept(k)) synthesise(x, this.parts[k], high);
    }
    return shapedLike(this.all, x);
  }
}

/**
 * The signal that `wavedec`'s outputs stand for.
 * @gives same class
 */
export function waverec(C: Value, L: Value, wavelet: Value): Matrix {
  return new Decomposition("waverec", C, L).rebuilt(toWavelet(wavelet, "waverec"), 0);
}

/**
 * The coefficients of the approximation at a level, by default the last.
 * @gives same class
 */
export function appcoef(C: Value, L: Value, wavelet: Value, level?: Value): Matrix {
  const whole = new Decomposition("appcoef", C, L);
  return whole.rebuilt(
    toWavelet(wavelet, "appcoef"),
    toLevel(level ?? whole.levels, "appcoef: the level", 0, whole.levels),
  );
}

/** The coefficients of the detail at a level, by default the last; with several levels, an output for each. */
export const detcoef: Multiple<[C: Value, L: Value, levels?: Value], Matrix[]> = multiple(
  "detcoef",
  (count, C, L, wanted) => {
    const { all, parts, levels } = new Decomposition("detcoef", C, L);
    const chosen = toVector(wanted ?? levels, "detcoef: the levels").data;
    if (chosen.length !== Math.max(1, count))
      throw mismatch("detcoef: the levels", "one for each output", wanted);
    return Array.from(chosen, (level) =>
      shapedLike(all, parts[levels + 1 - toLevel(level, "detcoef: a level", 1, levels)]),
    );
  },
);

/**
 * The part of the signal that is its approximation (`'a'`) or its detail (`'d'`) at a level, by default the last.
 * @gives same class
 */
export function wrcoef(part: Value, C: Value, L: Value, wavelet: Value, level?: Value): Matrix {
  const isDetail = toChoice(part, "wrcoef: the part", ["a", "d"]) === "d";
  const whole = new Decomposition("wrcoef", C, L);
  const detail =
    whole.levels + 1 - toLevel(level ?? whole.levels, "wrcoef: the level", +isDetail, whole.levels);
  return whole.rebuilt(toWavelet(wavelet, "wrcoef"), 0, (k) => (isDetail ? k === detail : k < detail));
}

type Quarters = [approximation: Matrix, horizontal: Matrix, vertical: Matrix, diagonal: Matrix];

/** `[a, h, v, d] = dwt2(image, wavelet)`: `dwt` along both dimensions of a matrix. */
export const dwt2: Multiple<[image: Value, wavelet: Value], Quarters> = multiple(
  "dwt2",
  (_, image, wavelet): Quarters => {
    const { low, high } = toWavelet(wavelet, "dwt2");
    const halves = (x: Matrix, dimension: number): Matrix[] =>
      [low, high].map((taps) => {
        const length = (x.size[dimension] + taps.length - 1) >> 1;
        const data = mapLanes(axisOf(x, dimension), length, (lane, result) =>
          result.set(analyse(lane, taps)),
        );
        return Matrix.of(withLength(x.size, dimension, length), data);
      });
    const [[a, h], [v, d]] = halves(toMatrix(image, "dwt2: the image"), 1).map((half) => halves(half, 0));
    return [a, h, v, d];
  },
);

/** Sets to 0 what is no larger than a threshold (`'h'`), or also moves the rest that much towards 0 (`'s'`). */
export function wthresh(x: Value, rule: Value, threshold: Value): Numeric {
  const isSoft = toChoice(rule, "wthresh: the rule", ["s", "h"]) === "s";
  const size = abs(toMatrix(x, "wthresh: x"));
  return isSoft ? times(sign(x), max(minus(size, threshold), 0)) : times(x, gt(size, threshold));
}
