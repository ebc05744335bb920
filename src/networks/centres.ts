/** Centres for a radial-basis network, found by k-means. */
import { type Dense, dense, pickColumns } from "../dense.ts";
import { DataError } from "../errors.ts";
import { Twister } from "../random/twister.ts";
import { isOneHot } from "./classifier.ts";
import { kmeans, seedCentres } from "./kmeans.ts";
import type { Samples } from "./net.ts";

/** The samples of each class that has any, or all of them if the targets are not one-hot. */
function groupsOf({ inputs, targets }: Samples): { name: string; points: Dense }[] {
  if (!isOneHot(targets)) return [{ name: "the data", points: inputs }];
  const members: number[][] = Array.from({ length: targets.rows }, () => []);
  targets.data.forEach((t, i) => {
    if (t === 1) members[i % targets.rows].push(Math.floor(i / targets.rows));
  });
  return members.flatMap((samples, s) =>
    samples.length > 0 ? { name: `class ${s + 1}`, points: pickColumns(inputs, samples) } : [],
  );
}

/**
 * `count` centres in columns, or that many for each class if the targets are one-hot. k-means draws from a stream
 * of its own, so the same data give the same centres.
 */
export function clusterCentres(samples: Samples, count: number): Dense {
  const random = new Twister();
  const found = groupsOf(samples).map(({ name, points }) => {
    const seeds = seedCentres(points, count, random);
    if (seeds.columns === count) return kmeans(points, seeds).centres;
    throw new DataError(
      `${name} has only ${seeds.columns} distinct samples, too few for ${count} centres. Ask for fewer.`,
    );
  });
  const centres = dense(samples.inputs.rows, count * found.length);
  for (const [i, { data }] of found.entries()) centres.data.set(data, i * data.length);
  return centres;
}
