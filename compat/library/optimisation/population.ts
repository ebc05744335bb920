/** What `ga` and `particleswarm` share: a population of points, its scores, and the rules for stopping. */

import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { func2str } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { fminsearch } from "../numeric/solvers/fminsearch.ts";
import type { Ending } from "../numeric/solvers/search.ts";
import { Search } from "../numeric/solvers/search.ts";
import { optimset } from "../numeric/solvers/settings.ts";
import { stream } from "../random/stream.ts";
import { gacreationlinearfeasible, gacreationuniform, toOperator } from "./genetic-operators.ts";
import type { Region } from "./region.ts";
import { minimise } from "./sqp.ts";
import { asRows } from "./vectors.ts";

export interface Member {
  readonly x: Float64Array;
  /** NaN counts as infinite. */
  readonly score: number;
  /** By how much it misses the constraints, or 0 within their tolerance. */
  readonly violation: number;
}

/** Whoever meets the constraints better comes first, and then whoever scores lower (Deb, 2000). */
export function byMerit(a: Member, b: Member): number {
  return a.violation - b.violation || a.score - b.score || 0;
}

export function asRow(x: Float64Array): Numeric {
  return x.length === 1 ? x[0] : Matrix.row(x);
}

export function scored(search: Search, region: Region, points: readonly Float64Array[]): Member[] {
  const tolerance = search.number("TolCon", 1e-3);
  const scores =
    search.isOn("Vectorized") && points.length > 0
      ? search.evaluateRows(asRows(points))
      : points.map((x) => search.evaluate(asRow(x)));
  const isFree = !region.isCurved && region.planes.length === 0;
  return points.map((x, k) => {
    const violation = isFree ? 0 : region.violation(x);
    return {
      x,
      score: Number.isNaN(scores[k]) ? Infinity : scores[k],
      violation: violation <= tolerance ? 0 : violation || Infinity,
    };
  });
}

/** Where each variable starts: between its bounds, or where one is missing, within `span` of the other or around 0. */
export function startingRanges(
  { lower, upper }: Region,
  span: (i: number) => number,
): [low: number, high: number][] {
  return Array.from(lower, (low, i) => {
    const from = low > -Infinity ? low : upper[i] < Infinity ? upper[i] - span(i) : -span(i) / 2;
    return [from, upper[i] < Infinity ? upper[i] : from + span(i)];
  });
}

/** The points that the options give, and then random ones up to the population's size. */
export function startingPoints(
  search: Search,
  ranges: readonly (readonly [number, number])[],
  usualSize: number,
): Float64Array[] {
  const size = toInteger(
    search.options.PopulationSize ?? usualSize,
    `${search.name}: the population's size`,
    2,
  );
  const creations = { gacreationuniform, gacreationlinearfeasible, pswcreationuniform: gacreationuniform };
  toOperator(search.options.CreationFcn, `${search.name}: CreationFcn`, creations);
  const subject = `${search.name}: the initial population`;
  const given = transpose(toFinite(search.options.InitialPopulation ?? [], subject));
  if (given.count > 0 && given.rows !== ranges.length)
    throw mismatch(subject, `${ranges.length} columns wide`, transpose(given));
  const random = stream().uniform;
  return Array.from({ length: size }, (_, k) =>
    given.count > 0 && k < given.columns
      ? columnOf(given, k).slice()
      : Float64Array.from(ranges, ([low, high]) => low + (high - low) * random.uniform()),
  );
}

/**
 * Gives the test of whether a search is over. It has stalled if over the last `window` iterations its best value has
 * changed by less than `tolerance` of itself, or of 1.
 */
export function stoppingRule(
  search: Search,
  window: number,
  tolerance: number,
  limitFlag: number,
): (best: Member) => Ending | undefined {
  const seconds = (): number => performance.now() / 1000;
  const started = seconds();
  let improved = started;
  const bests: Member[] = [];
  return (best) => {
    if (bests.length > 0 && byMerit(best, bests[bests.length - 1]) < 0) improved = seconds();
    bests.push(best);
    const earlier = bests[bests.length - 1 - window];
    if (best.violation === 0 && best.score <= search.number("FitnessLimit", -Infinity))
      return [limitFlag, "reached the limit that was set for the objective"];
    if (
      earlier?.violation === best.violation &&
      Math.abs(earlier.score - best.score) < tolerance * Math.max(1, Math.abs(best.score))
    )
      return [1, "stopped because its best value had stalled"];
    if (seconds() - started > search.number("TimeLimit", Infinity)) return [-5, "stopped at its time limit"];
    return seconds() - improved > search.number("StallTimeLimit", Infinity)
      ? [-4, "stopped at its time limit for a stall"]
      : undefined;
  };
}

/** The better of `best` and the local minimum near it, by the `HybridFcn` of the options or else the `usual` one. */
export function polished(search: Search, region: Region, best: Member, usual?: string): Member {
  const { HybridFcn = usual } = search.options;
  if (HybridFcn === undefined || best.score === Infinity) return best;
  const [solver, options = []] = HybridFcn instanceof Cell ? HybridFcn.items : [HybridFcn];
  const name = toChoice(isText(solver) ? solver : func2str(solver), `${search.name}: HybridFcn`, [
    "fmincon",
    "fminunc",
    "fminsearch",
  ]);
  const objective = (x: Value): number => search.evaluate(x);
  const local = new Search(name, objective, [options], {
    tolX: 1e-10,
    tolFun: 1e-6,
    limit: 1000,
    evaluations: 200 * best.x.length + 3000,
    display: "off",
  });
  const x =
    name === "fminsearch"
      ? region.clip(
          toMatrix(fminsearch(objective, asRow(best.x), optimset(optimset("Display", "off"), options)), name)
            .data,
        )
      : minimise(local, region, best.x, asRow).x;
  return [best, ...scored(search, region, [x])].sort(byMerit)[0];
}
