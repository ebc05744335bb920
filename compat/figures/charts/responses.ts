/** The responses of linear systems, which are drawn if no output is wanted. */

import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Value } from "../../language/values/value.ts";
import { toSystem } from "../../library/control/linear-system.ts";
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
 * settled. Without outputs it is drawn.
 * @nargout
 */
export const step: Multiple<[system: Value, t?: Value], Partial<TimeResponse>> = multiple(
  "step",
  (count, system, t): Partial<TimeResponse> => {
    const response = stepResponse(system, t);
    return count === 0 ? drawResponse("Step Response", system, response) : response;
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
