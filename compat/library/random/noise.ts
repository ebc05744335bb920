/** White Gaussian noise of a given power. */

import { plus, times } from "../../language/operators/arithmetic.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger, toNumber, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toPlanar } from "../numeric/shapes.ts";
import { randn } from "./rand.ts";
import { RandomStream } from "./rand-stream.ts";

function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 10);
}

/** A power or a ratio in watts. A unit that ends `args` is taken off, and decibels are the default. */
function readUnit(caller: string, args: Value[], units: readonly string[]): (power: Value) => number {
  const isUnit = isText(args.at(-1)) && !/^m/i.test(toText(args.at(-1), caller));
  const unit = isUnit ? toChoice(args.pop(), `${caller}: the unit`, units) : units[0];
  return (power) => {
    const number = toNumber(power, `${caller}: a power`);
    return unit === "linear" ? number : fromDecibels(number - (unit === "dBm" ? 30 : 0));
  };
}

function noise(caller: string, size: Size, watts: number, [source, extra]: readonly Value[]): Matrix {
  if (extra !== undefined || !(source === undefined || source instanceof RandomStream))
    throw mismatch(`${caller}: the argument before the unit`, "a RandStream", extra ?? source);
  return times(Math.sqrt(watts), source ? randn(source, size) : randn(size));
}

/**
 * `wgn(m, n, power, ohms, stream, unit)`: a matrix of white Gaussian noise. The unit is `'dBW'` (the default), `'dBm'`
 * or `'linear'`.
 */
export function wgn(m: Value, n: Value, power: Value, ...rest: Value[]): Numeric {
  const watts = readUnit("wgn", rest, ["dBW", "dBm", "linear"])(power);
  const size = [toInteger(m, "wgn: m", 1), toInteger(n, "wgn: n", 1)];
  return noise("wgn", size, watts * toNumber(rest[0] ?? 1, "wgn: the impedance"), rest.slice(1));
}

/**
 * `awgn(x, snr, power, stream, unit)`: `x` plus white Gaussian noise, `snr` below the signal's power. That is taken as
 * 1 W, unless `power` gives it or is `'measured'`. The unit of both is `'dB'` (the default) or `'linear'`.
 * @gives same class
 */
export function awgn(x: Value, snr: Value, ...rest: Value[]): Numeric {
  const signal = toPlanar(x, "awgn: x");
  const inWatts = readUnit("awgn", rest, ["dB", "linear"]);
  const [power, ...source] = rest;
  const isMeasured = isText(power) && toChoice(power, "awgn: a power given as text", ["measured"]);
  const given = power === undefined || isMeasured ? 1 : inWatts(power);
  const watts = isMeasured
    ? signal.data.reduce((all, value) => all + value * value, 0) / signal.count
    : given;
  return plus(signal, noise("awgn", signal.size, watts / inWatts(snr), source));
}
