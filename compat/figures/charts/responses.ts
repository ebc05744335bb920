/** The responses of linear systems, which are drawn if no output is wanted. */

import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { LinearSystem, toSystem } from "../../library/control/linear-system.ts";
import { tf } from "../../library/control/models.ts";
import type { TimeResponse } from "../../library/control/responses.ts";
import { responseTo, stepResponse } from "../../library/control/responses.ts";
import { title, xlabel, ylabel } from "../commands/labels.ts";
import { plot } from "../commands/plot.ts";
import { stairs } from "../commands/points.ts";

function drawResponse(name: string, system: Value, [y, t]: TimeResponse): [] {
  (toSystem(system, name).Ts === 0 ? plot : stairs)(t, y);
  title(name);
  xlabel("Time (seconds)");
  ylabel("Amplitude");
  return [];
}

/**
 * `[y, t, x] = step(system, t)`: the response to a unit step at evenly spaced times, up to a final time, or until it has
 * settled. Without outputs it is drawn. The older form is `[y, x, t] = step(numerator, denominator, t)`, with an empty `x`.
 * @nargout
 */
export const step: Multiple<[system: Value, second?: Value, third?: Value], Partial<TimeResponse>> = multiple(
  "step",
  (count, first, second, third): Partial<TimeResponse> => {
    const isOldForm = !(first instanceof LinearSystem) && second !== undefined;
    if (!isOldForm && third !== undefined)
      throw mismatch("step: the argument after the times", "left out", third);
    const system = isOldForm ? tf(first, second) : first;
    const response = stepResponse(system, isOldForm ? third : second);
    if (count === 0) return drawResponse("Step Response", system, response);
    const [y, t, x] = response;
    return isOldForm ? [y, x, t] : response;
  },
);

/**
 * `[y, t, x] = lsim(system, u, t, x0, method)`: the response to an input with a row for each of the evenly spaced times.
 * Between them the input is held (`'zoh'`) if it has jumps, and else interpolated (`'foh'`). Without outputs it is drawn.
 * @nargout
 */
export const lsim: Multiple<Parameters<typeof responseTo>, Partial<TimeResponse>> = multiple(
  "lsim",
  (count, ...args): Partial<TimeResponse> => {
    const response = responseTo(...args);
    return count === 0 ? drawResponse("Linear Simulation Results", args[0], response) : response;
  },
);
