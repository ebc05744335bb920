/** Faults that users of MATLAB and of other libraries have met. The right values come from the formulas. */
import {
  colon,
  compet,
  ind2vec,
  Matrix,
  mapminmax,
  mldivide,
  mtimes,
  newgrnn,
  newkelm,
  newpnn,
  newrb,
  newrbe,
  posterior,
  rand,
  sim,
  transpose,
  tunespread,
  vec2ind,
} from "radbas";
import { describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

const SEVEN_DECIMALS = 5e-8;
const quietly = (action) => capture(action).result;

describe("samples are columns", () => {
  test("two column vectors are one sample, and sim says so", () => {
    const net = quietly(() => newrb([[0], [1], [2]], [[5], [7], [6]]));
    expect(net.IW.get(1).size).toEqual([1, 3]);
    expect(() => sim(net, 1.5)).toThrow(/samples are columns/i);
  });

  test("a sample per row is an error with both shapes and the fix", () => {
    const P = [
      [0, 0],
      [1, 2],
      [3, 1],
    ];
    const T = [[4], [8], [6]];
    expect(() => newgrnn(P, T)).toThrow(/3×2.*3×1.*P'/s);
    expectNear(sim(newgrnn(transpose(P), transpose(T)), [[1], [1]]), 6.6153846, SEVEN_DECIMALS);
  });

  test("compet takes a flat array as one sample, and a 1×3 matrix as three, with a hint", () => {
    expectNear(compet([[0.2], [0.5], [0.3]]), [[0], [1], [0]], 0);
    expectNear(compet([0.2, 0.5, 0.3]).data, [0, 1, 0], 0);
    const { result, err } = capture(() => compet(Matrix.row([0.2, 0.5, 0.3])));
    expectNear(result, [1, 1, 1], 0);
    expect(err).toMatch(/transpose|'/);
  });
});

describe("newgrnn", () => {
  test("its weights reproduce sim", () => {
    const net = newgrnn([0, 2], [0, 10]);
    expectNear(net.IW.get(1, 1), [[0], [2]], 0);
    expectNear(net.b.get(1), [[0.8325546111576977], [0.8325546111576977]], 0);
    expectNear(net.LW.get(2, 1), [0, 10], 0);
    expectNear(sim(net, 0.5), 2);
  });

  test("its spread converts to Specht's sigma, scikit-learn's gamma and KELM's parameter", () => {
    const spread = 1.7;
    const output = sim(newgrnn([0, 2], [0, 10], spread), 0.5);
    const weighted = (kernel) => (10 * kernel(1.5)) / (kernel(0.5) + kernel(1.5));
    expectNear(
      output,
      weighted((d) => Math.exp((-d * d) / (2 * (0.84932 * spread) ** 2))),
      1e-5,
    );
    expectNear(
      output,
      weighted((d) => Math.exp(-(Math.LN2 / spread ** 2) * d * d)),
    );
    expectNear(
      output,
      weighted((d) => 2 * sim(newkelm(0, 1, 1, "rbf", spread ** 2 / Math.LN2), d).get(1)),
    );
  });

  test("it has as many outputs as T has rows", () => {
    expectNear(
      sim(
        newgrnn(
          [0, 1, 2],
          [
            [1, 3, 5],
            [10, 0, 20],
          ],
        ),
        0.5,
      ),
      [[7 / 3], [20 / 3]],
    );
    expect(sim(newgrnn(rand(2, 5), rand(3, 5)), rand(2, 7)).size).toEqual([3, 7]);
  });

  test("far from all samples it gives the nearest one's target, or the mean of those equally near", () => {
    expectNear(sim(newgrnn([0, 100], [3, 8], 0.1), [70, 50, -1e6]), [8, 5.5, 3]);
  });

  test("distances do not cancel far from the origin", () => {
    expectNear(sim(newgrnn([1e9, 1e9 + 1], [0, 10]), 1e9 + 0.25), 4.1421356, SEVEN_DECIMALS);
  });

  test("a vector of spreads is refused", () => {
    expect(() =>
      newgrnn(
        [
          [0, 1],
          [0, 100],
        ],
        [0, 10],
        [[1], [100]],
      ),
    ).toThrow(/newgrnn: .*spread/);
  });

  test("250,000 queries of 2,000 samples never hold the 4 GB of similarities", () => {
    const net = newgrnn(rand(2, 2000), new Array(2000).fill(3), 0.2);
    const before = process.resourceUsage().maxRSS;
    expectNear(sim(net, rand(2, 250_000)), new Float64Array(250_000).fill(3), 1e-12);
    expect(process.resourceUsage().maxRSS - before).toBeLessThan(300 * 1024);
  });

  test("leave-one-out does not see the sample that it leaves out", () => {
    const [, errors] = tunespread.outputs(2, "grnn", colon(0, 4), [0, 2, 3, 2, 1], [0.1, 0.5, 1, 2]);
    expectNear(errors, [1.25, 1.2504272, 1.454424, 1.866465], SEVEN_DECIMALS);
  });
});

describe("newpnn", () => {
  test("probabilities are sums over their total, not a softmax", () => {
    const { data } = posterior(newpnn([0, 10, 20], ind2vec([1, 2, 3]), 1), 13);
    expectNear(data.map(Math.log2), [9 - 169, 0, 9 - 49], 1e-11);
  });

  test("when every activation underflows, the nearest class wins and one warning counts MATLAB's class 1s", () => {
    const net = newpnn([0, 100], ind2vec([1, 2]), 0.1);
    const { result, err } = capture(() => vec2ind(sim(net, [70, 30, 80, 100])));
    expectNear(result, [2, 1, 2, 2], 0);
    expect(err.match(/Warning/g)).toHaveLength(1);
    expect(err).toMatch(/3 of 4 .*class 1/s);
  });

  test("'Underflow', 'matlab' gives class 1 there, as MATLAB does", () => {
    const net = newpnn([0, 100], ind2vec([1, 2]), 0.1, "Underflow", "matlab");
    expectNear(vec2ind(sim(net, [70, 96.8, 96.7])), [1, 2, 1], 0);
  });

  test("the larger class has the advantage, unless the prior is uniform", () => {
    const classOf = (...options) =>
      vec2ind(sim(newpnn([0, 0, 0, 2], ind2vec([1, 1, 1, 2]), 1, ...options), 1.2)).get(1);
    expect([classOf(), classOf("Prior", "uniform")]).toEqual([1, 2]);
  });

  test("class numbers without ind2vec give 1 everywhere, with a warning that names ind2vec", () => {
    const { result, err } = capture(() => sim(newpnn([0, 1, 2], [1, 2, 3]), [0, 2]));
    expectNear(result, [1, 1], 0);
    expect(err).toMatch(/ind2vec/);
  });
});

describe("newrb", () => {
  test("the goal is a mean, not a sum", () => {
    const [net, tr] = quietly(() => newrb.outputs(2, colon(0, 4), [0, 1, 3, 2, 0], 0.05, 1));
    expectNear(tr.perf, [1.36, 0.1023256, 0.0343317], SEVEN_DECIMALS);
    expectNear(tr.epoch, [0, 1, 2], 0);
    expectNear(net.IW.get(1), [[2], [1]], 0);
  });

  test("centres are chosen by orthogonal least squares, not by the greatest error", () => {
    const [net, tr] = quietly(() => newrb.outputs(2, colon(0, 5), [1, 5, 6, 5, 0, 7], 0, 1, 4));
    expectNear(net.IW.get(1).data, [2, 5, 4, 3], 0);
    expectNear(tr.perf.data.slice(1), [5.2082284, 2.8643779, 1.4921682, 0.6473998], SEVEN_DECIMALS);
  });

  test("an exactly singular output system gets the finite basic solution", () => {
    const net = quietly(() => newrb([0, 1, 1, 2], [0, 2, 4, 1], 0, 1, 3));
    expectNear(sim(net, [0, 1, 2]), [0, 3, 1], 1e-12);
  });

  test("a tie on a mirror-image grid goes the same way every time", () => {
    const P = colon(-5, 5);
    const design = () => quietly(() => JSON.stringify(newrb(P, P.data.map(Math.cos), 0, 2)));
    expect(design()).toBe(design());
  });
});

describe("newrbe", () => {
  test("it gives the basic solution, not the one of least norm", () => {
    expectNear(sim(newrbe([0, 1, 3], [1, 4, 2]), 2), 2.71777, 5e-7);
  });

  test("a spread far wider than the data gives a finite net, one rank warning and a hint", () => {
    const P = colon(0, 5).data.map((k) => 50 + k * 1e-5);
    const T = [1, 3, 2, 5, 4, 0];
    const { result, err } = capture(() => newrbe(P, T));
    expect(sim(result, P).data.every(Number.isFinite)).toBe(true);
    expect(err.match(/Rank deficient/g)).toHaveLength(1);
    expect(err).toMatch(/spread.*(5e-0?5|0\.00005)/s);
    expectNear(sim(newrbe(P, T, 1e-5), P), T, 1e-12);
  });

  test("repeated samples get the mean of their targets, and the rank warning", () => {
    const { result, err } = capture(() => sim(newrbe([0, 1, 1, 2], [0, 2, 4, 1]), [0, 1, 2]));
    expectNear(result, [0, 3, 1], 1e-12);
    expect(err).toMatch(/Rank deficient, rank = 3/);
  });
});

test("backslash notices a loss of rank that rounding hides", () => {
  const A = [
    [1, 0.1, 1.1],
    [1, 0.2, 1.2],
    [1, 0.4, 1.4],
    [1, 0.7, 1.7],
  ];
  const { result, err } = capture(() => mldivide(A, [[1], [3], [2], [5]]));
  expect(err).toMatch(/rank = 2/);
  expectNear(mtimes(A, result).data, [1.381, 1.9286, 3.0238, 4.6667], 5e-5);
});

test("test data is scaled by the training data's settings, unclipped", () => {
  const [, ps] = mapminmax.outputs(2, [10, 20, 30]);
  expectNear(mapminmax("apply", [20, 40], ps), [0, 2]);
  expectNear(mapminmax("reverse", [0, 2], ps), [20, 40]);
});

test("KELM has no bias, and its parameter divides", () => {
  expectNear(
    sim(newkelm([0, 1, 2], [100, 101, 102], 10, "rbf", 2), [1, 50]),
    [100.6389609, 0],
    SEVEN_DECIMALS,
  );
});
