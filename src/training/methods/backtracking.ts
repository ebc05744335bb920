import type { Line, SearchParameters } from "./line.ts";

interface Trial {
  readonly step: number;
  readonly value: number;
}

/** The minimum of the cubic that has the line's value and slope at 0, and passes through two trials. */
function cubicMinimum(start: number, slope: number, last: Trial, before: Trial): number {
  const [near, far] = [last, before].map(({ step, value }) => (value - start - step * slope) / (step * step));
  const cubic = (near - far) / (last.step - before.step);
  const quadratic = (far * last.step - near * before.step) / (last.step - before.step);
  if (cubic === 0) return -slope / (2 * quadratic);
  return (Math.sqrt(quadratic * quadratic - 3 * cubic * slope) - quadratic) / (3 * cubic);
}

/**
 * srchbac: backtracking with a condition on the slope, after Dennis and Schnabel, Numerical Methods for
 * Unconstrained Optimization (1983). A step must be low enough, and should not end where the line is still steep.
 */
export function backtrack(
  line: Line,
  { alpha, beta, low_lim, up_lim, min_step, max_step }: SearchParameters,
): number {
  const { perf: start, slope: firstSlope, length } = line;
  const shortest = min_step / Math.max(length, Math.abs(firstSlope));
  const longest = max_step / length;
  const tryStep = (step: number): Trial => ({ step, value: line.valueAt(step) });
  const meetsArmijo = ({ step, value }: Trial): boolean => value <= start + alpha * step * firstSlope;
  // The second case asks for no more of a decrease than there is to be had.
  const isLow = (trial: Trial): boolean =>
    meetsArmijo(trial) || (trial.value < start && start < -alpha * trial.step * firstSlope);
  const isSteep = (slope: number): boolean => slope < beta * firstSlope;
  const accept = ({ step, value }: Trial): number => (value <= start ? step : 0);

  const guess = Math.max(1, Math.abs((2 * line.change) / firstSlope));
  if (!(guess < Infinity)) return 0;
  let last = tryStep(guess);
  let before: Trial | undefined;
  while (!isLow(last)) {
    if (!(last.step >= shortest && last.step > 0)) return accept(last);
    const minimum = before
      ? cubicMinimum(start, firstSlope, last, before)
      : -firstSlope / (2 * (last.value - start - firstSlope));
    before = last;
    // An overflow leaves no minimum, and then the step shrinks as far as it may.
    last = tryStep(Math.max(Math.min(minimum, up_lim * last.step) || 0, low_lim * last.step));
  }

  let slope = line.slopeAt(last.step);
  if (!before && length < max_step) {
    while (isLow(last) && isSteep(slope) && last.step < longest) {
      before = last;
      last = tryStep(Math.min(2 * last.step, longest));
      if (isLow(last)) slope = line.slopeAt(last.step);
    }
  }
  if (!before || !isSteep(slope) || !(last.step < 1 || (last.step > 1 && !meetsArmijo(last))))
    return accept(last);

  // The last two trials bracket a step that is both low and no longer steep.
  let [left, right] = last.step < before.step ? [last, before] : [before, last];
  let width = right.step - left.step;
  while (isSteep(slope) && width > shortest) {
    const minimum = (-slope * width * width) / (2 * (right.value - (left.value + slope * width)));
    const advance = minimum > 0.2 * width && minimum < width ? minimum : 0.2 * width;
    last = tryStep(left.step + advance);
    if (!isLow(last)) [right, width] = [last, advance];
    else {
      slope = line.slopeAt(last.step);
      if (isSteep(slope)) [left, width] = [last, width - advance];
    }
  }
  return accept(isSteep(slope) || left.value < last.value ? left : last);
}
