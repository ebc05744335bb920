/** Windows that taper a stretch of signal, as columns. */

import { toChoice } from "../../../language/options.ts";
import { toInteger } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";

/** A sum of cosines, from the constant term up. */
function raisedCosine(caller: string, n: Value, sampling: Value, terms: readonly number[]): Matrix {
  const length = toInteger(n, `${caller}: n`, 0);
  const isPeriodic = toChoice(sampling, `${caller}: the sampling`, ["symmetric", "periodic"]) === "periodic";
  const period = isPeriodic ? length : length - 1;
  const window = new Matrix(length, 1);
  for (let k = 0; k < length; k++)
    window.data[k] =
      length === 1
        ? 1
        : terms.reduce(
            (total, term, j) => total + term * Math.cos((2 * Math.PI * j * Math.min(k, period - k)) / period),
            0,
          );
  return window;
}

/**
 * Hamming's window of `n` points, `'symmetric'` (the default) or `'periodic'`.
 * @gives double
 */
export function hamming(n: Value, sampling: Value = "symmetric"): Matrix {
  return raisedCosine("hamming", n, sampling, [0.54, -0.46]);
}

/**
 * Hann's window of `n` points, `'symmetric'` (the default) or `'periodic'`.
 * @gives double
 */
export function hann(n: Value, sampling: Value = "symmetric"): Matrix {
  return raisedCosine("hann", n, sampling, [0.5, -0.5]);
}

/**
 * Hann's window without the zeros at its ends.
 * @gives double
 */
export function hanning(n: Value): Matrix {
  return Matrix.column(hann(toInteger(n, "hanning: n", 0) + 2).data.subarray(1, -1));
}

/**
 * Blackman's window of `n` points, `'symmetric'` (the default) or `'periodic'`.
 * @gives double
 */
export function blackman(n: Value, sampling: Value = "symmetric"): Matrix {
  return raisedCosine("blackman", n, sampling, [0.42, -0.5, 0.08]);
}

/**
 * The window of `n` ones, which does not taper.
 * @gives double
 */
export function rectwin(n: Value): Matrix {
  return raisedCosine("rectwin", n, "symmetric", [1]);
}
