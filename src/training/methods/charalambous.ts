import type { Line, SearchParameters } from "./line.ts";

interface Trial {
  readonly step: number;
  readonly value: number;
  readonly slope: number;
}

/** More trials than this would tell steps apart that differ only by rounding. */
const MAX_TRIALS: number = 200;

/** The minimum of the cubic with the values and slopes of two trials, as a share of the way from one to the other. */
function cubicMinimum(left: Trial, right: Trial): number {
  const z = (3 * (left.value - right.value)) / (right.step - left.step) + left.slope + right.slope;
  const w = Math.sqrt(z * z - left.slope * right.slope);
  return 1 - (right.slope + w - z) / (right.slope - left.slope + 2 * w);
}

/**
 * srchcha, after Charalambous (IEE Proceedings G 139, 1992). It triples the step until a minimum is bracketed, and then
 * interpolates until the strong Wolfe conditions hold.
 */
export function charalambous(line: Line, { alpha, beta, delta, gama, min_step }: SearchParameters): number {
  const start: Trial = { step: 0, value: line.perf, slope: line.slope };
  let left = start;
  let right: Trial | undefined;
  let step = Math.max(line.step, delta, Math.abs((2 * line.change) / start.slope));
  for (let count = 0; count < MAX_TRIALS && step < Infinity; count++) {
    const slope = line.slopeAt(step);
    const trial = { step, value: line.valueAt(step), slope };
    const isLow = trial.value <= Math.min(left.value, start.value + alpha * step * start.slope);
    if (isLow && Math.abs(slope) <= -beta * start.slope) return step;
    if (isLow && slope < 0) left = trial;
    else right = trial;
    if (!right) {
      step *= 3;
      continue;
    }
    const width = right.step - left.step;
    if (width < min_step) return right.value < left.value ? right.step : left.step;
    step = left.step + width * Math.min(Math.max(cubicMinimum(left, right) || 0, gama), 1 - gama);
  }
  return left.step;
}
