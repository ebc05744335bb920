/** The error that a kind of network makes on samples that it has not seen, at each of several spreads. */
import { type Dense, largestRow, meanSquaredDifference, pickColumns, transposed } from "../../dense.ts";
import { inStage } from "../../progress.ts";
import { TIED } from "../class-scores.ts";
import { biasOf, rateOf } from "../gaussian.ts";
import { fitKelm, kelmLeaveOneOut } from "../kelm.ts";
import type { Kernel } from "../kernel.ts";
import type { Samples } from "../net.ts";
import { fitOutputLayer } from "../output-layer.ts";
import { addOffsets, weightedSums } from "../respond.ts";
import type { SumsRequest } from "../sums/request.ts";
import { sumResponses } from "../sums/sum-responses.ts";
import { leadingRow } from "../transfer.ts";

export type Kind = "grnn" | "pnn" | "rbe" | "kelm";

export interface Validation extends Samples {
  readonly kind: Kind;
  /** The fold of each sample. Without folds, each sample is left out in turn, which 'rbe' cannot do. */
  readonly folds: ArrayLike<number> | undefined;
  /** The values of C that 'kelm' tries with each spread. */
  readonly penalties: readonly number[];
}

export interface Trial {
  readonly spread: number;
  /** The mean squared error; for 'pnn', the fraction put in the wrong class. */
  readonly error: number;
  /** For 'kelm', the best C with this spread. */
  readonly penalty: number;
}

/** The Gaussian kernel that answers 1/2 at the distance `spread`. */
export function kernelOfSpread(spread: number): Kernel {
  return { name: "rbf", parameters: [(spread * spread) / Math.LN2] };
}

/** Calls `measure` with each item, as equal stages of the work. */
function inStages<Item, Result>(items: readonly Item[], measure: (item: Item) => Result): Result[] {
  return items.map((item, i) => inStage(i / items.length, (i + 1) / items.length, () => measure(item)));
}

/** A GRNN or PNN has nothing to fit, so all spreads share one pass over the distances. */
function sharedErrors(kind: Kind, train: Samples, test: Samples, spreads: readonly number[]): number[] {
  const outputs = train.targets.rows;
  const errors = spreads.map(() => 0);
  const request: SumsRequest = {
    centres: transposed(train.inputs),
    rates: spreads.map((spread) => rateOf(biasOf(spread))),
    weights: train.targets,
    queries: test.inputs,
    leaveOneOut: train === test,
    need: kind === "pnn" ? "winner" : "ratios",
    form: "differences",
  };
  sumResponses(request, (query, _nearest, sums, start) => {
    for (let r = 0, at = start; r < errors.length; r++, at += 1 + outputs) {
      if (kind === "pnn") {
        if (leadingRow(sums, at + 1, outputs, TIED) !== largestRow(test.targets, query)) errors[r]++;
      } else {
        for (let s = 0; s < outputs; s++) {
          errors[r] += (sums[at + 1 + s] / sums[at] - test.targets.data[query * outputs + s]) ** 2 / outputs;
        }
      }
    }
  });
  return errors.map((sum) => sum / test.inputs.columns);
}

function fittedError(kind: Kind, train: Samples, test: Samples, spread: number, penalty: number): number {
  const bias = biasOf(spread);
  const layer = {
    centres: transposed(train.inputs),
    biases: new Float64Array(train.inputs.columns).fill(bias),
  };
  let outputs: Dense | undefined;
  if (kind === "rbe") {
    const { weights, offsets } = fitOutputLayer({ ...train, centres: train.inputs, rate: rateOf(bias) });
    outputs = addOffsets(weightedSums({ ...layer, weights }, test.inputs), offsets.data);
  } else {
    const design = { ...train, kernel: kernelOfSpread(spread), penalty };
    outputs =
      train === test
        ? kelmLeaveOneOut(design)
        : weightedSums({ ...layer, weights: fitKelm(design).weights }, test.inputs);
  }
  return outputs ? meanSquaredDifference(outputs.data, test.targets.data) : Infinity;
}

/** One error for each spread and, within that, each penalty. If `test` is `train`, one sample is left out at a time. */
function errorsOn(
  { kind, penalties }: Validation,
  train: Samples,
  test: Samples,
  spreads: readonly number[],
): number[] {
  if (kind === "grnn" || kind === "pnn") return sharedErrors(kind, train, test, spreads);
  const pairs = spreads.flatMap((spread) => penalties.map((penalty) => [spread, penalty]));
  return inStages(pairs, ([spread, penalty]) => fittedError(kind, train, test, spread, penalty));
}

function foldedErrors(validation: Validation, folds: number[], spreads: readonly number[]): number[] {
  const where = (chosen: (fold: number) => boolean): Samples => {
    const indices = folds.flatMap((fold, j) => (chosen(fold) ? j : []));
    return {
      inputs: pickColumns(validation.inputs, indices),
      targets: pickColumns(validation.targets, indices),
    };
  };
  const shares = inStages([...new Set(folds)], (held) => {
    const test = where((fold) => fold === held);
    const errors = errorsOn(
      validation,
      where((fold) => fold !== held),
      test,
      spreads,
    );
    return errors.map((error) => (error * test.inputs.columns) / folds.length);
  });
  return shares.reduce((sums, share) => sums.map((sum, i) => sum + share[i]));
}

export function validate(validation: Validation, spreads: readonly number[]): Trial[] {
  const { inputs, targets, folds, penalties } = validation;
  const all = { inputs, targets };
  const errors = folds
    ? foldedErrors(validation, Array.from(folds), spreads)
    : errorsOn(validation, all, all, spreads);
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
