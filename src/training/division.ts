/** Splits of the samples into training, validation and test sets. */
import { indicesBelow } from "../dense.ts";
import { permutation } from "../random/permutation.ts";
import type { RandomSource } from "../random/source.ts";

/** The 0-based columns of each set, in ascending order. */
export type Division = readonly [training: Int32Array, validation: Int32Array, test: Int32Array];

/** They are divided by their sum. */
export type Ratios = readonly [training: number, validation: number, test: number];

export const DEFAULT_RATIOS: Ratios = [0.7, 0.15, 0.15];

/** Training gets what rounding leaves. */
function cut(order: Int32Array, ratios: Ratios, round: (count: number) => number): Division {
  const total = ratios[0] + ratios[1] + ratios[2];
  const validation = round((ratios[1] / total) * order.length);
  const training = Math.max(0, order.length - validation - round((ratios[2] / total) * order.length));
  return [
    order.subarray(0, training),
    order.subarray(training, training + validation),
    order.subarray(training + validation),
  ];
}

export function divideAtRandom(count: number, ratios: Ratios, random: RandomSource): Division {
  const sets = cut(permutation(random, count), ratios, Math.round);
  for (const set of sets) set.sort();
  return sets;
}

export function divideInBlocks(count: number, ratios: Ratios): Division {
  return cut(indicesBelow(count), ratios, Math.floor);
}

/** Each sample in turn joins the set that is furthest below its share, or the first such set. */
export function divideInTurn(count: number, ratios: Ratios): Division {
  const total = ratios[0] + ratios[1] + ratios[2];
  const sets: number[][] = [[], [], []];
  for (let sample = 0; sample < count; sample++) {
    const shortfalls = sets.map((set, k) => ratios[k] / total - set.length / Math.max(1, sample));
    sets[shortfalls.indexOf(Math.max(...shortfalls))].push(sample);
  }
  return [Int32Array.from(sets[0]), Int32Array.from(sets[1]), Int32Array.from(sets[2])];
}

/** Columns that do not exist are dropped, and one that is listed twice goes to the earlier set. */
export function divideAsListed(count: number, lists: readonly Iterable<number>[]): Division {
  const owners = new Int8Array(count).fill(-1);
  for (const [k, list] of lists.entries())
    for (const column of list) if (owners[column] === -1) owners[column] = k;
  const set = (k: number): Int32Array => indicesBelow(count).filter((column) => owners[column] === k);
  return [set(0), set(1), set(2)];
}

export function undivided(count: number): Division {
  return [indicesBelow(count), new Int32Array(), new Int32Array()];
}

/** The validation samples join the training set, for training that never stops early. */
export function withoutValidation([training, validation, test]: Division): Division {
  const joined = new Int32Array(training.length + validation.length);
  joined.set(training);
  joined.set(validation, training.length);
  return [joined.sort(), new Int32Array(), test];
}
