import { execFileSync } from "node:child_process";
import { newgrnn } from "radbas";
import { expect, test } from "vitest";
import { withWorkspace } from "../../src/kernels/workspace.ts";
import { ResponseMatrix } from "../../src/networks/incremental/response-matrix.ts";
import { relativeGap } from "../support/gap.ts";
import { dot, matrixOf, randomColumns, responses, uniform } from "./plain.ts";

test("a process that builds a million small nets does not grow", () => {
  const program = `
    import { newgrnn, rand, sim } from "radbas";
    const [P, T, x] = [rand(3, 60), rand(1, 60), rand(3, 1)];
    const heldAfter = (nets) => {
      for (let i = 0; i < nets; i++) sim(newgrnn(P, T, 0.5), x);
      gc();
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    const before = heldAfter(1e4);
    console.log(heldAfter(1e6) - before);`;
  const growth = execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", program]);
  expect(Number(growth)).toBeLessThan(1e6);
});

test("a network's matrices have buffers of their own when they are read", () => {
  const net = newgrnn([0, 2], [0, 10]);
  for (const { data } of [net.IW.get(1), net.LW.get(2), net.b.get(1)])
    expect(data.buffer.byteLength).toBe(16);
});

test.each([0, 40_000, 1e6])("newrb's products follow the formula when %d elements are cached", (budget) => {
  const draw = uniform(4);
  const [P, V] = [randomColumns(3, 391, draw), randomColumns(391, 2, draw)];
  const G = P.map((p) => responses(P, p, () => 0.5));
  withWorkspace((space) => {
    const matrix = new ResponseMatrix(space, matrixOf(P), 4, budget);
    const products = matrix.times(space.upload(matrixOf(V)));
    expect(
      relativeGap(
        products,
        V.flatMap((v) => G.map((g) => dot(g, v))),
      ),
    ).toBeLessThan(1e-14);
    expect(
      relativeGap(
        matrix.squaredNorms(),
        G.map((g) => dot(g, g)),
      ),
    ).toBeLessThan(1e-14);
  });
});
