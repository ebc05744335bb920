/** Symbols as points of a constellation, and the counts of errors by which an equaliser is judged. */

import { tabulateComplex, toComplex } from "../../../language/complex/complex-array.ts";
import { broadcast, loopOf } from "../../../language/operators/broadcast.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
} from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { toSwitch } from "../switches.ts";

/** The point of each symbol, from 0. */
type Constellation = { re: number; im: number }[];

/** The symbol at each of `count` places in a line or a ring. In Gray's code, neighbours differ in one bit. */
function symbolsAlong(caller: string, count: number, order: Value): number[] {
  const isGray = toChoice(order, `${caller}: the order`, ["bin", "gray"]) === "gray";
  if (isGray && count & (count - 1)) throw mismatch(`${caller}: M, in Gray's order,`, "a power of 2", count);
  return Array.from({ length: count }, (_, place) => (isGray ? place ^ (place >> 1) : place));
}

/** Columns run from the left, and each from the top. */
function rectangle(caller: string, M: Value, args: Value[]): Constellation {
  const count = toInteger(M, `${caller}: M`, 2);
  if (![2, 4, 8, 16, 64, 256, 1024, 4096].includes(count))
    throw mismatch(`${caller}: M`, "2, 8 or a power of 4 up to 4096", M);
  const order = (args.length % 2 === 1 ? args.shift() : undefined) ?? "gray";
  const { UnitAveragePower = false } = parseOptions(caller, args, ["UnitAveragePower"]);
  const height = 2 ** Math.floor(Math.log2(count) / 2);
  const width = count / height;
  const power = toSwitch(UnitAveragePower, `${caller}: UnitAveragePower`)
    ? (width ** 2 + height ** 2 - 2) / 3
    : 1;
  const points: Constellation = [];
  for (const [j, high] of symbolsAlong(caller, width, order).entries())
    for (const [i, low] of symbolsAlong(caller, height, order).entries())
      points[high * height + low] = {
        re: (2 * j + 1 - width) / Math.sqrt(power),
        im: (height - 1 - 2 * i) / Math.sqrt(power),
      };
  return points;
}

function ring(caller: string, M: Value, phase: Value, order: Value): Constellation {
  const count = toInteger(M, `${caller}: M`, 2);
  const offset = countOf(phase) === 0 ? 0 : toNumber(phase, `${caller}: the phase`);
  const points: Constellation = [];
  for (const [place, symbol] of symbolsAlong(caller, count, order).entries()) {
    const angle = (2 * Math.PI * place) / count + offset;
    points[symbol] = { re: Math.cos(angle), im: Math.sin(angle) };
  }
  return points;
}

function modulate(caller: string, x: Value, points: Constellation): Numeric {
  const { size, data } = toMatrix(x, `${caller}: x`);
  return tabulateComplex(size, "double", (k) => {
    if (points[data[k]]) return points[data[k]];
    throw mismatch(`${caller}: each symbol`, `a whole number from 0 to ${points.length - 1}`, data[k]);
  });
}

function demodulate(caller: string, y: Value, points: Constellation): Numeric {
  const received = toComplex(y, `${caller}: y`);
  const symbols = received.re.data.map((_, k) => {
    const z = received.at(k);
    let [nearest, least] = [NaN, Infinity];
    for (let symbol = 0; symbol < points.length; symbol++) {
      const square = (z.re - points[symbol].re) ** 2 + (z.im - points[symbol].im) ** 2;
      if (square < least) [nearest, least] = [symbol, square];
    }
    return nearest;
  });
  return simplifyNumeric(Matrix.of(received.size, symbols));
}

/**
 * `qammod(x, M, order, 'UnitAveragePower', true)`: the points of the symbols `0` to `M - 1` on a rectangle of odd whole
 * numbers, in `'gray'` (the default) or `'bin'` order.
 * @gives complex
 */
export function qammod(x: Value, M: Value, ...options: Value[]): Numeric {
  return modulate("qammod", x, rectangle("qammod", M, options));
}

/**
 * The symbol of `qammod` that is nearest to each point.
 * @gives double
 */
export function qamdemod(y: Value, M: Value, ...options: Value[]): Numeric {
  return demodulate("qamdemod", y, rectangle("qamdemod", M, options));
}

/**
 * `pskmod(x, M, phase, order)`: the points of the symbols `0` to `M - 1` on the unit circle, in `'gray'` (the default) or
 * `'bin'` order.
 * @gives complex
 */
export function pskmod(x: Value, M: Value, phase: Value = 0, order: Value = "gray"): Numeric {
  return modulate("pskmod", x, ring("pskmod", M, phase, order));
}

/**
 * The symbol of `pskmod` that is nearest to each point.
 * @gives double
 */
export function pskdemod(y: Value, M: Value, phase: Value = 0, order: Value = "gray"): Numeric {
  return demodulate("pskdemod", y, ring("pskdemod", M, phase, order));
}

type Errors = [number: number, ratio: number, each: Numeric];

/** The errors between two arrays, out of `places` for each element. */
function tally(
  caller: string,
  x: Matrix,
  y: Matrix,
  places: number,
  count: (a: number, b: number) => number,
): Errors {
  if (!sameSize(x.size, y.size)) throw mismatch(`${caller}: y`, `${formatSize(x.size)}, as x is`, y);
  const each = toMatrix(broadcast(caller, x, y, loopOf(count)), caller);
  const total = each.data.reduce((sum, errors) => sum + errors, 0);
  return [total, total / (places * x.count), simplifyNumeric(each)];
}

/**
 * `[number, ratio, each] = symerr(x, y)`: how many elements differ between two arrays of one size.
 * @gives double
 */
export const symerr: Multiple<[x: Value, y: Value], Errors> = multiple("symerr", (_count, x, y) =>
  tally("symerr", toMatrix(x, "symerr: x"), toMatrix(y, "symerr: y"), 1, (a, b) => Number(a !== b)),
);

/**
 * `[number, ratio, each] = biterr(x, y, k)`: how many bits differ between two arrays of one size. Each element has `k`
 * bits, by default as many as the largest needs.
 * @gives double
 */
export const biterr: Multiple<[x: Value, y: Value, k?: Value], Errors> = multiple(
  "biterr",
  (_count, x, y, k) => {
    const [sent, received] = [toMatrix(x, "biterr: x"), toMatrix(y, "biterr: y")];
    let largest = 0;
    for (const { data } of [sent, received])
      for (const element of data) largest = Math.max(largest, toInteger(element, "biterr: each element", 0));
    const needed = largest.toString(2).length;
    return tally("biterr", sent, received, toInteger(k ?? needed, "biterr: k", needed), (a, b) => {
      let errors = 0;
      for (; a !== b; a = Math.floor(a / 2), b = Math.floor(b / 2)) errors += Math.abs((a % 2) - (b % 2));
      return errors;
    });
  },
);
