import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toNumber } from "../../../language/values/convert.ts";
import type { Value } from "../../../language/values/value.ts";
import { type Outcome, type Sample, Search } from "./search.ts";

/** The step from the best sample to the vertex of the parabola through all three. */
function parabolicStep(best: Sample, second: Sample, third: Sample): number {
  const r = (best.x - second.x) * (best.value - third.value);
  const q = (best.x - third.x) * (best.value - second.value);
  return ((best.x - third.x) * q - (best.x - second.x) * r) / (2 * (r - q));
}

/** Brent's method (1973): parabolic steps while they shrink fast enough, else golden sections. */
function minimise(search: Search, low: number, high: number): Sample {
  const golden = (3 - Math.sqrt(5)) / 2;
  let best = search.sample(low + golden * (high - low));
  let [second, third] = [best, best];
  let [step, earlierStep] = [0, 0];
  while (!search.exhausted) {
    const middle = (low + high) / 2;
    const least = Math.sqrt(Number.EPSILON) * Math.abs(best.x) + search.tolX / 3;
    if (Math.abs(best.x - middle) <= 2 * least - (high - low) / 2) break;

    const proposal = Math.abs(earlierStep) > least ? parabolicStep(best, second, third) : NaN;
    const clearance = Math.min(best.x + proposal - low, high - best.x - proposal);
    if (Math.abs(proposal) < Math.abs(earlierStep) / 2 && clearance > 0) {
      earlierStep = step;
      step = clearance >= 2 * least ? proposal : middle >= best.x ? least : -least;
    } else {
      earlierStep = (best.x >= middle ? low : high) - best.x;
      step = golden * earlierStep;
    }

    const next = search.sample(best.x + (step < 0 ? -1 : 1) * Math.max(Math.abs(step), least));
    const [inner, outer] = next.value <= best.value ? [next, best] : [best, next];
    if (outer.x < inner.x) low = outer.x;
    else high = outer.x;
    if (inner === next) [best, second, third] = [next, best, second];
    else if (next.value <= second.value || second === best) [second, third] = [next, second];
    else if (next.value <= third.value || third === best || third === second) third = next;
    search.step(best.value);
  }
  return best;
}

/**
 * `[x, fval, exitflag, output] = fminbnd(f, low, high, options)`: a local minimum of a function of one variable
 * within an interval. `TolX` is 1e-4 unless `optimset` says otherwise.
 * @calls numbers
 * @formula
 */
export const fminbnd: Multiple<
  [f: Value, low: Value, high: Value, ...rest: Value[]],
  Outcome<number>
> = multiple(
  "fminbnd",
  (_count: number, f: Value, low: Value, high: Value, ...rest: Value[]): Outcome<number> => {
    const [a, b] = [toNumber(low, "fminbnd: the lower bound"), toNumber(high, "fminbnd: the upper bound")];
    if (!(a <= b && b - a < Infinity))
      throw mismatch("fminbnd: the upper bound", `finite and at least ${a}`, b);
    const search = new Search("fminbnd", f, rest, { tolX: 1e-4, limit: 500, refusesWatchers: true });
    const { x, value } = minimise(search, a, b);
    return search.finish(x, value, "golden section search, parabolic interpolation");
  },
);
