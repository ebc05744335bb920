// Expected values come from the plain selection and fit in plain.ts.
import fc from "fast-check";
import { mse, newrb, sim } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { relativeGap } from "../support/gap.ts";
import {
  dot,
  forwardSelection,
  matrixOf,
  randomColumns,
  residualsAfter,
  responses,
  uniform,
} from "./plain.ts";

test("newrb picks what orthogonal least squares picks, and reports the error of each fit", () => {
  const samples = fc.oneof(
    fc.integer({ min: 6, max: 30 }),
    fc.integer({ min: 125, max: 135 }),
    fc.integer({ min: 254, max: 262 }),
  );
  const problem = fc.tuple(
    fc.integer({ min: 2, max: 5 }),
    fc.constantFrom(1, 2, 3, 9),
    samples,
    fc.integer(),
  );
  fc.assert(
    fc.property(problem, ([R, S, Q, seed]) => {
      const draw = uniform(seed);
      const [P, targetRows] = [randomColumns(R, Q, draw), randomColumns(Q, S, draw)];
      const count = Math.min(20, Q - 3);
      const [net, tr] = capture(() => newrb.outputs(2, matrixOf(P), targetRows, 0, 0.2, count)).result;

      const picked = forwardSelection(P, targetRows, 0.2, count);
      expect(net.IW.get(1, 1).toArray()).toEqual(picked.map((j) => P[j]));
      const columns = [P.map(() => 1), ...picked.map((j) => responses(P, P[j], () => 0.2))];
      const errors = columns.map((_, k) => {
        const rest = residualsAfter(columns.slice(0, k + 1), targetRows).flat();
        return dot(rest, rest) / rest.length;
      });
      expect(relativeGap(tr.perf.data, errors)).toBeLessThan(1e-10);
      expect(mse(targetRows, sim(net, matrixOf(P))) / errors[count]).toBeCloseTo(1, 8);
    }),
    { seed: 3, numRuns: 40, endOnFailure: true },
  );
});

test("the error that is reported for an ill-conditioned design is that of the net", () => {
  const P = Array.from({ length: 200 }, (_, j) => (j / 199) ** 1.1);
  const T = P.map((x) => Math.abs(x - 0.4));
  const [net, tr] = capture(() => newrb.outputs(2, P, T, 0, 0.5, 60)).result;
  expect(net.LW.get(2, 1).data.filter((weight) => weight === 0).length).toBeGreaterThan(30);
  expect(tr.perf.get(61) / mse(T, sim(net, P))).toBeCloseTo(1, 2);
});

test("repeated samples are picked last", () => {
  const net = capture(() => newrb([0, 0, 1, 1, 2, 3], [1, 1, 4, 4, 2, 5], 0, 1, 4)).result;
  expect(net.IW.get(1, 1).data.toSorted()).toEqual(Float64Array.of(0, 1, 2, 3));
});

test("targets of zero give a net of zeros", () => {
  const net = capture(() => newrb([0, 1, 2, 3], [0, 0, 0, 0])).result;
  expect(sim(net, [0.5, 7]).data.map(Math.abs)).toEqual(Float64Array.of(0, 0));
});

test("a run that is sure to outgrow the memory is refused before its first neuron", () => {
  const P = new Float64Array(50_000).map((_, j) => j);
  expect(() => capture(() => newrb(P, P))).toThrow(
    /^newrb: this would need 38\.\d GiB .* Allow fewer neurons with MN/,
  );
});
