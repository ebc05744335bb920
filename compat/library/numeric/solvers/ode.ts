import { transpose } from "../../../language/operators/transpose.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { toInteger, toMatrix } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";
import { toControl, toDerivative, toEventFunction, toTimes } from "./problem.ts";
import { ODE23S } from "./rosenbrock.ts";
import { ODE23, ODE45 } from "./runge-kutta.ts";
import { ODE_SETTINGS, readSettings } from "./settings.ts";
import { type Method, stepsOf } from "./stepping.ts";
import { atTimes, evenly, follow, PARTS, solutionOf } from "./trajectory.ts";

type Problem = [f: Value, tspan: Value, y0: Value, ...rest: Value[]];
type Outputs = [first: Matrix | Struct, y?: Matrix, te?: Matrix, ye?: Matrix, ie?: Matrix];

function solve(method: Method, count: number, [f, tspan, y0, options = [], ...parameters]: Problem): Outputs {
  const { name } = method;
  const derivative = toDerivative(name, f, () => parameters);
  const span = toTimes(name, tspan);
  const [start, final] = [span[0], span[span.length - 1]];
  const initial = toMatrix(y0, `${name}: y0`).data;
  const given = readSettings(name, options, ODE_SETTINGS);
  const control = toControl(method, given, span, initial, derivative(start, initial));
  const refine = toInteger(given.Refine ?? method.refine, `${name}: Refine`, 1);
  const schedule = count < 2 ? evenly(PARTS) : span.length > 2 ? atTimes(span) : evenly(refine);
  const watched = toEventFunction(name, given.Events, () => parameters);

  const steps = stepsOf(method, derivative, start, final, initial, control);
  const trajectory = follow(start, initial, steps, schedule, watched);
  if (count < 2) return [solutionOf(name, trajectory, watched !== undefined)];
  const { x, y, xe, ye, ie } = trajectory;
  return [transpose(x), transpose(y), transpose(xe), transpose(ye), transpose(ie)];
}

/**
 * `[t, y] = ode45(f, tspan, y0, options)` solves `y' = f(t, y)`, with a row of `y` for each time. More than two
 * times in `tspan` are the times of the result. `RelTol` is 1e-3 and `AbsTol` 1e-6 unless `odeset` says otherwise.
 * One output is a struct with the steps as the columns of `x` and `y`, for `deval`. With `'Events'`, three more outputs are their times, states and numbers.
 * @calls states
 * @formula
 * @gives double
 */
export const ode45: Multiple<Problem, Outputs> = multiple(
  "ode45",
  (count, ...problem): Outputs => solve(ODE45, count, problem),
);

/**
 * `ode45` with a pair of orders 3 and 2, which is cheaper at loose tolerances.
 * @calls states
 * @formula
 * @gives double
 */
export const ode23: Multiple<Problem, Outputs> = multiple(
  "ode23",
  (count, ...problem): Outputs => solve(ODE23, count, problem),
);

/**
 * `ode45` for stiff problems, such as adaptive laws with high gains, by a Rosenbrock method of order 2.
 * @calls numbers
 * @formula
 */
export const ode23s: Multiple<Problem, Outputs> = multiple(
  "ode23s",
  (count, ...problem): Outputs => solve(ODE23S, count, problem),
);

/**
 * Solves stiff problems as `ode23s` does, so its steps are not MATLAB's.
 * @calls numbers
 * @formula
 */
export const ode15s: Multiple<Problem, Outputs> = multiple(
  "ode15s",
  (count, ...problem): Outputs => solve({ ...ODE23S, name: "ode15s" }, count, problem),
);
