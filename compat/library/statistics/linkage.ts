/** Hierarchical clustering. */

import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { pdist, squareform } from "./distances.ts";

const METHODS = ["single", "complete", "average", "weighted", "ward"] as const;

type Update = (a: number, b: number, between: number, m: number, n: number, size: number) => number;

/** Lance and Williams' rules: how far a cluster of `size` lies from the union of two of `m` and `n`, at `a` and `b` from it. */
const UPDATES: Record<(typeof METHODS)[number], Update> = {
  single: (a, b) => Math.min(a, b),
  complete: (a, b) => Math.max(a, b),
  average: (a, b, _, m, n) => (m * a + n * b) / (m + n),
  weighted: (a, b) => (a + b) / 2,
  ward: (a, b, between, m, n, size) =>
    Math.sqrt(((m + size) * a * a + (n + size) * b * b - size * between * between) / (m + n + size)),
};

/** Two samples, and the distance at which their clusters join. */
type Merge = [first: number, second: number, height: number];

/** Follows nearest neighbours until two are each other's, and joins those. It overwrites the distances. */
function mergesOf({ rows: count, data }: Matrix, update: Update): Merge[] {
  const sizes = new Float64Array(count).fill(1);
  const merges: Merge[] = [];
  const chain: number[] = [];
  while (merges.length < count - 1) {
    const last = chain.pop() ?? sizes.findIndex(Boolean);
    const previous = chain.at(-1);
    let nearest = previous ?? sizes.findIndex((size, k) => size > 0 && k !== last);
    for (let k = 0; k < count; k++)
      if (sizes[k] > 0 && k !== last && data[k + last * count] < data[nearest + last * count]) nearest = k;
    if (nearest !== previous) {
      chain.push(last, nearest);
      continue;
    }
    chain.pop();
    const height = data[nearest + last * count];
    merges.push([last, nearest, height]);
    for (let k = 0; k < count; k++) {
      const [a, b] = [data[k + last * count], data[k + nearest * count]];
      const joined = update(a, b, height, sizes[last], sizes[nearest], sizes[k]);
      data[k + last * count] = data[last + k * count] = joined;
    }
    sizes[last] += sizes[nearest];
    sizes[nearest] = 0;
  }
  return merges.sort((a, b) => a[2] - b[2]);
}

/**
 * The tree that joins the rows of `X`, or the samples of a row from `pdist`, by `'single'`, `'complete'`, `'average'`,
 * `'weighted'` or `'ward'` linkage. Row k has two clusters and their distance, and forms cluster n + k.
 * @gives double
 */
export function linkage(X: Value, method: Value = "single", distance?: Value): Matrix {
  const given = toFinite(X, "linkage: X");
  const update = UPDATES[toChoice(method, "linkage: the method", METHODS)];
  if (given.rows === 1 && distance !== undefined) throw mismatch("linkage: X", "at least two rows", X);
  const pairs = toFinite(given.rows === 1 ? given : pdist(given, distance), "linkage: the distances");
  const distances = squareform(pairs, "tomatrix");
  const count = distances.rows;
  const parents = new Int32Array(2 * count);
  const rootOf = (sample: number): number => {
    let node = sample;
    while (parents[node] > 0) node = parents[node];
    return node;
  };
  const tree = new Matrix(count - 1, 3);
  mergesOf(distances, update).forEach(([first, second, height], k) => {
    const roots = [rootOf(first), rootOf(second)].sort((a, b) => a - b);
    for (const root of roots) parents[root] = count + k;
    for (const [j, entry] of [roots[0] + 1, roots[1] + 1, height].entries())
      tree.data[k + j * tree.rows] = entry;
  });
  return tree;
}

/**
 * `cluster(Z, 'MaxClust', n)`: each sample's cluster, where a tree from `linkage` is cut into at most `n`, or with
 * `'Cutoff', d, 'Criterion', 'distance'` below the height `d`. They are numbered as they first occur.
 */
export function cluster(Z: Value, ...options: Value[]): Matrix {
  const tree = toFinite(Z, "cluster: Z");
  const { MaxClust, Cutoff, Criterion } = parseOptions("cluster", options, [
    "MaxClust",
    "Cutoff",
    "Criterion",
  ]);
  if (Criterion !== undefined) toChoice(Criterion, "cluster: Criterion", ["distance"]);
  if (MaxClust === undefined ? Criterion === undefined : Cutoff !== undefined)
    throw new MatlabError(
      "cluster: give 'MaxClust' and a number of clusters, or 'Cutoff' with 'Criterion', 'distance'.",
    );
  const count = tree.rows + 1;
  const isEarlier = (node: number, at: number): boolean =>
    Number.isInteger(node) && node >= 1 && node <= count + (at % tree.rows);
  if (tree.columns !== 3 || !tree.data.subarray(0, 2 * tree.rows).every(isEarlier))
    throw mismatch("cluster: Z", "a tree from linkage", Z);
  const [left, right, heights] = [0, 1, 2].map((j) => columnOf(tree, j));
  const cut =
    MaxClust === undefined
      ? heights.findLast((height) => height < toNumber(Cutoff, "cluster: Cutoff"))
      : heights[count - toInteger(MaxClust, "cluster: MaxClust", 1) - 1];
  const roots = Array.from({ length: 2 * count - 1 }, (_, node) => node);
  for (let k = tree.rows - 1; k >= 0; k--)
    if (cut !== undefined && heights[k] <= cut) roots[left[k] - 1] = roots[right[k] - 1] = roots[count + k];
  const leaves = roots.slice(0, count);
  const numbers = new Map([...new Set(leaves)].map((root, k) => [root, k + 1]));
  return Matrix.column(leaves.map((root) => numbers.get(root) ?? NaN));
}
