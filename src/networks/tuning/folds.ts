/** Divides samples into folds. The shuffle has a random stream of its own, so the same seed gives the same folds. */
import { indicesBelow } from "../../dense.ts";
import { inStages } from "../../progress.ts";
import { Twister } from "../../random/twister.ts";

export const DEFAULT_FOLDS: number = 5;

/** The numbers below `count` in a random order, by the inside-out Fisher–Yates shuffle. */
export function shuffled(count: number, seed?: number): Int32Array {
  const random = new Twister(seed);
  const order = indicesBelow(count);
  for (let j = 0; j < count; j++) {
    const other = random.below(j + 1);
    order[j] = order[other];
    order[other] = j;
  }
  return order;
}

/** The 0-based fold of each sample. The folds' sizes differ by at most 1. */
export function randomFolds(samples: number, folds: number, seed?: number): number[] {
  return Array.from(shuffled(samples, seed), (place) => place % folds);
}

/** Calls `work` with the 0-based samples to train on and to test on, with each fold in turn held out, as equal stages. */
export function inFolds<Result>(
  folds: readonly number[],
  work: (train: number[], test: number[]) => Result,
): Result[] {
  const samples = [...folds.keys()];
  return inStages([...new Set(folds)], (held) =>
    work(
      samples.filter((j) => folds[j] !== held),
      samples.filter((j) => folds[j] === held),
    ),
  );
}
