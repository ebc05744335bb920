import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { randperm } from "../../library/random/randperm.ts";
import { membersOf, toLabels, toSampleGroups } from "../../library/statistics/groups.ts";

type Split = [first: Matrix, test?: Matrix];

/** How many of a group's n samples go into the test set, and how many into the training set. */
type Sizes = (n: number) => [test: number, train: number];

function shuffled(members: readonly number[]): number[] {
  return Array.from(randperm(members.length).data, (position) => members[position - 1]);
}

function folds(groups: readonly number[][], count: number, K: number): Split {
  const result = new Matrix(count, 1);
  for (const members of groups) {
    const labels = randperm(K).data;
    shuffled(members).forEach((sample, j) => {
      result.data[sample] = labels[Math.ceil((K * (j + 1)) / members.length) - 1];
    });
  }
  return [result];
}

function holdOut(groups: readonly number[][], count: number, sizes: Sizes, least: number): Split {
  const train = new Matrix(count, 1, undefined, "logical");
  const test = train.copy();
  for (const members of groups) {
    const [testCount, trainCount] = sizes(members.length);
    const needed = Math.max(testCount, least);
    if (needed > members.length) {
      throw new MatlabError(`crossvalind: a group has ${members.length} samples, but ${needed} are needed.`);
    }
    const order = shuffled(members);
    for (const sample of order.slice(order.length - testCount)) test.data[sample] = 1;
    for (const sample of order.slice(0, Math.max(trainCount, least))) train.data[sample] = 1;
  }
  return [train, test];
}

function toFractions(value: Value, most: number): Float64Array {
  const { data } = toMatrix(value, "crossvalind: the fraction");
  if (data.length >= 1 && data.length <= most && data.every((p) => p >= 0 && p <= 1)) return data;
  throw mismatch("crossvalind: the fraction", "between 0 and 1", value);
}

function toSizes(method: "HoldOut" | "LeaveMOut" | "Resubstitution", amount: Value | undefined): Sizes {
  if (method === "LeaveMOut") {
    const M = toInteger(amount ?? 1, "crossvalind: M", 1);
    return (n) => [M, n - M];
  }
  if (method === "HoldOut") {
    const [p] = toFractions(amount ?? 0.5, 1);
    return (n) => [Math.floor(n * p), n - Math.floor(n * p)];
  }
  const [p, q = 1 - p] = toFractions(amount ?? [1, 1], 2);
  return (n) => [Math.floor(n * p), Math.floor(n * q)];
}

/**
 * Indices for cross-validation. `crossvalind('Kfold', N, K)` gives each of N samples a fold (K defaults to 5).
 * `[train, test] = crossvalind('HoldOut', N, p)`, `('LeaveMOut', N, M)` and `('Resubstitution', N, [p q])`
 * give logical columns. With labels for `N`, each group is split in turn; the option `'Classes'` names the
 * groups to use, and `'Min'` the fewest training samples of each (default 1).
 * @gives double
 */
export const crossvalind: Multiple<[method: Value, N: Value, ...rest: Value[]], Split> = multiple(
  "crossvalind",
  (_, name, N, ...rest): Split => {
    const method = toChoice(name, "crossvalind: the method", [
      "Kfold",
      "HoldOut",
      "LeaveMOut",
      "Resubstitution",
    ]);
    const amount = isText(rest[0]) ? undefined : rest.shift();
    const { Classes, Min = 1 } = parseOptions("crossvalind", rest, ["Classes", "Min"]);
    const grouping = toSampleGroups(N, "crossvalind: N");
    const wanted = new Set(
      Classes === undefined ? grouping.levels : toLabels(Classes, "crossvalind: Classes"),
    );
    const groups = membersOf(grouping).filter((_, g) => wanted.has(grouping.levels[g]));
    const count = grouping.codes.length;
    if (method === "Kfold") return folds(groups, count, toInteger(amount ?? 5, "crossvalind: K", 1));
    return holdOut(groups, count, toSizes(method, amount), toInteger(Min, "crossvalind: Min", 0));
  },
);
