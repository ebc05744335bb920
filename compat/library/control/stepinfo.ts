import { isTrue } from "../../language/control.ts";
import { colon } from "../../language/operators/colon.ts";
import { lt } from "../../language/operators/relational.ts";
import { parseOptions } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { abs, real } from "../numeric/elementwise/parts.ts";
import { all } from "../numeric/reductions/logical.ts";
import { toVector } from "../numeric/shapes.ts";
import { LinearSystem } from "./linear-system.ts";
import { dcgain, pole } from "./models.ts";
import { stepResponse } from "./responses.ts";

/** The measures of a step response. Times are interpolated between samples. */
export interface StepInfo extends Struct {
  RiseTime: number;
  TransientTime: number;
  SettlingTime: number;
  SettlingMin: number;
  SettlingMax: number;
  Overshoot: number;
  Undershoot: number;
  Peak: number;
  PeakTime: number;
}

/** The samples of a continuous system's response. */
const SAMPLES: number = 20_000;

type Response = [y: Float64Array, t: Float64Array, final: number, initial: number];

function ofSystem(system: LinearSystem): Response {
  const end = 2 * (stepResponse(system)[1].data.at(-1) ?? 0);
  const spacing = end / SAMPLES;
  const { Ts, InputDelay } = system;
  const step = Math.abs(Ts) || (InputDelay > 0 ? InputDelay / Math.ceil(InputDelay / spacing) : spacing);
  const [y, t] = stepResponse(system, colon(0, step, end));
  const isStable = isTrue(all(Ts === 0 ? lt(real(pole(system)), 0) : lt(abs(pole(system)), 1)));
  return [y.data, t.data, isStable ? dcgain(system) : NaN, 0];
}

function ofSamples(samples: Value, times?: Value, final?: Value, initial: Value = 0): Response {
  const y = toVector(samples, "stepinfo: y").data;
  const t = times === undefined ? y.map((_, k) => k + 1) : toVector(times, "stepinfo: t").data;
  if (t.length !== y.length || y.length < 2)
    throw mismatch("stepinfo: t", "a time for each of two or more samples", times);
  return [
    y,
    t,
    toNumber(final ?? y[y.length - 1], "stepinfo: the final value"),
    toNumber(initial, "stepinfo: the initial value"),
  ];
}

/**
 * The rise time, settling time, overshoot and peak of a step response: `stepinfo(system)` or `stepinfo(y, t, final, initial)`.
 * Options: `'SettlingTimeThreshold'` (0.02) and `'RiseTimeLimits'` (`[0.1 0.9]`). They are defined as from R2021b.
 */
export function stepinfo(first: Value, ...rest: Value[]): StepInfo {
  const given =
    first instanceof LinearSystem ? [] : rest.splice(0, rest.some(isText) ? rest.findIndex(isText) : 3);
  const options = parseOptions("stepinfo", rest, ["SettlingTimeThreshold", "RiseTimeLimits"]);
  const threshold = toNumber(options.SettlingTimeThreshold ?? 0.02, "stepinfo: SettlingTimeThreshold");
  const [low, high] = toVector(options.RiseTimeLimits ?? [0.1, 0.9], "stepinfo: RiseTimeLimits").data;
  const [y, t, final, initial] = first instanceof LinearSystem ? ofSystem(first) : ofSamples(first, ...given);

  const progress = y.map((value) => (value - initial) / (final - initial));
  const errors = progress.map((value) => Math.abs(value - 1));
  const extreme = (values: Float64Array, pick: (a: number, b: number) => number): number =>
    values.length > 0 ? values.reduce((a, b) => pick(a, b)) : NaN;
  /** When the progress passes a level, between sample `k` and the one before. */
  const timeAt = (k: number, level: number): number =>
    k <= 0
      ? (t[k] ?? NaN)
      : t[k] - ((t[k] - t[k - 1]) * (progress[k] - level)) / (progress[k] - progress[k - 1]);
  const reaching = (level: number): number => progress.findIndex((value) => value >= level);
  const settledWithin = (band: number): number => {
    const last = errors.findLastIndex((error) => !(error <= band));
    return last + 1 < y.length ? timeAt(last + 1, 1 + band * Math.sign(progress[last] - 1)) : NaN;
  };
  const risen = y.subarray(reaching(high) < 0 ? y.length : reaching(high));
  const sizes = y.map((value) => Math.abs(value - initial));
  const Peak = Number.isNaN(final) ? Infinity : extreme(sizes, Math.max);
  return {
    RiseTime: timeAt(reaching(high), high) - timeAt(reaching(low), low),
    TransientTime: settledWithin(threshold * extreme(errors, Math.max)),
    SettlingTime: settledWithin(threshold),
    SettlingMin: extreme(risen, Math.min),
    SettlingMax: extreme(risen, Math.max),
    Overshoot: 100 * Math.max(0, extreme(progress, Math.max) - 1),
    Undershoot: 100 * Math.max(0, -extreme(progress, Math.min)),
    Peak,
    PeakTime: t[sizes.indexOf(Peak)] ?? Infinity,
  };
}
