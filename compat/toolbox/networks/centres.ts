import { type Dense, pickColumns } from "../../../src/dense.ts";
import { kmeans, seedCentres } from "../../../src/networks/kmeans.ts";
import { Twister } from "../../../src/random/twister.ts";
import { MatlabError } from "../../language/errors.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { isOneHot, toSamples } from "./arguments.ts";

/** The samples of each class that has any, or all of them if the targets are not one-hot. */
function groupsOf(inputs: Matrix, targets: Matrix): { name: string; points: Dense }[] {
  if (!isOneHot(targets)) return [{ name: "P", points: inputs }];
  const members: number[][] = Array.from({ length: targets.rows }, () => []);
  targets.data.forEach((t, i) => {
    if (t === 1) members[i % targets.rows].push(Math.floor(i / targets.rows));
  });
  return members.flatMap((samples, s) =>
    samples.length > 0 ? { name: `class ${s + 1}`, points: pickColumns(inputs, samples) } : [],
  );
}

/** k-means draws from a stream of its own, so the same data give the same centres and `rand` is left alone. */
function clusterCentres(inputs: Matrix, targets: Matrix, count: number): Dense {
  const random = new Twister();
  const found = groupsOf(inputs, targets).map(({ name, points }) => {
    const seeds = seedCentres(points, count, random);
    if (seeds.columns === count) return kmeans(points, seeds).centres;
    throw new MatlabError(
      `newrbf: ${name} has only ${seeds.columns} distinct samples, too few for ${count} centres. Ask for fewer.`,
    );
  });
  const centres = new Matrix(inputs.rows, count * found.length);
  found.forEach(({ data }, i) => {
    centres.data.set(data, i * data.length);
  });
  return centres;
}

/** newrbf's centres, one in each column: as given, or as many as one number asks for. */
export function toCentres(centres: Value | undefined, inputs: Matrix, targets: Matrix): Dense {
  if (centres !== undefined && countOf(centres) === 1) {
    return clusterCentres(inputs, targets, toInteger(centres, "newrbf: the number of centres", 1));
  }
  const given = toSamples(centres, "newrbf: centres");
  if (given.rows === inputs.rows) return given;
  throw new MatlabError(
    `newrbf: centres is ${formatSize(given.size)} and P is ${formatSize(inputs.size)}, but they must have the same ` +
      `number of rows; centres are columns${given.columns === inputs.rows ? ": try centres'" : ""}.`,
  );
}
