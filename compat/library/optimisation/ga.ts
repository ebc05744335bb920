import { colon } from "../../language/operators/colon.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { ones, zeros } from "../arrays/filled.ts";
import { columnOf, toFinite, toVector } from "../numeric/shapes.ts";
import type { Outcome, Phase } from "../numeric/solvers/search.ts";
import { Search } from "../numeric/solvers/search.ts";
import type { Setting } from "./genetic-operators.ts";
import { CROSSOVERS, fitscalingrank, MUTATIONS, SELECTIONS, toOperator } from "./genetic-operators.ts";
import { nearestPoint } from "./nearest-point.ts";
import type { Member } from "./population.ts";
import {
  asRow,
  byMerit,
  polished,
  scored,
  startingPoints,
  startingRanges,
  stoppingRule,
} from "./population.ts";
import { Region } from "./region.ts";
import { asRows } from "./vectors.ts";

type Evolution = [...Outcome<Numeric>, population: Matrix, scores: Matrix];

/** Which variables are whole numbers. */
function toWhole(value: Value, n: number): Set<number> {
  const numbers = Array.from(
    toVector(value, "ga: intcon").data,
    (k) => toInteger(k, "ga: each of intcon", 1) - 1,
  );
  if (numbers.some((k) => k >= n)) throw mismatch("ga: each of intcon", `at most ${n}`, value);
  return new Set(numbers);
}

function rangesOf(search: Search, region: Region, whole: ReadonlySet<number>): [number, number][] {
  const given = toFinite(search.options.PopInitRange ?? [], "ga: the initial range");
  if (given.count > 0 && (given.rows !== 2 || (given.columns !== 1 && given.columns !== region.lower.length)))
    throw mismatch("ga: the initial range", "[low; high], for all variables or for each", given);
  return startingRanges(region, () => 20).map((usual, i) => {
    const [low, high] = given.count > 0 ? columnOf(given, i % given.columns) : usual;
    // Each whole number gets as much room as the others, the outermost too.
    return whole.has(i) ? [low - 0.5, high + 0.5] : [low, high];
  });
}

/** Gives the function that brings a point within the bounds and the linear constraints, and rounds what must be whole. */
function repairer(region: Region, whole: ReadonlySet<number>): (x: Float64Array) => Float64Array {
  const planes = region.planes.length > 0 ? [...region.planes, ...region.walls()] : undefined;
  return (x) => {
    const point = region.clip((planes && nearestPoint(x, planes)?.point) ?? x);
    for (const i of whole)
      point[i] =
        Math.max(Math.ceil(region.lower[i]), Math.min(Math.floor(region.upper[i]), Math.round(point[i]))) + 0;
    return point;
  };
}

/** Gives the function that makes the children of a population, which is sorted from the best. */
function breeder(
  search: Search,
  count: number,
): (members: readonly Member[], setting: Setting) => Float64Array[] {
  const [select, selection] = toOperator(search.options.SelectionFcn, "ga: SelectionFcn", SELECTIONS);
  const [cross, crossover] = toOperator(search.options.CrossoverFcn, "ga: CrossoverFcn", CROSSOVERS);
  const [mutate, mutation] = toOperator(search.options.MutationFcn, "ga: MutationFcn", MUTATIONS);
  toOperator(search.options.FitnessScalingFcn, "ga: FitnessScalingFcn", { fitscalingrank });
  const fraction = search.number("CrossoverFraction", 0.8);
  if (!(fraction >= 0 && fraction <= 1)) throw mismatch("ga: CrossoverFraction", "from 0 to 1", fraction);
  const crossed = Math.round(fraction * count);
  return (members, setting) => {
    const parents = select(members.length, count + crossed, ...selection);
    return parents.slice(0, count).map((first, k) => {
      if (k >= crossed) return mutate(members[first].x, setting, ...mutation);
      const [a, b] = [Math.min, Math.max].map((pick) => members[pick(first, parents[count + k])].x);
      const child = cross(a, b, ...crossover);
      // A copy of a parent would spend an evaluation on nothing.
      return [a, b].some((parent) => parent.every((gene, i) => gene === child[i]))
        ? mutate(child, setting, ...mutation)
        : child;
    });
  };
}

/**
 * `[x, fval, exitflag, output, population, scores] = ga(f, n, A, b, Aeq, beq, lb, ub, nonlcon, intcon, options)`: the least
 * value that a genetic algorithm finds for a row of `n` variables, under the constraints of `fmincon`. `intcon` lists the
 * variables that are whole numbers, and may be left out. `'PopulationType', 'bitstring'` makes them all 0 or 1.
 * @calls numbers
 * @formula
 * @lookup
 * @gives double; double; -
 */
export const ga: Multiple<[f: Value, n: Value, ...rest: Value[]], Evolution> = multiple(
  "ga",
  (_, f, variables, ...rest): Evolution => {
    const n = toInteger(variables, "ga: the number of variables", 1);
    const options = isStruct(rest.at(-1)) || rest.length === 9 ? rest.splice(-1) : [];
    if (rest.length > 8) throw mismatch("ga: the argument after intcon", "the options", rest[8]);
    const search = new Search("ga", f, options, {
      tolX: 0,
      tolFun: 1e-6,
      limit: 100 * n,
      evaluations: Infinity,
      display: "final",
    });
    const isBinary = search.choice("PopulationType", ["doubleVector", "bitstring"]) === "bitstring";
    const region = new Region("ga", n, isBinary ? [[], [], [], [], zeros(1, n), ones(1, n)] : rest, (x) => [
      asRow(x),
    ]);
    const whole = toWhole(isBinary ? colon(1, n) : (rest[7] ?? []), n);
    const ranges = rangesOf(search, region, whole);
    const repair = repairer(region, whole);

    const usualSize = whole.size > 0 && !isBinary ? Math.min(Math.max(10 * n, 40), 100) : n <= 5 ? 50 : 200;
    let members = scored(search, region, startingPoints(search, ranges, usualSize).map(repair)).sort(byMerit);
    const elite = toInteger(
      search.options.EliteCount ?? Math.ceil(0.05 * members.length),
      "ga: EliteCount",
      0,
    );
    if (elite >= members.length)
      throw mismatch("ga: EliteCount", `less than the population's ${members.length}`, elite);
    const breed = breeder(search, members.length - elite);
    const window = search.number("StallGenLimit", 50);
    const endingAt = stoppingRule(search, window, search.tolFun, 5);
    const means: number[] = [];
    const population = (): [Matrix, Matrix] => [
      asRows(members.map(({ x }) => x)),
      Matrix.column(members.map(({ score }) => score)),
    ];
    const report = (phase: Phase): void =>
      search.notify((watcher) => {
        const [Population, Score] = population();
        const state = {
          Generation: means.length,
          FunEval: search.evaluations,
          Population,
          Score,
          Best: Matrix.row(search.history),
          Mean: Matrix.row(means),
          StopFlag: "",
        };
        const changed = watcher(copy(options[0]), state, phase);
        return isStruct(changed) && countOf(changed.StopFlag ?? "") > 0;
      });

    report("init");
    let [best] = members;
    let ending = endingAt(best);
    for (let step = 0.25; !ending && !search.exhausted; ending = endingAt(best)) {
      const children = breed(members, { ranges, step, progress: means.length / search.maxIterations });
      members = [...members.slice(0, elite), ...scored(search, region, children.map(repair))].sort(byMerit);
      const isBetter = byMerit(members[0], best) < 0;
      step = isBetter ? Math.min(0.25, 1.5 * step) : Math.max(1e-9, step / 2);
      if (isBetter) [best] = members;
      means.push(members.reduce((sum, { score }) => sum + score, 0) / members.length);
      search.step(members[0].score);
      report("iter");
    }
    report("done");
    // Random steps seldom land on a curved constraint, so a local search finishes the work there.
    if (whole.size === 0) best = polished(search, region, best, region.isCurved ? "fmincon" : undefined);
    const [x, value, flag, output] = search.conclude(
      asRow(best.x),
      best.score,
      "genetic",
      best.violation > 0 ? [-2, "found no point that meets the constraints"] : ending,
    );
    const extras = {
      generations: search.history.length,
      funccount: search.evaluations,
      maxconstraint: region.violation(best.x),
    };
    return [x, value, flag, { ...output, ...extras }, ...population()];
  },
);
