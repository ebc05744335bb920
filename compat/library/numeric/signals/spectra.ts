/** Power spectra of real signals, and decibels. */

import { mismatch, toInteger, toNumber } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { planTransform } from "../../complex/dft.ts";
import type { Elementwise } from "../elementwise/unary.ts";
import { unary } from "../elementwise/unary.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";
import { toPlanar, toVector } from "../shapes.ts";
import { hamming, rectwin } from "./windows.ts";

export type Spectrum = [density: Matrix, frequencies: Matrix];

function given(value: Value | undefined): Value | undefined {
  return value === undefined || countOf(value) === 0 ? undefined : value;
}

function toSignals(caller: string, x: Value): Matrix {
  const signals = toPlanar(x, `${caller}: x`);
  return signals.rows === 1 ? Matrix.column(signals.data) : signals;
}

/** The one-sided density of each column, as the mean over windowed segments. `rest` is `nfft, fs`. */
function averaged(
  caller: string,
  signals: Matrix,
  window: Float64Array,
  overlap: number,
  rest: readonly Value[],
): Spectrum {
  const [nfft, fs, extra] = rest;
  if (extra !== undefined) throw mismatch(`${caller}: the argument after the sample rate`, "left out", extra);
  const { length } = window;
  if (length === 0 || length > signals.rows || overlap >= length)
    throw mismatch(
      `${caller}: the window's length`,
      `above the overlap, ${overlap}, and at most the signal's, ${signals.rows}`,
      length,
    );
  const points = toInteger(
    given(nfft) ?? Math.max(256, 2 ** Math.ceil(Math.log2(length))),
    `${caller}: nfft`,
    1,
  );
  const rate = fs === undefined ? 2 * Math.PI : toNumber(given(fs) ?? 1, `${caller}: the sample rate`);
  const segments = Math.floor((signals.rows - overlap) / (length - overlap));
  const scale = 1 / (rate * segments * window.reduce((total, weight) => total + weight * weight, 0));
  const transform = planTransform(points);
  const segment = new Float64Array(2 * points);
  const count = (points >> 1) + 1;
  const data = mapLanes(axisOf(signals, 0), count, (signal, density) => {
    for (let s = 0, start = 0; s < segments; s++, start += length - overlap) {
      segment.fill(0);
      // A segment that is longer than the transform is wrapped around it.
      for (let i = 0; i < length; i++) segment[2 * (i % points)] += window[i] * signal[start + i];
      const z = transform(segment);
      for (let k = 0; k < count; k++)
        density[k] += (k === 0 || 2 * k === points ? 1 : 2) * scale * (z[2 * k] ** 2 + z[2 * k + 1] ** 2);
    }
  });
  return [
    new Matrix(count, signals.columns, data),
    Matrix.column(Float64Array.from({ length: count }, (_, k) => (k * rate) / points)),
  ];
}

export function welchSpectrum(x: Value, [window, overlap, ...rest]: readonly Value[]): Spectrum {
  const signals = toSignals("pwelch", x);
  const shared = given(overlap) === undefined ? undefined : toInteger(overlap, "pwelch: the overlap", 0);
  const eighth = Math.floor(shared === undefined ? signals.rows / 4.5 : (signals.rows + 7 * shared) / 8);
  const chosen = toVector(given(window) ?? eighth, "pwelch: the window");
  const { data } = chosen.count === 1 ? hamming(chosen) : chosen;
  return averaged("pwelch", signals, data, shared ?? data.length >> 1, rest);
}

export function wholeSpectrum(x: Value, [window, ...rest]: readonly Value[]): Spectrum {
  const signals = toSignals("periodogram", x);
  const { data } = toVector(given(window) ?? rectwin(signals.rows), "periodogram: the window");
  if (data.length !== signals.rows)
    throw mismatch("periodogram: the window", `${signals.rows} long, as x is`, window);
  return averaged("periodogram", signals, data, 0, rest);
}

/** A power in decibels. */
export const pow2db: Elementwise = unary("pow2db", (x) => 10 * Math.log10(x));

/** The power that decibels stand for. */
export const db2pow: Elementwise = unary("db2pow", (x) => 10 ** (x / 10));

/** A magnitude in decibels. */
export const mag2db: Elementwise = unary("mag2db", (x) => 20 * Math.log10(x));

/** The magnitude that decibels stand for. */
export const db2mag: Elementwise = unary("db2mag", (x) => 10 ** (x / 20));

/**
 * Adds whole turns to angles along a vector or a dimension, so that none is further than `jump` (π) from the one before.
 * @gives same class
 */
export function unwrap(angles: Value, jump: Value = [], dim?: Value): Matrix {
  const source = toFloats(angles, "unwrap: the angles");
  const limit = Math.max(Math.PI, toNumber(given(jump) ?? 0, "unwrap: the jump"));
  const axis = axisOf(source, chooseAxis(source.size, dim, "unwrap"));
  const data = mapLanes(axis, axis.length, (lane, result) => {
    let [turns, previous] = [0, NaN];
    lane.forEach((angle, k) => {
      const step = Number.isFinite(angle) ? angle - previous : NaN;
      if (Math.abs(step) >= limit) turns -= Math.sign(step) * Math.ceil(Math.abs(step) / (2 * Math.PI) - 0.5);
      if (Number.isFinite(angle)) previous = angle;
      result[k] = angle + 2 * Math.PI * turns;
    });
  });
  return resultOf(source.size, data, floatClass(source));
}
