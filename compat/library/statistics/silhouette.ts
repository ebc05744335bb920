import { index } from "../../language/indexing/read.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toFinite } from "../numeric/shapes.ts";
import { group, membersOf, toLabels } from "./groups.ts";
import { toMetric } from "./metrics.ts";

/** For each row of `X`, from −1 to 1, how much nearer it lies to its own cluster than to the next. */
export function silhouetteValues(X: Value, clusters: Value, distance: Value): Matrix {
  const samples = toFinite(X, "silhouette: X");
  const grouping = group(toLabels(clusters, "silhouette: the clusters"));
  const { codes } = grouping;
  if (codes.length !== samples.rows || codes.some(Number.isNaN))
    throw mismatch("silhouette: the clusters", `${samples.rows} labels, one for each row`, clusters);
  const members = membersOf(grouping);
  const metric = toMetric("silhouette", samples, distance);
  const prepared = metric.prepare(samples);
  const values = codes.map((code, row) => {
    const { data } = metric.between(prepared, transpose(index(prepared, row + 1, ":")));
    let [own, nearest] = [0, Infinity];
    members.forEach((cluster, k) => {
      const total = cluster.reduce((sum, other) => (other === row ? sum : sum + data[other]), 0);
      if (k + 1 === code) own = total / Math.max(1, cluster.length - 1);
      else if (cluster.length > 0) nearest = Math.min(nearest, total / cluster.length);
    });
    return (nearest - own) / Math.max(own, nearest);
  });
  return Matrix.column(values);
}
