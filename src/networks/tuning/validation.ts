/** The error that a kind of network makes on samples that it has not seen, at each of several spreads. */
import { pickColumns } from "../../dense.ts";
import { fitPort, type ProcessFunction } from "../configure.ts";
import type { Samples } from "../net.ts";
import { applySteps } from "../processing.ts";
import { DEFAULT_FOLDS, inFolds, randomFolds } from "./folds.ts";
import type { Learner, ScaledSamples } from "./learners.ts";

export interface Validation extends Samples {
  readonly learner: Learner;
  /** The fold of each sample. Without it each sample is left out in turn where that is exact, else there are five. */
  readonly folds: readonly number[] | undefined;
  /** The processing of the inputs. It is fitted anew to each fold's training samples. */
  readonly scaling: readonly ProcessFunction[];
}

export interface Trial {
  readonly spread: number;
  /** The learner's error. It is infinite if rounding would decide the network. */
  readonly error: number;
  /** For a KELM, the best C with this spread. */
  readonly penalty: number;
}

function foldedErrors(
  validation: Validation,
  folds: readonly number[],
  spreads: readonly number[],
): number[] {
  const { inputs, targets, learner, scaling } = validation;
  const shares = inFolds(folds, (train, test) => {
    const steps = scaling.length > 0 ? fitPort(scaling, pickColumns(inputs, train)).steps : [];
    const pick = (indices: number[]): ScaledSamples => ({
      steps,
      inputs: applySteps(steps, pickColumns(inputs, indices)),
      targets: pickColumns(targets, indices),
    });
    return learner
      .errors(pick(train), pick(test), spreads)
      .map((error) => (error * test.length) / folds.length);
  });
  return shares.reduce((sums, share) => sums.map((sum, i) => sum + share[i]));
}

export function validate(validation: Validation, spreads: readonly number[]): Trial[] {
  const { inputs, targets, learner, folds, scaling } = validation;
  const { penalties } = learner;
  const all = { inputs, targets };
  const errors =
    !folds && learner.leavesOneOut && scaling.length === 0
      ? learner.errors(all, all, spreads)
      : foldedErrors(validation, folds ?? randomFolds(inputs.columns, DEFAULT_FOLDS), spreads);
  return spreads.map((spread, i) =>
    bestTrial(penalties.map((penalty, k) => ({ spread, penalty, error: errors[i * penalties.length + k] }))),
  );
}

/** The first of those with the least error. */
export function bestTrial(trials: readonly Trial[]): Trial {
  return trials.reduce((best, trial) =>
    trial.error < best.error || Number.isNaN(best.error) ? trial : best,
  );
}
