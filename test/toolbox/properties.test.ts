// Default properties are those of networks that MATLAB saved; outputs follow from the formulas in the scripts.
import { run } from "radbas/port";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";

function after(script) {
  const source = `P = [0 1 3; 2 0 1]; T = [1 -2 4]; X = [0.5 2; 1 1]; net = newrbe(P, T, 2);\n${script}`;
  return capture(() => run(source, { workspace: true })).result.workspace;
}

test("a network's parts have the properties that MATLAB saves", () => {
  const { r, n, s } = after(`r = net.inputs{1}.range; s = [net.layers{1}.name net.outputs{2}.name];
    n = [net.layers{1}.dimensions net.biases{1}.size net.biases{2}.size net.inputWeights{1}.delays];`);
  expectNear(r, [
    [-Infinity, Infinity],
    [-Infinity, Infinity],
  ]);
  expectNear(n, [3, 3, 1, 0]);
  expect(s).toBe("LayerOutput");
});

test("sim uses the transfer functions that are assigned", () => {
  const { y, expected } =
    after(`net.layers{1}.transferFcn = 'tribas'; net.layers{2}.transferFcn = 'logsig'; y = net(X);
    expected = 1 ./ (1 + exp(-net.LW{2,1} * max(0, 1 - dist(P', X) .* net.b{1}) - net.b{2}));`);
  expectNear(y, expected);
});

test("a function that a network names can be called by that name", () => {
  expectNear(after("a = feval(net.layers{1}.transferFcn, 2);").a, Math.exp(-4));
});

test("descriptions are kept, in that copy only, and restating the structure is allowed", () => {
  const { names, r } =
    after(`other = net; net.layers{1}.name = 'RBF'; net.layers{2}.name = 'Sum'; net.layers{1}.size = 3;
    net.inputs{1}.processFcns = {}; net.inputs{1}.range = minmax(P); net.numLayers = 2; r = net.inputs{1}.range;
    names = [net.layers{1}.name net.layers{2}.name other.layers{1}.name];`);
  expect(names).toBe("RBFSumLayer");
  expectNear(r, [
    [0, 3],
    [0, 2],
  ]);
});

test.each([
  "layers{1}.size = 5",
  "inputs{1}.processFcns = {'mapminmax'}",
  "inputWeights{1}.weightFcn = 'dotprod'",
  "biases{1}.initFcn = 'rands'",
])("net.%s is refused, since it would be ignored", (assignment) =>
  expect(() => after(`net.${assignment};`)).toThrow(/cannot be changed/),
);

test("init keeps the weights, and formwb undoes separatewb", () => {
  const { y, back, b } = after(`net = init(net); y = net(P);
    [b, IW, LW] = separatewb(net, (1:13)'); back = formwb(net, b, IW, LW)'; b = b{1}';`);
  expectNear(y, [1, -2, 4], 1e-13);
  expectNear(b, [1, 2, 3]);
  expectNear(
    back,
    Array.from({ length: 13 }, (_, k) => k + 1),
  );
});

test("mapminmax scales a row of cells as one series", () => {
  const { y, x } = after(
    "[c, ps] = mapminmax({0, 1, 4}); y = [c{:}]; x = cell2mat(mapminmax('reverse', c, ps));",
  );
  expectNear(y, [-1, -0.5, 1]);
  expectNear(x, [0, 1, 4]);
});

test("a partition's sets are read with and without parentheses, and a struct's fields of those names stay fields", () => {
  const { n } = after(`c = cvpartition(10, 'HoldOut', 0.3); s.test = [7 8];
    n = [sum(c.test) sum(c.training) sum(c.test(1)) sum(c.training()) s.test(2) s.test(end)];`);
  expectNear(n, [3, 7, 3, 7, 8, 8]);
});

test("the iris data have Fisher's column totals, and the UCI repository's", () => {
  const { fisher, uci, last } = after(`load fisheriris; fisher = sum(meas); last = species{end};
    [x, t] = iris_dataset; uci = [sum(x, 2); sum(t, 2)]';`);
  expectNear(fisher, [876.5, 458.6, 563.7, 179.9], 1e-11);
  expectNear(uci, [876.5, 458.1, 563.8, 179.8, 50, 50, 50], 1e-11);
  expect(last).toBe("virginica");
});

test("a bare rng shows the settings", () => {
  expect(capture(() => run("rng(5); rng")).out).toMatch(/Type: 'twister'\s+Seed: 5/);
});
