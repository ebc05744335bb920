/** Daubechies's orthogonal wavelets, and one step of their transform with mirrored ends. */

import { index } from "../../../language/indexing/read.ts";
import { minus, plus, power, times } from "../../../language/operators/arithmetic.ts";
import { vertcat } from "../../../language/operators/concatenate.ts";
import { mismatch, toText } from "../../../language/values/convert.ts";
import { sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { sort } from "../../arrays/sort.ts";
import { sqrt } from "../elementwise/exponential.ts";
import { abs, real } from "../elementwise/parts.ts";
import { nchoosek } from "../integers/combinations.ts";
import { poly, roots } from "../polynomials/algebra.ts";
import { sumOf } from "../reductions/sums.ts";
import { reflected } from "../shapes.ts";

/**
 * Each root of Daubechies's polynomial gives a zero of the filter inside the unit circle, or its reciprocal. `dbN` takes all
 * those inside. The symlets take the reciprocals where this has a 1, for the roots in the order of their real parts.
 */
const SYMLETS: Readonly<Record<string, string>> = {
  sym2: "0",
  sym3: "00",
  sym4: "011",
  sym5: "1100",
  sym6: "10011",
  sym7: "110000",
  sym8: "0110011",
  sym9: "00111100",
  sym10: "100110011",
};

const HIGHEST_ORDER: number = 10;

export interface Wavelet {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

function lowPass(order: number, reciprocals: string = ""): Float64Array {
  const terms = Array.from({ length: order }, (_, k) => Number(nchoosek(2 * order - 2 - k, order - 1)));
  const found = roots(terms);
  const centres = minus(1, times(2, index(found, sort.outputs(2, real(found))[1])));
  const pair = plus(centres, sqrt(minus(power(centres, 2), 1)));
  const powers = abs(pair).data.map((size, k) => (size < 1 === (reciprocals[k] === "1") ? -1 : 1));
  const zeros = vertcat(
    Matrix.column(new Float64Array(order).fill(-1)),
    power(pair, Matrix.of(sizeOf(pair), powers)),
  );
  const { data } = real(poly(zeros));
  const total = sumOf(data, 0, data.length);
  return data.map((tap) => (Math.SQRT2 * tap) / total);
}

const known: Map<string, Wavelet> = new Map();

/** The reconstruction filters of `'haar'`, `'db1'` to `'db10'` or `'sym2'` to `'sym10'`. */
export function toWavelet(value: Value | undefined, caller: string): Wavelet {
  const name = toText(value, `${caller}: the wavelet`).toLowerCase().replace("haar", "db1");
  const order = Number(/^db(\d+)$/.exec(name)?.[1] ?? (Object.hasOwn(SYMLETS, name) ? name.slice(3) : 0));
  if (order < 1 || order > HIGHEST_ORDER)
    throw mismatch(`${caller}: the wavelet`, "'haar', 'db1' to 'db10', or 'sym2' to 'sym10'", value);
  let wavelet = known.get(name);
  if (!wavelet) {
    const low = order === 1 ? Float64Array.of(Math.SQRT1_2, Math.SQRT1_2) : lowPass(order, SYMLETS[name]);
    wavelet = { low, high: low.toReversed().map((tap, k) => (k % 2 === 0 ? tap : -tap)) };
    known.set(name, wavelet);
  }
  return wavelet;
}

/** A signal's coefficients under one of a wavelet's filters: about half as many. */
export function analyse(x: Float64Array, taps: Float64Array): Float64Array {
  const result = new Float64Array((x.length + taps.length - 1) >> 1);
  for (let k = 0; k < result.length; k++) {
    const first = 2 * k + 2 - taps.length;
    for (let j = 0; j < taps.length; j++) result[k] += taps[j] * x[reflected(first + j, x.length)];
  }
  return result;
}

/** Adds to a signal what some coefficients under a filter stand for, and gives it. */
export function synthesise(x: Float64Array, coefficients: Float64Array, taps: Float64Array): Float64Array {
  for (let k = 0; k < coefficients.length; k++) {
    const first = 2 * k + 2 - taps.length;
    for (let j = Math.max(0, -first); j < taps.length && first + j < x.length; j++)
      x[first + j] += taps[j] * coefficients[k];
  }
  return x;
}
