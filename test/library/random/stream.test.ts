import {
  exprnd,
  lognrnd,
  Matrix,
  normrnd,
  rand,
  randi,
  randn,
  randperm,
  rands,
  rng,
  unidrnd,
  unifrnd,
} from "radbas";
import { beforeEach, describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";
import recorded from "./recorded.json" with { type: "json" };

const unseeded = rand();
const uniforms = recorded["rand-default"].values;
const normals = recorded["randn-default"].values;

beforeEach(() => {
  rng("default");
});

describe("against MATLAB's recorded output", () => {
  test("the unseeded stream starts where MATLAB's does", () => {
    expectNear(unseeded, uniforms[0], 5e-5);
  });

  test.each(["rand-default", "rand-default-15", "rand-seed1", "rand-seed123456789"])("%s", (id) => {
    const { inputs, values } = recorded[id];
    rng(inputs.seed);
    rand(1, inputs.skip ?? 0);
    expectNear(rand(1, values.length), values, inputs.abs_tol);
  });

  test("randn-default", () => expectNear(randn(1, 100), normals, 1e-13));

  test("randi-default", () => expectNear(randi([10, 50], 1, 5), recorded["randi-default"].values, 0));

  test.each(["randperm-6", "randperm-8", "randperm-8-4"])("%s", (id) => {
    const { inputs, values } = recorded[id];
    for (const row of values) expectNear(randperm(inputs.n, inputs.k), row, 0);
  });
});

test("randn's wedges and tail agree with the same ziggurat written for Octave", () => {
  rng(5);
  const z = randn(1, 20000).data;
  expectNear(
    z.reduce((a, b) => a + b),
    206.51098300736956,
    1e-10,
  );
  expectNear(
    [Math.max(...z), Math.min(...z), rand()],
    [4.090737903223677, -3.680497786145077, 0.3981974296439288],
  );
});

test("scalars and arrays draw from one stream, column by column", () => {
  expectNear([rand(), ...rand(2).data, ...rand([1, 2, 2]).data], uniforms.slice(0, 9), 5e-5);
});

test("arrays and scalars follow the Mersenne Twister across many refills", () => {
  const words = [7];
  for (let i = 1; i < 624; i++) words[i] = Math.imul(1812433253, words[i - 1] ^ (words[i - 1] >>> 30)) + i;
  const next = () => {
    const at = words.length - 624;
    const joined = (words[at] & 0x80000000) | (words[at + 1] & 0x7fffffff);
    let y = words[at + 397] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    words.push(y);
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return y ^ (y >>> 18);
  };
  rng(7);
  const drawn = [311, 312, 1, 1000, 0, 313].flatMap((count) => {
    rng(rng());
    return [...rand(1, count).data, rand()];
  });
  expect(drawn).toEqual(drawn.map(() => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53));
});

test("sizes and classes are read as MATLAB reads them", () => {
  expect([rand(3), rand(2, 3, 1), rand(-1, 2), randn([2, 3, 4])].map((m) => m.size)).toEqual([
    [3, 3],
    [2, 3],
    [0, 2],
    [2, 3, 4],
  ]);
  expect([rand(2, "single"), randi(5, 2, "like", Matrix.row([1], "int8"))].map((m) => m.class)).toEqual([
    "single",
    "int8",
  ]);
  expect(() => rand(1.5)).toThrow(/rand: .*whole/);
  expect(() => randi(300, 1, "uint8")).toThrow(/does not fit/);
  expect(() => randi([3, 2])).toThrow(/randi: imax/);
});

test("saved settings resume the stream, any number of times", () => {
  rng(42);
  rand(1, 500);
  const saved = rng();
  const next = [rand(), randn()];
  for (let i = 0; i < 2; i++) {
    rng(saved);
    expect([rand(), randn()]).toEqual(next);
  }
  expect([saved.Type, saved.Seed.get(1), saved.State.size]).toEqual(["twister", 42, [625, 1]]);
});

test("rng refuses what it cannot honour", () => {
  expect(() => rng(-1)).toThrow(/rng: the seed/);
  expect(() => rng(1, "dice")).toThrow(/'twister'/);
  expect(() => rng({ ...rng(), State: new Matrix(625, 1) })).toThrow(/saved state/);
});

test("'shuffle' gives a new stream whose seed repeats it", () => {
  rng("shuffle");
  const { Seed } = rng();
  const first = rand();
  expect(first).not.toBe(unseeded);
  rng(Seed);
  expect(rand()).toBe(first);
});

test("randperm is the order that sorts as many uniform draws", () => {
  const draws = rand(1, 5000).data;
  rng(0);
  expect([...randperm(5000).data]).toEqual(
    Array.from(draws, (_, i) => i + 1).sort((a, b) => draws[a - 1] - draws[b - 1]),
  );
  expect(randperm(0).size).toEqual([1, 0]);
});

test("randperm of a few among many is distinct, even and says that it is not MATLAB's", () => {
  const counts = new Array(9).fill(0);
  const { err } = capture(() => {
    for (let i = 0; i < 9000; i++) {
      const [a, b] = randperm(9, 2).data;
      expect(a).not.toBe(b);
      counts[b - 1]++;
    }
  });
  expectNear(counts, new Array(9).fill(1000), 120);
  expect(err).toMatch(/randperm.*not give MATLAB's numbers/);
  expect(randperm(1e12, 3).count).toBe(3);
  expect(() => randperm(3, 4)).toThrow(/at most n/);
});

test.each([
  ["rands", () => rands(1, 3), uniforms, (u) => 2 * u - 1],
  ["unidrnd", () => unidrnd(10, 1, 3), uniforms, (u) => Math.ceil(10 * u)],
  ["unifrnd", () => unifrnd(2, [3, 4, 5]), uniforms, (u, i) => 2 + (i + 1) * u],
  ["exprnd", () => exprnd(0.5, [1, 3]), uniforms, (u) => -0.5 * Math.log(u)],
  ["normrnd", () => normrnd([0, 1, 2], 3), normals, (z, i) => i + 3 * z],
  ["lognrnd", () => lognrnd(0, 1, 1, 3), normals, (z) => Math.exp(z)],
])("%s transforms MATLAB's recorded draws by its formula", (_, draw, source, formula) => {
  expectNear(draw(), source.slice(0, 3).map(formula), 2e-4);
});

test("a distribution's parameters must fit the size asked for", () => {
  expect(() => normrnd([1, 2], 1, 3, 3)).toThrow(/normrnd: .*1×2.*3×3/);
  expect(normrnd(0, -1)).toBeNaN();
});
