/** The networks that MATLAB does not have, against scikit-learn and against plain statements of them. */
import {
  colon,
  confusion,
  dist,
  getwb,
  ind2vec,
  index,
  MatlabError,
  minus,
  mse,
  mtimes,
  networkFromJSON,
  newgrnn,
  newkelm,
  newpnn,
  newrb,
  newrbe,
  newrbf,
  ones,
  posterior,
  radbas,
  sim,
  sin,
  times,
  transpose,
  tunespread,
  vec2ind,
  vertcat,
} from "radbas";
import { describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";
// From scikit-learn's KernelRidge, by kernel-ridge.py.
import ridge from "./kernel-ridge.json" with { type: "json" };

const { P, T, X } = ridge;
const classes = P[0].map((x, j) => 1 + Number(x > 0) + Number(x + P[1][j] > 0.5));

describe("newkelm", () => {
  test.each(ridge.cases)(
    "with C = $C and the $kernel kernel $params it is KernelRidge",
    ({ C, kernel, params, Y }) => {
      expectNear(sim(newkelm(P, T, C, kernel, params), X), Y, 1e-9);
    },
  );

  test("its defaults are C = 1 and the rbf kernel of width 1, and Huang's names work too", () => {
    expectNear(sim(newkelm(P, T), X), ridge.cases[0].Y, 1e-9);
    expectNear(sim(newkelm(P, T, 10, "lin_kernel"), X), ridge.cases[2].Y, 1e-9);
  });

  test("the wavelet kernel follows its formula", () => {
    // One sample has the weight t / (1 + 1/C).
    const kernel = Math.cos((5 * (3 - 0.75)) / 3) * Math.exp(-(0.5 ** 2 + 1.75 ** 2) / 2);
    expectNear(sim(newkelm([[1], [2]], 6, 2, "wav", [2, 3, 5]), [[0.5], [0.25]]), 4 * kernel);
  });
});

describe("tunespread", () => {
  const spreads = [0.05, 0.3, 1, 4];

  /** Each sample's outputs, from a network that was designed without it. */
  function leftOut(targets, design) {
    const columns = P[0].map((_, j) => {
      const others = P[0].map((_, i) => i !== j);
      return sim(design(index(P, ":", others), index(targets, ":", others)), index(P, ":", j + 1)).data;
    });
    return transpose(columns);
  }

  test("a GRNN's leave-one-out errors are those of refitting, and the least wins", () => {
    const expected = spreads.map((spread) =>
      mse(
        T,
        leftOut(T, (p, t) => newgrnn(p, t, spread)),
      ),
    );
    const [best, errors, net] = tunespread.outputs(3, "grnn", P, T, spreads);
    expectNear(errors, expected, 1e-12);
    expect(best).toBe(spreads[expected.indexOf(Math.min(...expected))]);
    expectNear(sim(net, X), sim(newgrnn(P, T, best), X), 0);
  });

  test("a PNN's leave-one-out errors are those of refitting", () => {
    const targets = ind2vec(classes);
    const { result: expected } = capture(() =>
      spreads.map((spread) =>
        confusion(
          targets,
          leftOut(targets, (p, t) => newpnn(p, t, spread)),
        ),
      ),
    );
    expectNear(tunespread.outputs(2, "pnn", P, targets, spreads)[1], expected);
  });

  test("a KELM's leave-one-out errors are those of refitting", () => {
    const expected = spreads.map((spread) =>
      mse(
        T,
        leftOut(T, (p, t) => newkelm(p, t, 20, "rbf", spread ** 2 / Math.LN2)),
      ),
    );
    expectNear(tunespread.outputs(2, "kelm", P, T, spreads, "C", 20)[1], expected, 1e-10);
  });

  test.each([
    ["grnn", newgrnn],
    ["rbe", newrbe],
  ])("for %s, a fold for each sample is leave-one-out", (kind, design) => {
    const expected = [0.3, 0.6].map((spread) =>
      mse(
        T,
        leftOut(T, (p, t) => design(p, t, spread)),
      ),
    );
    expectNear(tunespread.outputs(2, kind, P, T, [0.3, 0.6], "KFold", 37)[1], expected, 1e-10);
  });

  test("without candidates it does as well as a fine grid", () => {
    const errorAt = (candidates) => Math.min(...tunespread.outputs(2, "grnn", P, T, candidates)[1].data);
    expect(errorAt(tunespread("grnn", P, T))).toBeLessThan(1.001 * errorAt(colon(0.02, 0.01, 2)));
  });
});

describe("newrbf", () => {
  const inputs = colon(0, 0.1, 4);
  const targets = sin(inputs);

  test("gradient training converges to the least-squares weights", () => {
    const exact = newrbf(inputs, targets, [0.5, 2, 3.5], 0.6);
    const trained = newrbf(inputs, targets, [0.5, 2, 3.5], 0.6, "Training", "gradient", "Epochs", 20_000);
    expectNear(getwb(trained), getwb(exact), 1e-7);
  });

  test("its least-squares residual is orthogonal to every neuron and to the constant", () => {
    const net = newrbf(inputs, targets, [0.5, 2, 3.5], 0.6);
    const design = vertcat(radbas(times(dist(net.IW.get(1), inputs), net.b.get(1))), ones(1, 41));
    expectNear(mtimes(design, transpose(minus(targets, sim(net, inputs)))).data, [0, 0, 0, 0], 1e-13);
  });

  test("divergence is an error", () => {
    expect(() => newrbf(inputs, targets, 3, 1, "Training", "gradient", "Rate", 100)).toThrow(
      /^newrbf: .*diverge/,
    );
  });

  test("a count of centres means so many for each class", () => {
    expect(newrbf(P, ind2vec(classes), 2, 1).IW.get(1).size).toEqual([6, 3]);
    expect(newrbf(P, T, 2, 1).IW.get(1).size).toEqual([2, 3]);
  });
});

describe("priors", () => {
  // Seen from 0, five centres have the similarity 0.8 and ten have 0.6: sums of 4 and 6.
  const at = (similarity, count) => new Array(count).fill(Math.sqrt(-Math.log2(similarity)));
  const centres = [...at(0.8, 5), ...at(0.6, 10)];
  const targets = ind2vec(centres.map((_, j) => (j < 5 ? 1 : 2)));

  test.each([
    ["empirical", 0.4, 2],
    ["uniform", 0.8 / 1.4, 1],
    [[1, 3], 0.8 / 2.6, 2],
  ])("%s weighs the classes", (prior, first, winner) => {
    const net = newpnn(centres, targets, 1, "Prior", prior);
    expectNear(posterior(net, 0), [[first], [1 - first]]);
    expectNear(vec2ind(sim(net, 0)), winner, 0);
  });

  test.each([newpnn, newgrnn])("probabilities sum to 1 however far the query", (design) => {
    expectNear(posterior(design(centres, targets, 0.1), [-1e4, 1e4, 1e9]), [
      [1, 0, 0],
      [0, 1, 1],
    ]);
  });
});

describe("JSON", () => {
  test.each([
    ["newgrnn", () => newgrnn(P, T, 0.37)],
    ["newpnn", () => newpnn(P, ind2vec(classes), 0.8, "Prior", [1, 5, 2])],
    ["newrb", () => newrb(P, T, 0, 0.9, 7)],
    ["newrbe", () => newrbe(P, T, 0.4)],
    ["newrbf", () => newrbf(P, T, 5, 0.7)],
    ["newkelm", () => newkelm(P, T, 3, "wav", [2, 3, 5])],
  ])("the network of %s comes back bit for bit", (_, design) => {
    const { result: net } = capture(design);
    const restored = networkFromJSON(JSON.stringify(net));
    expect(sim(restored, X).data).toEqual(sim(net, X).data);
    expect(getwb(restored).data).toEqual(getwb(net).data);
    expect(String(restored)).toBe(String(net));
  });

  test("a newer or damaged form is refused", () => {
    const text = JSON.stringify(newgrnn(P, T));
    expect(() => networkFromJSON(JSON.stringify({ ...JSON.parse(text), version: 99 }))).toThrow(/version/);
    for (const damaged of [text.slice(0, -9), "null", "{}", text.replace(`${P[0][1]},`, "")]) {
      expect(() => networkFromJSON(damaged)).toThrow(MatlabError);
    }
  });
});
