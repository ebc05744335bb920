/** Each kind of radial network as the search for a spread sees it. A bundle carries only the kinds that it names. */
import { type Dense, largestRow, meanSquaredDifference, transposed } from "../../dense.ts";
import { RoundingError } from "../../errors.ts";
import { inStages } from "../../progress.ts";
import { clusterCentres } from "../centres.ts";
import { TIED } from "../class-scores.ts";
import { biasOf, rateOf } from "../gaussian.ts";
import { kelmLeaveOneOut } from "../kelm.ts";
import type { Kernel } from "../kernel.ts";
import type { Net, Samples } from "../net.ts";
import { applySteps, type ProcessStep } from "../processing.ts";
import {
  chosenCentresNet,
  grnnNet,
  incrementalNet,
  kelmNet,
  leastSquaresNet,
  pnnNet,
  weightsWithPriors,
} from "../radial.ts";
import { simulate } from "../simulate.ts";
import type { SumsRequest } from "../sums/request.ts";
import { sumResponses } from "../sums/sum-responses.ts";
import { leadingRow } from "../transfer.ts";

/** Samples whose inputs have been scaled by `steps`, if any. */
export interface ScaledSamples extends Samples {
  readonly steps?: readonly ProcessStep[];
}

export interface Learner {
  /** The values of C to try with each spread. A learner that has no C has one value here, NaN. */
  readonly penalties: readonly number[];
  /** Whether `errors` takes `test === train` to mean that each sample is left out in turn. */
  readonly leavesOneOut: boolean;
  design(samples: ScaledSamples, spread: number, penalty: number): Net;
  /** The error on `test` for each spread and, within that, each penalty. */
  errors(train: ScaledSamples, test: Samples, spreads: readonly number[]): number[];
}

const NO_PENALTY: readonly number[] = [NaN];

/** A GRNN or PNN has nothing to fit, so all spreads share one pass over the distances. */
function sumsForSpreads(
  train: Samples,
  weights: Dense,
  test: Samples,
  spreads: readonly number[],
  need: SumsRequest["need"],
  lossOf: (query: number, sums: Float64Array, at: number) => number,
): number[] {
  const errors = spreads.map(() => 0);
  const request: SumsRequest = {
    centres: transposed(train.inputs),
    rates: spreads.map((spread) => rateOf(biasOf(spread))),
    weights,
    queries: test.inputs,
    leaveOneOut: train === test,
    need,
    form: "differences",
  };
  sumResponses(request, (query, _nearest, sums, start) => {
    for (let r = 0, at = start; r < errors.length; r++, at += 1 + weights.rows)
      errors[r] += lossOf(query, sums, at);
  });
  return errors.map((sum) => sum / test.inputs.columns);
}

/** Its error is the mean squared error, as is that of every learner but the PNN. */
export function grnnLearner(): Learner {
  const errors: Learner["errors"] = (train, test, spreads) => {
    const { rows, data } = test.targets;
    return sumsForSpreads(train, train.targets, test, spreads, "ratios", (query, sums, at) => {
      let squares = 0;
      for (let s = 0; s < rows; s++) squares += (sums[at + 1 + s] / sums[at] - data[query * rows + s]) ** 2;
      return squares / rows;
    });
  };
  return { penalties: NO_PENALTY, leavesOneOut: true, design: grnnNet, errors };
}

/** Its error is the fraction of the samples that it puts in the wrong class. */
export function pnnLearner(priors?: ArrayLike<number>): Learner {
  return {
    penalties: NO_PENALTY,
    // With priors, leaving a sample out would change the weights of its whole class.
    leavesOneOut: !priors,
    design: (samples, spread) => pnnNet(samples, spread, priors),
    errors(train, test, spreads) {
      const weights = priors ? weightsWithPriors(train.targets, priors) : train.targets;
      return sumsForSpreads(train, weights, test, spreads, "winner", (query, sums, at) =>
        leadingRow(sums, at + 1, weights.rows, TIED) === largestRow(test.targets, query) ? 0 : 1,
      );
    },
  };
}

/** A design that rounding would decide is never the best. */
function errorOf(design: () => Net, test: Samples): number {
  try {
    return meanSquaredDifference(simulate(design(), test.inputs).data, test.targets.data);
  } catch (error) {
    if (error instanceof RoundingError) return Infinity;
    throw error;
  }
}

/** A learner that must be fitted for each spread. `prepare` does once, for some samples, what all spreads share. */
function fittedLearner(prepare: (samples: ScaledSamples) => (spread: number) => Net): Learner {
  return {
    penalties: NO_PENALTY,
    leavesOneOut: false,
    design: (samples, spread) => prepare(samples)(spread),
    errors(train, test, spreads) {
      const design = prepare(train);
      return inStages(spreads, (spread) => errorOf(() => design(spread), test));
    },
  };
}

export function exactLearner(): Learner {
  return fittedLearner((samples) => (spread) => leastSquaresNet(samples, samples.inputs, spread).net);
}

export function incrementalLearner(goal: number, maxNeurons: number): Learner {
  const silent = { wantsError: (): boolean => false, reportError(): void {} };
  return fittedLearner(
    (samples) => (spread) => incrementalNet({ ...samples, goal, maxNeurons, ...silent }, spread),
  );
}

/** `centres` has one in each column, before any scaling, or is the number for k-means to find among the training samples. */
export function chosenCentresLearner(centres: Dense | number): Learner {
  return fittedLearner((samples) => {
    const points =
      typeof centres === "number"
        ? clusterCentres(samples, centres)
        : applySteps(samples.steps ?? [], centres);
    return (spread) => chosenCentresNet(samples, points, spread).net;
  });
}

/** The Gaussian kernel that answers 1/2 at the distance `spread`. */
export function kernelOfSpread(spread: number): Kernel {
  return { name: "rbf", parameters: [(spread * spread) / Math.LN2] };
}

/** The values of C that a KELM tries unless it is given others. */
export const DEFAULT_PENALTIES: readonly number[] = [1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6];

/** A KELM with the Gaussian kernel. */
export function kelmLearner(penalties: readonly number[]): Learner {
  const design: Learner["design"] = (samples, spread, penalty) =>
    kelmNet({ ...samples, kernel: kernelOfSpread(spread), penalty });
  const errors: Learner["errors"] = (train, test, spreads) => {
    const pairs = spreads.flatMap((spread) => penalties.map((penalty) => [spread, penalty]));
    return inStages(pairs, ([spread, penalty]) => {
      if (train !== test) return errorOf(() => design(train, spread, penalty), test);
      const outputs = kelmLeaveOneOut({ ...train, kernel: kernelOfSpread(spread), penalty });
      return outputs ? meanSquaredDifference(outputs.data, test.targets.data) : Infinity;
    });
  };
  return { penalties, leavesOneOut: true, design, errors };
}
