/** The responses of linear systems, which are drawn if no output is wanted. */

import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { isnumeric } from "../../library/arrays/casts.ts";
import { LinearSystem, toSystem } from "../../library/control/linear-system.ts";
import { tf } from "../../library/control/models.ts";
import type { TimeResponse } from "../../library/control/responses.ts";
import { responseTo, stepResponse } from "../../library/control/responses.ts";
import { title, xlabel, ylabel } from "../commands/labels.ts";
import { plot } from "../commands/plot.ts";
import { stairs } from "../commands/points.ts";

function drawResponses(name: string, system: Value, series: Value[][]): [] {
  if (series.length === 1 && toSystem(system, name).Ts !== 0) stairs(...series[0]);
  else plot(...series.flat());
  title(name);
  xlabel("Time (seconds)");
  ylabel("Amplitude");
  return [];
}

/** `step(a, 'r', b, '--', t)`. */
function drawSteps(args: Value[]): [] {
  const times = isnumeric(args[args.length - 1]) ? args.pop() : undefined;
  const series = args.flatMap((system, k) => {
    if (isText(system) && args[k - 1] instanceof LinearSystem) return [];
    const [y, t] = stepResponse(system, times);
    return [isText(args[k + 1]) ? [t, y, args[k + 1]] : [t, y]];
  });
  return drawResponses("Step Response", args[0], series);
}

/**
 * `[y, t, x] = step(system, t)`: the response to a unit step at evenly spaced times, up to a final time, or until it has
 * settled. Without outputs it is drawn, and several systems may be given, each with a line style. The older form is `[y, x, t] = step(numerator, denominator, t)`, with an empty `x`.
 * @command
 * @nargout
 */
export const step: Multiple<[system: Value, ...rest: Value[]], Partial<TimeResponse>> = multiple(
  "step",
  (count, first, ...rest): Partial<TimeResponse> => {
    const isOldForm = !(first instanceof LinearSystem) && rest.length > 0;
    const [system, ...others] = isOldForm ? [tf(first, rest[0]), ...rest.slice(1)] : [first, ...rest];
    if (count === 0) return drawSteps([system, ...others]);
    if (others.length > 1) throw mismatch("step: the argument after the times", "left out", others[1]);
    const [y, t, x] = stepResponse(system, others[0]);
    return isOldForm ? [y, x, t] : [y, t, x];
  },
);

/**
 * `[y, t, x] = lsim(system, u, t, x0, method)`: the response to an input with a row for each of the evenly spaced times.
 * Between them the input is held (`'zoh'`) if it has jumps, and else interpolated (`'foh'`). Without outputs it is drawn.
 * @command
 * @nargout
 */
export const lsim: Multiple<Parameters<typeof responseTo>, Partial<TimeResponse>> = multiple(
  "lsim",
  (count, ...args): Partial<TimeResponse> => {
    const response = responseTo(...args);
    return count === 0
      ? drawResponses("Linear Simulation Results", args[0], [[response[1], response[0]]])
      : response;
  },
);
