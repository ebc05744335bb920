/** Differential equations with constant delays, such as Mackey and Glass's, by the method of steps. */

import { call } from "../../../language/call.ts";
import { str2func } from "../../../language/scripts/handles.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { isFunctionHandle, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { toVector } from "../shapes.ts";
import { edgesUpTo } from "../summaries/bins.ts";
import { type Further, toControl, toDerivative, toEventFunction, toTimes } from "./problem.ts";
import { ODE23 } from "./runge-kutta.ts";
import { DDE_SETTINGS, readSettings } from "./settings.ts";
import { type Method, STRETCH, type Step, stepsOf } from "./stepping.ts";
import { evenly, follow, PARTS, type Solution, solutionOf } from "./trajectory.ts";

const DDE23: Method = /* @__PURE__ */ Object.assign({}, ODE23, { name: "dde23" });

/**
 * The times at which steps must end, the last being `final`. The slope jumps at the start, and each delay carries a
 * jump into the next higher derivative, until the method no longer notices it.
 */
function breaksOf(lags: readonly number[], start: number, final: number): number[] {
  let times = [start];
  const isApart = (early: number, late: number): boolean =>
    late - early > 64 * Number.EPSILON * Math.max(Math.abs(early), Math.abs(late));
  for (let level = 0; level < DDE23.order; level++)
    times = times
      .flatMap((time) => [time, ...lags.map((lag) => time + lag)])
      .sort((a, b) => a - b)
      .filter((time, k, all) => k === 0 || (isApart(all[k - 1], time) && isApart(time, final)));
  return [...times.slice(1), final];
}

function toHistory(history: Value, parameters: readonly Value[]): (t: number) => Float64Array {
  const f = isFunctionHandle(history) || isText(history) ? str2func(history) : undefined;
  return (t) => toMatrix(f ? call(f, t, ...parameters) : history, "dde23: the history").data;
}

/**
 * `sol = dde23(f, lags, history, tspan, options)` solves `y'(t) = f(t, y, Z)`, where column `j` of `Z` is `y(t - lags(j))`.
 * The history is a constant or a function of `t`. The steps are in `sol.x` and `sol.y`, and `deval` gives any other time.
 * @lookup
 */
export function dde23(
  f: Value,
  lags: Value,
  history: Value,
  tspan: Value,
  options: Value = [],
  ...parameters: Value[]
): Solution {
  const delays = Array.from(toVector(lags, "dde23: lags").data);
  if (!delays.every((lag) => lag > 0)) throw mismatch("dde23: lags", "positive", lags);
  const span = toTimes("dde23", tspan);
  const [start, final] = [span[0], span[span.length - 1]];
  if (final < start) throw mismatch("dde23: tspan", "increasing", tspan);
  const before = toHistory(history, parameters);
  const initial = before(start).slice();

  const [taken, starts]: [Step[], number[]] = [[], []];
  const stateAt = (t: number): Float64Array =>
    t > start && taken.length > 0 ? taken[edgesUpTo(starts, t) - 1].at(t) : before(Math.min(t, start));
  const further: Further = (t) => {
    const Z = new Matrix(initial.length, delays.length);
    for (const [j, lag] of delays.entries()) {
      const state = stateAt(t - lag);
      if (state.length !== Z.rows) throw mismatch("dde23: the history", `always ${Z.rows} numbers`, state);
      Z.writable().set(state, j * Z.rows);
    }
    return [simplifyNumeric(Z), ...parameters];
  };
  const derivative = toDerivative("dde23", f, further);
  const given = readSettings("dde23", options, DDE_SETTINGS);
  const control = toControl(DDE23, given, span, initial, derivative(start, initial));
  // No step is longer than a delay, so every delayed state is known before it is needed.
  const longest = Math.min(control.longest, ...delays.map((lag) => lag / STRETCH));

  function* steps(): Generator<Step> {
    let [t, y]: [number, Float64Array] = [start, initial];
    for (const end of breaksOf(delays, start, final)) {
      for (const step of stepsOf(DDE23, derivative, t, end, y, { ...control, longest })) {
        taken.push(step);
        starts.push(step.start);
        [t, y] = [step.end, step.at(step.end)];
        yield step;
      }
      if (t !== end) return;
    }
  }
  const watched = toEventFunction("dde23", given.Events, further);
  return solutionOf("dde23", follow(start, initial, steps(), evenly(PARTS), watched), watched !== undefined);
}
