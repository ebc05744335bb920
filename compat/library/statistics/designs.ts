/** Designs of experiments: a run in each row and a factor in each column. */

import { minus, power, rdivide } from "../../language/operators/arithmetic.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { toInteger, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { ones } from "../arrays/filled.ts";
import { min } from "../numeric/reductions/extremes.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { toVector } from "../numeric/shapes.ts";
import { tiedrank } from "../numeric/summaries/association.ts";
import { corr } from "../numeric/summaries/correlation.ts";
import { rand } from "../random/rand.ts";
import { warnOfOtherNumbers } from "../random/stream.ts";
import { pdist } from "./distances.ts";

function latinHypercube(n: number, p: number, isSmooth: boolean): Matrix {
  const draws = rand(n, p);
  const ranks = n === 1 ? ones(1, p) : tiedrank(draws);
  return toMatrix(rdivide(minus(ranks, isSmooth ? rand(n, p) : 0.5), n), "lhsdesign");
}

/**
 * A Latin hypercube of `n` points in `p` dimensions, between 0 and 1: the one of 5 (`'Iterations'`) whose closest points
 * are farthest apart, or by `'Criterion'` the one of least `'correlation'`, or with `'none'` the first.
 * `'Smooth', 'off'` centres the points in their intervals.
 * @gives double
 */
export function lhsdesign(n: Value, p: Value, ...options: Value[]): Matrix {
  const given = parseOptions("lhsdesign", options, ["Iterations", "Criterion", "Smooth"]);
  const [rows, columns] = [toInteger(n, "lhsdesign: n", 1), toInteger(p, "lhsdesign: p", 1)];
  const isSmooth = toChoice(given.Smooth ?? "on", "lhsdesign: Smooth", ["on", "off"]) === "on";
  const criterion = toChoice(given.Criterion ?? "maximin", "lhsdesign: Criterion", [
    "maximin",
    "correlation",
    "none",
  ]);
  if (criterion === "correlation") warnOfOtherNumbers("lhsdesign's criterion 'correlation'", "'maximin'");
  const iterations = toInteger(given.Iterations ?? 5, "lhsdesign: Iterations", 1);
  let best = latinHypercube(rows, columns, isSmooth);
  if (criterion === "none" || rows < 2) return best;
  const merit = (design: Matrix): number =>
    criterion === "maximin" ? Number(min(pdist(design))) : -Number(sum(power(corr(design), 2), "all"));
  let highest = merit(best);
  for (let k = 1; k < iterations; k++) {
    const design = latinHypercube(rows, columns, isSmooth);
    const score = merit(design);
    if (score > highest) [best, highest] = [design, score];
  }
  return best;
}

/**
 * Every combination of the factors' levels, which run from 1 to `levels(j)`. The first factor changes fastest.
 * @gives double
 */
export function fullfact(levels: Value): Matrix {
  const counts = Array.from(toVector(levels, "fullfact: levels").data, (n) =>
    toInteger(n, "fullfact: each number of levels", 1),
  );
  const design = new Matrix(elementCount(counts), counts.length);
  let period = 1;
  for (const [j, count] of counts.entries()) {
    for (let i = 0; i < design.rows; i++)
      design.data[i + j * design.rows] = (Math.floor(i / period) % count) + 1;
    period *= count;
  }
  return design;
}
