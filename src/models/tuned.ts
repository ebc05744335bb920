/** The spread of a radial model, given or found by cross-validation. */
import { type Learner, type Net, randomFolds, type Samples, tuneSpread } from "../networks/index.ts";
import { inStage } from "../progress.ts";
import { isList, type Monitored, mismatch, toPositive, toWhole } from "./arguments.ts";
import { type Scaled, scalingOf, withScaling } from "./fit.ts";

/** A value, candidates to choose among by cross-validation, or `"auto"` for a search. */
export type Tunable = number | readonly number[] | "auto";

export interface RadialOptions extends Scaled, Monitored {
  /** The distance, after scaling, at which a neuron answers 1/2. The default is 1, and 0.1 for a PNN. */
  readonly spread?: Tunable;
  /** The number of folds for tuning. By default a GRNN, PNN or KELM without scaling leaves one out, and the others use 5. */
  readonly folds?: number;
}

export function toCandidates(
  value: unknown,
  subject: string,
  automatic: readonly number[],
): readonly number[] {
  if (value === "auto") return automatic;
  if (typeof value === "number") return [toPositive(value, subject)];
  if (isList(value) && value.length > 0)
    return Array.from(value, (x, i) => toPositive(x, `${subject}[${i}]`));
  throw mismatch(subject, 'a positive number, an array of them or "auto"', value);
}

/** Chooses among the spreads and the learner's penalties, if there is a choice, and fits all the samples. */
export function tuned(
  samples: Samples,
  options: RadialOptions,
  learner: Learner,
  usual: number = 1,
): { net: Net; spread: number; penalty: number } {
  const { inputs, targets } = samples;
  const spreads = toCandidates(options.spread ?? usual, "spread", []);
  const folds =
    options.folds === undefined
      ? undefined
      : randomFolds(inputs.columns, toWhole(options.folds, "folds", 2, inputs.columns));
  const hasChoice = spreads.length !== 1 || learner.penalties.length > 1;
  const validation = { inputs, targets, learner, folds, scaling: scalingOf(options) };
  const { spread, penalty } = hasChoice
    ? inStage(0, 0.95, () => tuneSpread(validation, spreads)).best
    : { spread: spreads[0], penalty: learner.penalties[0] };
  const design = (): Net =>
    withScaling(samples, options, (scaled) => learner.design(scaled, spread, penalty));
  return { net: inStage(hasChoice ? 0.95 : 0, 1, design), spread, penalty };
}
