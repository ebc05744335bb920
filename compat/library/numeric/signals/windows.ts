/** Windows that taper a stretch of signal, as columns. */

import { toChoice } from "../../../language/options.ts";
import { toInteger } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";

function raisedCosine(caller: string, n: Value, sampling: Value, level: number): Matrix {
  const length = toInteger(n, `${caller}: n`, 0);
  const isPeriodic = toChoice(sampling, `${caller}: the sampling`, ["symmetric", "periodic"]) === "periodic";
  const period = isPeriodic ? length : length - 1;
  const window = new Matrix(length, 1);
  for (let k = 0; k < length; k++)
    window.data[k] =
      length === 1 ? 1 : level - (1 - level) * Math.cos((2 * Math.PI * Math.min(k, period - k)) / period);
  return window;
}

/** Hamming's window of `n` points, `'symmetric'` (the default) or `'periodic'`. */
export function hamming(n: Value, sampling: Value = "symmetric"): Matrix {
  return raisedCosine("hamming", n, sampling, 0.54);
}

/** Hann's window of `n` points, `'symmetric'` (the default) or `'periodic'`. */
export function hann(n: Value, sampling: Value = "symmetric"): Matrix {
  return raisedCosine("hann", n, sampling, 0.5);
}

/** Hann's window without the zeros at its ends. */
export function hanning(n: Value): Matrix {
  return Matrix.column(hann(toInteger(n, "hanning: n", 0) + 2).data.subarray(1, -1));
}
