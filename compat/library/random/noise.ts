/** White Gaussian noise of a given power. */

import { plus, times } from "../../language/operators/arithmetic.ts";
import { toChoice } from "../../language/options.ts";
import { toInteger, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toPlanar } from "../numeric/shapes.ts";
import { randn } from "./rand.ts";

function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 10);
}

/** An `m`×`n` matrix of white Gaussian noise whose power is `power` dBW. */
export function wgn(m: Value, n: Value, power: Value): Numeric {
  const deviation = Math.sqrt(fromDecibels(toNumber(power, "wgn: the power")));
  return times(deviation, randn(toInteger(m, "wgn: m", 1), toInteger(n, "wgn: n", 1)));
}

/**
 * `x` plus white Gaussian noise, `snr` dB below the signal's power. That is taken as 0 dBW, unless `power` gives it in
 * dBW or is `'measured'`.
 */
export function awgn(x: Value, snr: Value, power: Value = 0): Numeric {
  const signal = toPlanar(x, "awgn: x");
  if (isText(power)) toChoice(power, "awgn: a power given as text", ["measured"]);
  const watts = isText(power)
    ? signal.data.reduce((all, value) => all + value * value, 0) / signal.count
    : fromDecibels(toNumber(power, "awgn: the power"));
  const deviation = Math.sqrt(watts / fromDecibels(toNumber(snr, "awgn: snr")));
  return plus(signal, times(deviation, randn(signal.rows, signal.columns)));
}
