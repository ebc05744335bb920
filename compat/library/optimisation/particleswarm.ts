import { sparseSample } from "../../../src/random/permutation.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { mean } from "../numeric/reductions/sums.ts";
import { toVector } from "../numeric/shapes.ts";
import type { Outcome, Phase } from "../numeric/solvers/search.ts";
import { Search } from "../numeric/solvers/search.ts";
import { stream } from "../random/stream.ts";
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

interface Particle {
  x: Float64Array;
  readonly velocity: Float64Array;
  best: Member;
}

function toNumbers(search: Search, option: string, usual: Value): Float64Array {
  return toVector(search.options[option] ?? usual, `particleswarm: ${option}`).data;
}

/** The best point of a random choice of the other particles. */
function guideOf(swarm: readonly Particle[], self: number, neighbours: number): Float64Array {
  const others = sparseSample(stream().uniform, swarm.length - 1, Math.min(neighbours, swarm.length - 1));
  const bests = Array.from(others, (k) => swarm[k < self ? k : k + 1].best);
  return bests.reduce((a, b) => (b.score < a.score ? b : a)).x;
}

/**
 * `[x, fval, exitflag, output] = particleswarm(f, n, lb, ub, options)`: the least value that a swarm finds for a row of `n`
 * variables. Its inertia and its neighbourhoods adapt as in MATLAB, with the same options and defaults.
 * @formula
 * @lookup
 * @calls numbers
 * @gives double; double; -
 */
export const particleswarm: Multiple<
  [f: Value, n: Value, lb?: Value, ub?: Value, options?: Value],
  Outcome<Numeric>
> = multiple("particleswarm", (_, f, variables, lb = [], ub = [], options = []): Outcome<Numeric> => {
  const n = toInteger(variables, "particleswarm: the number of variables", 1);
  const search = new Search("particleswarm", f, [options], {
    tolX: 0,
    tolFun: 1e-6,
    limit: 200 * n,
    evaluations: Infinity,
    display: "final",
  });
  const region = new Region("particleswarm", n, [[], [], [], [], lb, ub], () => []);
  const random = stream().uniform;
  const spans = toNumbers(search, "InitialSwarmSpan", 2000);
  const ranges = startingRanges(region, (i) => spans[i % spans.length]);
  const [least, most] = toNumbers(search, "InertiaRange", [0.1, 1.1]);
  if (!(least <= most))
    throw mismatch("particleswarm: InertiaRange", "[low high]", search.options.InertiaRange);
  const [selfWeight, socialWeight] = ["Self", "Social"].map((kind) =>
    search.number(`${kind}AdjustmentWeight`, 1.49),
  );

  let members = scored(
    search,
    region,
    startingPoints(search, ranges, Math.min(100, 10 * n)).map((x) => region.clip(x)),
  );
  const swarm = members.map((best): Particle => {
    const velocity = Float64Array.from(
      ranges,
      ([low, high], i) => Math.min(high - low, spans[i % spans.length]) * (2 * random.uniform() - 1),
    );
    return { x: best.x, velocity, best };
  });
  const fewest = Math.max(2, Math.floor(swarm.length * search.number("MinNeighborsFraction", 0.25)));
  const endingAt = stoppingRule(search, search.number("StallGenLimit", 20), search.tolFun, -3);
  let [best] = members.toSorted(byMerit);
  let [inertia, neighbours, setbacks, stalled] = [most, fewest, 0, 0];
  const report = (phase: Phase): void => {
    if (!search.isWatched) return;
    const swarmfvals = Matrix.column(members.map(({ score }) => score));
    const values = {
      bestx: asRow(best.x),
      bestfval: best.score,
      meanfval: mean(swarmfvals),
      stalliterations: stalled,
    };
    search.report(phase, undefined, { ...values, swarm: asRows(members.map(({ x }) => x)), swarmfvals });
  };

  report("init");
  let ending = endingAt(best);
  for (; !ending && !search.exhausted; ending = endingAt(best)) {
    for (const [k, particle] of swarm.entries()) {
      const { x, velocity, best: own } = particle;
      const guide = guideOf(swarm, k, neighbours);
      particle.x = x.map((position, i) => {
        velocity[i] =
          inertia * velocity[i] +
          selfWeight * random.uniform() * (own.x[i] - position) +
          socialWeight * random.uniform() * (guide[i] - position);
        const next = Math.max(region.lower[i], Math.min(region.upper[i], position + velocity[i]));
        // A particle that meets a bound stops there.
        if (next !== position + velocity[i]) velocity[i] = 0;
        return next;
      });
    }
    members = scored(
      search,
      region,
      swarm.map(({ x }) => x),
    );
    for (const [k, member] of members.entries())
      if (member.score < swarm[k].best.score) swarm[k].best = member;
    const leader = members.reduce((a, b) => (b.score < a.score ? b : a), best);
    if (leader === best) [neighbours, setbacks, stalled] = [neighbours + fewest, setbacks + 1, stalled + 1];
    else [best, neighbours, setbacks, stalled] = [leader, fewest, Math.max(0, setbacks - 1), 0];
    inertia = Math.max(
      least,
      Math.min(most, setbacks < 2 ? 2 * inertia : setbacks > 5 ? inertia / 2 : inertia),
    );
    search.step(best.score);
    report("iter");
  }
  report("done");
  const { x, score } = polished(search, region, best);
  const [, , flag, output] = search.conclude(x, score, "particle swarm", ending);
  return [asRow(x), score, flag, { ...output, funccount: search.evaluations }];
});
