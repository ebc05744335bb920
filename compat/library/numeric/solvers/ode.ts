import { call, callOutputs } from "../../../language/call.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
} from "../../../language/values/convert.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";
import { toVector } from "../shapes.ts";
import type { EventFunction, OdeEvent } from "./events.ts";
import { eventsIn } from "./events.ts";
import { ODE23S } from "./rosenbrock.ts";
import { ODE23, ODE45 } from "./runge-kutta.ts";
import { ODE_SETTINGS, readSettings } from "./settings.ts";
import type { Derivative, Method, Step } from "./stepping.ts";
import { startingStep, stepsOf } from "./stepping.ts";

function toTimes(name: string, span: Value): Float64Array {
  const { data } = toVector(span, `${name}: tspan`);
  const direction = Math.sign(data[1] - data[0]);
  if (
    direction &&
    data.every((t, k) => Number.isFinite(t) && (k === 0 || Math.sign(t - data[k - 1]) === direction))
  )
    return data;
  throw mismatch(`${name}: tspan`, "two or more finite times that strictly increase or decrease", span);
}

function toDerivative(name: string, f: Value, parameters: readonly Value[]): Derivative {
  const handle = toFunction(f, `${name}: the function`);
  return (t, y) => {
    const slope = toMatrix(
      call(handle, t, simplifyNumeric(Matrix.column(y)), ...parameters),
      `${name}: the function's value`,
    );
    if (slope.count === y.length) return slope.data.slice();
    throw mismatch(`${name}: the function's value`, `a column of ${y.length} numbers, as y0 is`, slope);
  };
}

function toEventFunction(name: string, f: Value, parameters: readonly Value[]): EventFunction {
  const handle = toFunction(f, `${name}: Events`);
  return (t, y) =>
    callOutputs(handle, 3, [t, simplifyNumeric(Matrix.column(y)), ...parameters]).map((output) =>
      toMatrix(output, `${name}: each output of Events`).data.slice(),
    );
}

function toPositive(value: Value, subject: string): number {
  const number = toNumber(value, subject);
  if (number > 0) return number;
  throw mismatch(subject, "positive", value);
}

/** The times within a step that go into the result, given how many are there already. */
type Schedule = (step: Step, reported: number) => number[];

function evenly(parts: number): Schedule {
  return ({ start, end }) =>
    Array.from({ length: parts }, (_, k) =>
      k + 1 === parts ? end : start + ((k + 1) / parts) * (end - start),
    );
}

function atTimes(times: Float64Array): Schedule {
  return ({ start, end }, reported) => {
    let next = reported;
    while ((end - times[next]) * Math.sign(end - start) >= 0) next++;
    return Array.from(times.subarray(reported, next));
  };
}

type Problem = [f: Value, tspan: Value, y0: Value, ...rest: Value[]];
type Solution = [first: Matrix | Struct, y?: Matrix, te?: Matrix, ye?: Matrix, ie?: Matrix];

function solve(
  method: Method,
  count: number,
  [f, tspan, y0, options = [], ...parameters]: Problem,
): Solution {
  const { name } = method;
  const positive = (value: Value, setting: string): number => toPositive(value, `${name}: ${setting}`);
  const derivative = toDerivative(name, f, parameters);
  const span = toTimes(name, tspan);
  const [start, final] = [span[0], span[span.length - 1]];
  const initial = toMatrix(y0, `${name}: y0`).data;
  const given = readSettings(name, options, ODE_SETTINGS);
  const relative = Math.max(100 * Number.EPSILON, positive(given.RelTol ?? 1e-3, "RelTol"));
  const absolute = toMatrix(given.AbsTol ?? 1e-6, `${name}: AbsTol`);
  if (absolute.count !== 1 && absolute.count !== initial.length)
    throw mismatch(`${name}: AbsTol`, "one number, or one for each of y0", absolute);
  const floors = initial.map((_, i) => positive(absolute.data[i % absolute.count], "AbsTol") / relative);
  const longest = positive(given.MaxStep ?? Math.abs(final - start) / 10, "MaxStep");
  const suitable = startingStep(
    method,
    initial,
    derivative(start, initial),
    relative,
    floors,
    Math.abs(span[1] - start),
  );
  const first = positive(given.InitialStep ?? suitable, "InitialStep");
  const refine = toInteger(given.Refine ?? method.refine, `${name}: Refine`, 1);
  const schedule = count < 2 ? evenly(1) : span.length > 2 ? atTimes(span) : evenly(refine);

  const times = [start];
  const states = Array.from(initial);
  const watched = given.Events === undefined ? undefined : toEventFunction(name, given.Events, parameters);
  const events: (OdeEvent & { y: Float64Array })[] = [];
  for (const step of stepsOf(method, derivative, start, final, initial, {
    relative,
    floors,
    longest,
    first,
  })) {
    const found = watched ? eventsIn(watched, step) : [];
    for (const event of found) events.push({ ...event, y: step.at(event.time) });
    const stop = found.find(({ isTerminal }) => isTerminal)?.time;
    const due = schedule({ ...step, end: stop ?? step.end }, times.length);
    for (const t of stop === undefined || due.at(-1) === stop ? due : [...due, stop]) {
      times.push(t);
      for (const component of step.at(t)) states.push(component);
    }
    if (stop !== undefined) break;
  }
  const y = new Matrix(initial.length, times.length, Float64Array.from(states));
  const [xe, ie] = [events.map(({ time }) => time), events.map(({ number }) => number)].map((values) =>
    Matrix.row(values),
  );
  const ye = new Matrix(
    initial.length,
    events.length,
    Float64Array.from(events.flatMap((event) => [...event.y])),
  );
  if (count < 2) return [{ solver: name, x: Matrix.row(times), y, ...(watched && { xe, ye, ie }) }];
  return [Matrix.column(times), transpose(y), transpose(xe), transpose(ye), transpose(ie)];
}

/**
 * `[t, y] = ode45(f, tspan, y0, options)` solves `y' = f(t, y)`, with a row of `y` for each time. More than two
 * times in `tspan` are the times of the result. `RelTol` is 1e-3 and `AbsTol` 1e-6 unless `odeset` says otherwise.
 * One output is a struct with the steps as the columns of `x` and `y`. With `'Events'`, three more outputs are their times, states and numbers.
 * @calls states
 * @formula
 * @gives double
 */
export const ode45: Multiple<Problem, Solution> = multiple(
  "ode45",
  (count, ...problem): Solution => solve(ODE45, count, problem),
);

/**
 * `ode45` with a pair of orders 3 and 2, which is cheaper at loose tolerances.
 * @calls states
 * @formula
 * @gives double
 */
export const ode23: Multiple<Problem, Solution> = multiple(
  "ode23",
  (count, ...problem): Solution => solve(ODE23, count, problem),
);

/**
 * `ode45` for stiff problems, such as adaptive laws with high gains, by a Rosenbrock method of order 2.
 * @calls numbers
 * @formula
 */
export const ode23s: Multiple<Problem, Solution> = multiple(
  "ode23s",
  (count, ...problem): Solution => solve(ODE23S, count, problem),
);

/**
 * Solves stiff problems as `ode23s` does, so its steps are not MATLAB's.
 * @calls numbers
 * @formula
 */
export const ode15s: Multiple<Problem, Solution> = multiple(
  "ode15s",
  (count, ...problem): Solution => solve({ ...ODE23S, name: "ode15s" }, count, problem),
);
