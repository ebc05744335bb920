import { mismatch, toNumber } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { mod } from "../elementwise/division.ts";
import { type Elementwise, unary } from "../elementwise/unary.ts";

const TURN: number = 2 * Math.PI;

/** `sin(pi * x) / (pi * x)`, and 1 at 0. */
export const sinc: Elementwise = unary("sinc", (x) => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x)));

/** The unit step: 0 below zero, 0.5 at zero and 1 above. */
export const heaviside: Elementwise = unary("heaviside", (x) => (Math.sign(x) + 1) / 2);

/** A test function with peaks near 0.3 and 0.9. */
export const humps: Elementwise = unary(
  "humps",
  (x) => 1 / ((x - 0.3) ** 2 + 0.01) + 1 / ((x - 0.9) ** 2 + 0.04) - 6,
);

/**
 * A square wave of period `2 * pi` that is 1 for the first `duty` per cent (by default 50), then -1.
 * @gives same class
 */
export function square(t: number, duty?: Value): number;
export function square(t: Matrix, duty?: Value): Matrix;
export function square(t: Value, duty?: Value): Numeric;
export function square(t: Value, duty: Value = 50): Numeric {
  const fall = (TURN * toNumber(duty, "square: the duty cycle")) / 100;
  return unary("square", (time) => (mod(time, TURN) < fall ? 1 : -1))(t);
}

/**
 * A wave of period `2 * pi` that rises from -1 to 1 for the fraction `width` of it (by default 1), then falls.
 * @gives same class
 */
export function sawtooth(t: number, width?: Value): number;
export function sawtooth(t: Matrix, width?: Value): Matrix;
export function sawtooth(t: Value, width?: Value): Numeric;
export function sawtooth(t: Value, width: Value = 1): Numeric {
  const rise = toNumber(width, "sawtooth: the width");
  if (!(rise >= 0 && rise <= 1)) throw mismatch("sawtooth: the width", "between 0 and 1", width);
  return unary("sawtooth", (time) => {
    const phase = mod(time, TURN) / TURN;
    return phase < rise || rise === 1 ? (2 * phase) / rise - 1 : 1 - (2 * (phase - rise)) / (1 - rise);
  })(t);
}
