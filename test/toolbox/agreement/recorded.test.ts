/** Figures that MATLAB printed. recorded.json gives each one's release and source. */
import {
  colon,
  dist,
  horzcat,
  ind2vec,
  index,
  mapminmax,
  minus,
  mldivide,
  mtimes,
  newgrnn,
  newpnn,
  newrb,
  newrbe,
  plus,
  rand,
  randperm,
  rng,
  round,
  sim,
  times,
  transpose,
  vec2ind,
  vertcat,
} from "radbas";
import { describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";
import cases from "./recorded.json" with { type: "json" };

function rastrigin(P) {
  const term = (p) => p * p - 10 * Math.cos(2 * Math.PI * p);
  return Array.from({ length: P.columns }, (_, j) => 20 + term(P.get(1, j + 1)) + term(P.get(2, j + 1)));
}

function rankWarning(text) {
  const [, rank, tolerance] = text.match(
    /^Warning: Rank deficient, rank = (\d+), tol = {2}(\d\.\d{6}e-\d\d)\.$/m,
  );
  return { rank: Number(rank), tolerance: Number(tolerance) };
}

describe("newrb", () => {
  test("its log on 400 samples has MATLAB's six digits for 70 neurons, and its size after that", () => {
    const { recorded } = cases["newrb-log-2010b"];
    rng("default");
    const P = times(times(minus(rand(2, 400), 0.5), 1.5), 2);
    const { out } = capture(() => newrb(P, rastrigin(P), 0, 1, 300, 1));
    const lines = [...out.matchAll(/^NEWRB, neurons = (\d+), MSE = (\S+)$/gm)];
    expect(lines.map((line) => Number(line[1]))).toEqual(recorded.neurons.slice(0, 300));
    const errors = lines.map((line) => Number(line[2]));
    expect(errors.slice(0, 70)).toEqual(recorded.mse.slice(0, 70));
    for (const neurons of [150, 200, 300]) {
      expectNear(Math.log(errors[neurons - 1] / recorded.mse[neurons - 1]), 0, Math.log(3));
    }
  });

  test.each([100, 1, 0.01])("at spread %d the documentation's example prints one line", (spread) => {
    const { inputs, recorded } = cases["newrb-doc-demo"];
    const { out, err } = capture(() => newrb(inputs.P, inputs.T, inputs.goal, spread));
    expect([out, err]).toEqual([`NEWRB, neurons = 0, MSE = ${recorded.mse[0]}\n`, ""]);
  });
});

test("newrbe warns with MATLAB's rank and tolerance", () => {
  const { recorded } = cases["newrbe-rank-2009b"];
  const P = vertcat(colon(-1.5, 0.01, 1.5), colon(-1.5, 0.01, 1.5));
  const { rank, tolerance } = rankWarning(capture(() => newrbe(P, rastrigin(P))).err);
  expect([rank, Number(tolerance.toPrecision(5))]).toEqual([recorded.rank, recorded.tol]);
});

test("on iris, the random split and all 600 labels of a GRNN and a PNN are MATLAB's", () => {
  const { inputs, recorded } = cases["iris-grnn-pnn"];
  rng(inputs.seed);
  rand(1, inputs.skip);
  const orders = [0, 50, 100].map((offset) => plus(randperm(50), offset));
  const [train, held] = [colon(1, 40), colon(41, 50)].map((part) =>
    horzcat(...orders.map((order) => index(order, part))),
  );
  expectNear(train, inputs.train, 0);
  expectNear(held, inputs.test, 0);

  const T = index(inputs.T, train);
  let row = 0;
  for (let first = 1; first <= 4; first++) {
    for (let last = first; last <= 4; last++, row++) {
      const [P, X] = [train, held].map((samples) => index(inputs.P, colon(first, last), samples));
      expectNear(round(sim(newgrnn(P, T), X)), recorded.grnn[row], 0);
      expectNear(vec2ind(sim(newpnn(P, ind2vec(T)), X)), recorded.pnn[row], 0);
    }
  }
});

test.each(["backslash-magic", "backslash-wide", "backslash-tall", "backslash-2-3"])(
  "%s: MATLAB's basic solution and warning",
  (id) => {
    const { inputs, recorded } = cases[id];
    const { result, err } = capture(() => mldivide(inputs.A, inputs.B));
    if (id === "backslash-magic") {
      // The later pivots tie exactly, so any three columns that solve the system will do.
      expect(result.data.filter((x) => x !== 0)).toHaveLength(recorded.rank);
      expectNear(mtimes(inputs.A, result), inputs.B, 260e-12);
    } else expectNear(result.columns === 1 ? transpose(result) : result, recorded.X, 5e-5);
    if (recorded.rank === undefined) return expect(err).toBe("");
    const { rank, tolerance } = rankWarning(err);
    const digits = recorded.tol.toExponential().indexOf("e") - 1;
    expect([rank, Number(tolerance.toPrecision(digits))]).toEqual([recorded.rank, recorded.tol]);
  },
);

test("mapminmax applies its settings without clipping", () => {
  const { inputs, recorded } = cases["mapminmax-apply"];
  expectNear(mapminmax("apply", inputs.X2, mapminmax.outputs(2, inputs.X)[1]), recorded.Y, 5e-5);
});

test("mapminmax's settings hold MATLAB's gain and offset", () => {
  const { inputs, recorded } = cases["mapminmax-01"];
  const [Y, ps] = mapminmax.outputs(2, inputs.X, inputs.ymin, inputs.ymax);
  expectNear(Y, recorded.Y, 0);
  expect([ps.gain, ps.xoffset, ps.no_change].map(Number)).toEqual([
    recorded.gain,
    recorded.xoffset,
    recorded.no_change,
  ]);
});

test("dist of one argument measures between columns", () => {
  const { inputs, recorded } = cases["dist-one-argument"];
  // The input is itself known to four decimals only.
  expectNear(dist(inputs.Z), recorded.D, 2e-4);
});

test("vec2ind and ind2vec keep a class that has no samples", () => {
  const { inputs, recorded } = cases["vec2ind-ind2vec"];
  const [ind, n] = vec2ind.outputs(2, inputs.vec);
  expect([ind.toArray(), n, ind2vec(ind, n).toArray()]).toEqual([[recorded.ind], recorded.n, recorded.vec2]);
});
