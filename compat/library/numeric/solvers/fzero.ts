import { MatlabError } from "../../../language/errors.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import type { Value } from "../../../language/values/value.ts";
import { type Outcome, type Sample, Search } from "./search.ts";

const ALGORITHM: string = "bisection, interpolation";

function straddles(a: Sample, b: Sample): boolean {
  return Math.sign(a.value) * Math.sign(b.value) <= 0;
}

/** Widens an interval around `start` until the sign changes across it, or the function stops being finite. */
function bracket(search: Search, start: Sample): [Sample, Sample] | undefined {
  const ends: [Sample, Sample] = [start, start];
  for (let side = 0, reach = (start.x || 1) / 50; !straddles(...ends); side = 1 - side) {
    if (side === 0) reach *= Math.SQRT2;
    ends[side] = search.sample(start.x + (side === 0 ? -reach : reach));
    if (!Number.isFinite(ends[side].x) || !Number.isFinite(ends[side].value)) return undefined;
  }
  return ends;
}

/** The step from `best` to the zero of the secant, or of the inverse parabola if three samples differ. */
function interpolatedStep(previous: Sample, best: Sample, opposite: Sample): number {
  const s = best.value / previous.value;
  if (previous === opposite) return ((best.x - previous.x) * s) / (1 - s);
  const [q, r] = [previous.value / opposite.value, best.value / opposite.value];
  return (
    (s * ((best.x - previous.x) * (r - 1) - (opposite.x - best.x) * q * (q - r))) /
    ((q - 1) * (r - 1) * (s - 1))
  );
}

/** Brent's method (1973): interpolation while it shrinks the bracket fast enough, else bisection. */
function refine(search: Search, previous: Sample, best: Sample): Sample {
  let opposite = best;
  let [step, earlierStep] = [0, 0];
  while (best.value !== 0 && !Number.isNaN(best.value) && !search.exhausted) {
    if (best.value > 0 === opposite.value > 0) {
      opposite = previous;
      step = earlierStep = best.x - previous.x;
    }
    if (Math.abs(opposite.value) < Math.abs(best.value)) [previous, best, opposite] = [best, opposite, best];
    const half = (opposite.x - best.x) / 2;
    const least = 2 * Math.max(search.tolX, Number.EPSILON) * Math.max(Math.abs(best.x), 1);
    if (Math.abs(half) <= least || best.value === 0) break;

    const promising = Math.abs(earlierStep) >= least && Math.abs(previous.value) > Math.abs(best.value);
    const proposal = promising ? interpolatedStep(previous, best, opposite) : NaN;
    const limit = Math.min(1.5 * Math.abs(half) - least / 2, Math.abs(earlierStep) / 2);
    [earlierStep, step] =
      proposal * half >= 0 && Math.abs(proposal) < limit ? [step, proposal] : [half, half];
    previous = best;
    best = search.sample(best.x + (Math.abs(step) > least ? step : Math.sign(half) * least));
    search.step(best.value);
  }
  return best;
}

/**
 * `[x, fval, exitflag, output] = fzero(f, x0, options)`: a point where `f` changes sign, near `x0` or within the
 * interval `x0`. It is NaN if the search finds no change of sign.
 * @calls numbers
 * @formula
 */
export const fzero: Multiple<[f: Value, x0: Value, ...rest: Value[]], Outcome<number>> = multiple(
  "fzero",
  (_count: number, f: Value, x0: Value, ...rest: Value[]): Outcome<number> => {
    const { data, count } = toMatrix(x0, "fzero: x0");
    if (count < 1 || count > 2 || !data.every(Number.isFinite))
      throw mismatch("fzero: x0", "one finite number or two", x0);
    const search = new Search("fzero", f, rest, {
      tolX: Number.EPSILON,
      limit: Infinity,
      refusesWatchers: true,
    });
    const starts = Array.from(data, (x) => search.sample(x));
    for (const { value } of starts)
      if (!Number.isFinite(value)) throw mismatch("fzero: the function's value at x0", "finite", value);
    const ends = count === 1 ? bracket(search, starts[0]) : starts;
    if (!ends)
      return search.finish(NaN, NaN, ALGORITHM, [-3, "met NaN or Inf before it found a change of sign"]);
    const [a, b] = ends;
    if (!straddles(a, b)) {
      throw new MatlabError(
        `fzero: the function must differ in sign at the ends of the interval, but it is ${a.value} and ${b.value}.`,
      );
    }
    const { x, value } = a.value === 0 ? a : refine(search, a, b);
    const sound = Math.abs(value) <= Math.max(Math.abs(a.value), Math.abs(b.value));
    return search.finish(
      x,
      value,
      ALGORITHM,
      sound ? undefined : [-5, "may have converged to a singular point"],
    );
  },
);
