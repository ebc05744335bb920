import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { rand } from "../random/rand.ts";
import { randperm } from "../random/randperm.ts";
import { membersOf, toSampleGroups } from "./groups.ts";
import { Partition } from "./partition.ts";

/** Deals the samples round the folds, a shuffled group after another, so that each fold gets its share of each. */
function dealFolds(groups: readonly number[][], count: number, k: number): number[][] {
  const folds = Array.from({ length: k }, (): number[] => []);
  if (groups.length === 1) {
    const places = randperm(groups[0].length).data;
    for (const [j, sample] of groups[0].entries()) folds[places[j] % k].push(sample);
  } else {
    const draws = rand(count, 1).data;
    const order = groups.flatMap((members) => members.toSorted((a, b) => draws[a] - draws[b]));
    for (const [j, sample] of order.entries()) folds[(j + 1) % k].push(sample);
  }
  return folds;
}

/** Each group's share of the test set, rounded down. The rest goes first to groups without any, then at random. */
function testShares(groups: readonly number[][], total: number, wanted: number): number[] {
  const shares = groups.map(({ length }) => Math.floor((length * wanted) / total));
  let rest = wanted - shares.reduce((sum, share) => sum + share);
  for (let g = 0; g < shares.length && rest > 0; g++) {
    if (shares[g] > 0) continue;
    shares[g]++;
    rest--;
  }
  if (rest === 0) return shares;
  const open = [...shares.keys()].filter((g) => shares[g] < groups[g].length);
  for (const [j, place] of randperm(open.length).data.entries()) if (place <= rest) shares[open[j]]++;
  return shares;
}

function dealHoldOut(groups: readonly number[][], total: number, wanted: number): number[] {
  const shares = testShares(groups, total, wanted);
  return groups.flatMap((members, g) => {
    const places = randperm(members.length).data;
    return members.filter((_, j) => places[j] > members.length - shares[g]);
  });
}

/**
 * A random partition of `n` samples: `cvpartition(n, 'KFold', k)` (default 10), `(n, 'HoldOut', p)` (a
 * fraction or a count; default 0.1), `(n, 'LeaveOut')` or `(n, 'Resubstitution')`.
 * With labels for `n`, every set has its share of
 * each class, unless `'Stratify'` is false. Read it with `training` and `test`.
 */
export function cvpartition(n: Value, method: Value, amount?: Value, ...options: Value[]): Partition {
  const kind = toChoice(method, "cvpartition: the method", [
    "KFold",
    "HoldOut",
    "LeaveOut",
    "Resubstitution",
  ]);
  const { Stratify = true } = parseOptions("cvpartition", options, ["Stratify"]);
  const grouping = toSampleGroups(n, "cvpartition: n");
  const count = grouping.codes.length;
  const samples = [...grouping.codes.keys()].filter((sample) => grouping.codes[sample] > 0);
  const total = samples.length;
  const groups = toNumber(Stratify, "cvpartition: Stratify") ? membersOf(grouping) : [samples];
  if (total < 2) throw mismatch("cvpartition: n", "at least 2 samples", n);

  if (kind === "Resubstitution") return new Partition("resubstitution", count, samples, () => [samples]);
  if (kind === "HoldOut") {
    const p = toNumber(amount ?? 0.1, "cvpartition: p");
    const wanted = p < 1 ? Math.floor(p * total) : toInteger(p, "cvpartition: p");
    if (wanted < 1 || wanted >= total)
      throw mismatch("cvpartition: p", `enough for 1 to ${total - 1} test samples`, p);
    return new Partition("holdout", count, samples, () => [dealHoldOut(groups, total, wanted)]);
  }
  if (kind === "LeaveOut") {
    if (amount !== undefined && toNumber(amount, "cvpartition: the number left out") !== 1) {
      throw mismatch("cvpartition: the number left out", "1", amount);
    }
    return new Partition("leaveout", count, samples, () =>
      Array.from(randperm(total).data, (j) => [samples[j - 1]]),
    );
  }
  const k = toInteger(amount ?? Math.min(10, total), "cvpartition: k", 2);
  if (k > total) throw mismatch("cvpartition: k", `at most the ${total} samples`, k);
  return new Partition("kfold", count, samples, () => dealFolds(groups, count, k));
}

function toPartition(c: Value, caller: string): Partition {
  if (c instanceof Partition) return c;
  throw mismatch(`${caller}: c`, "the result of cvpartition", c);
}

/**
 * A logical column that marks the training samples in set `i` of a `cvpartition`; or one for each of several, or of `'all'`.
 * @gives logical
 * @of Partition
 */
export function training(c: Value, i?: Value): Matrix {
  return toPartition(c, "training").training(i);
}

/**
 * A logical column that marks the test samples, in the forms of `training`.
 * @gives logical
 * @of Partition
 */
export function test(c: Value, i?: Value): Matrix {
  return toPartition(c, "test").test(i);
}

/** A `cvpartition` of the same kind, drawn anew. */
export function repartition(c: Value): Partition {
  return toPartition(c, "repartition").repartition();
}
