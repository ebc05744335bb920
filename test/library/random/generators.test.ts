import { describe, expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";
import { runText } from "../../support/scripts.ts";

const resultOf = (code) => runText(code).workspace.r;

describe("the retired generators give MATLAB's numbers", () => {
  test.each([
    [
      "rand('state', 0); r = rand(1, 4);",
      [0.95012928514718, 0.23113851357429, 0.60684258354179, 0.4859824687093],
      1e-14,
    ],
    // Printed in https://cnblogs.com/MCSFX/p/11713505.html.
    ["randn('state', 0); r = randn(1, 4);", [-0.4326, -1.6656, 0.1253, 0.2877], 5e-5],
    // The rest are a model's memory of MATLAB's output, written down before the generators were run.
    ["rand('state', 1); r = rand(1, 5);", [0.9528, 0.7041, 0.9539, 0.5982, 0.8407], 5e-5],
    ["rand('seed', 0); r = rand(1, 3);", [0.219, 0.047, 0.6789], 5e-5],
    ["rand('seed', 1); r = rand(1, 5);", [0.5129, 0.4605, 0.3504, 0.095, 0.4337], 5e-5],
    ["rand('twister', 0); r = rand(1, 3);", [0.5488, 0.7152, 0.6028], 5e-5],
    ["randn('state', 1); r = randn(1, 5);", [0.8644, 0.0942, -0.8519, 0.8735, -0.438], 5e-5],
    ["randn('state', 100); r = randn(1, 6);", [0.9085, -2.2207, -0.2391, 0.0687, -2.0202, -0.3641], 5e-5],
    ["randn('seed', 0); r = randn(1, 6);", [1.165, 0.6268, 0.0751, 0.3516, -0.6965, 1.6961], 5e-5],
    ["randn('seed', 1); r = randn(1, 5);", [0.9794, -0.2656, -0.5484, -0.0963, -1.3807], 5e-5],
    ["r = rand('seed');", 931316785, 0],
  ])("%s", (code, expected, tolerance) => {
    const { workspace, err } = runText(code);
    expectNear(workspace.r, expected, tolerance);
    expect(err).toBe("");
  });
});

test.each(["state", "seed"])("randn('%s') has the normal distribution's moments and tail", (name) => {
  const code = `randn('${name}', 3); z = randn(1, 4e5); r = [mean(z) var(z) kurtosis(z)/10 100*mean(z > 3)];`;
  expectNear(resultOf(code), [0, 1, 0.3, 0.135], 0.02);
});

test.each([
  ["rng(4, 'v4')", "rand('seed', 4)", "rand(1, 3)"],
  ["rng(4, 'v4')", "randn('seed', 4)", "normrnd(0, 1, 1, 3)"],
  ["rng(4, 'v5uniform')", "rand('state', 4)", "randperm(9)"],
  ["rng(4, 'v5normal')", "randn('state', 4.7)", "randn(1, 3)"],
  ["rng default", "rand('twister', 5489)", "randi(99, 1, 3)"],
  ["rng(4)", "rand('state', 1); rng(4)", "[rand randn]"],
  ["rand('state', 4)", "rand('state', 4); randn(9)", "rand(1, 3)"],
])("%s and %s give the same %s", (first, second, draw) => {
  expectNear(resultOf(`${first}; r = ${draw};`), resultOf(`${second}; r = ${draw};`), 0);
});

test.each([
  ["rand('state', 2)", "s = rand('state')", "rand('state', s)"],
  ["rand('seed', 2)", "s = rand('seed')", "rand('seed', s)"],
  ["randn('state', 2)", "s = randn('state')", "randn('state', s)"],
  ["rand('seed', 2); randn('state', 3)", "s = rng", "rng(1); rng(s)"],
  ["rng(2, 'v5uniform')", "s = rng", "rng(1, 'twister'); rng(s)"],
])("after %s, %s saves a state that %s resumes", (seed, save, restore) => {
  const draw = seed.startsWith("randn") ? "randn(1, 50)" : "rand(1, 50)";
  const { a, b } = runText(`${seed}; ${draw}; ${save}; a = ${draw}; ${restore}; b = ${draw};`).workspace;
  expectNear(a, b, 0);
});

test.each([
  "rand(%)",
  "randn(%, 2)",
  "randi(%, 9)",
  "randperm(%, 8, 4)",
  "randsample(%, 9, 3)",
  "datasample(%, 1:9, 4)",
])("%s draws from the stream that comes first, and leaves the global one alone", (call) => {
  const { r, next } = runText(
    `s = RandStream('mt19937ar', 'Seed', 7); r = ${call.replace("%", "s")}; next = rand;`,
  ).workspace;
  expectNear(r, resultOf(`rng(7); r = ${call.replace(/%(, )?/, "")};`), 0);
  expect(next).toBe(resultOf("r = rand;"));
});

test("a stream goes back by reset and by its State, also while it is the global one", () => {
  const { a, b, c, d } = runText(`s = RandStream.getGlobalStream; a = rand; saved = s.State; b = rand;
    reset(s); c = rand; rand; s.State = saved; d = rand;`).workspace;
  expect([c, d]).toEqual([a, b]);
});

test("a generator that is not implemented says so, even after warning off", () => {
  expect(runText("warning off; s = RandStream('mlfg6331_64');").err).toMatch(
    /mlfg6331_64.*not give MATLAB's numbers/,
  );
});

test.each([
  ["wblrnd(2, 1", 2, 4],
  ["gamrnd(0.4, 3", 1.2, 3.6],
  ["gamrnd(9, 0.5", 4.5, 2.25],
  ["betarnd(2, 6", 0.25, 1 / 48],
  ["chi2rnd(3", 3, 6],
  ["trnd(10", 0, 1.25],
  ["binornd(1, 0.2", 0.2, 0.16],
  ["binornd(1e9, 0.3", 3e8, 2.1e8],
  ["poissrnd(0.7", 0.7, 0.7],
  ["random('Poisson', 1e6", 1e6, 1e6],
])("%s, ...) has its distribution's mean and variance", (call, mean, variance) => {
  const code = `z = (${call}, 1, 2e4) - ${mean}) / sqrt(${variance}); r = [mean(z) var(z)/3];`;
  expectNear(resultOf(code), [0, 1 / 3], 0.03);
});
