// Expected outputs are the layers' formulas, written out in each script.
import { expect, test } from "vitest";
import { expectNear } from "../support/gap.ts";
import { runText } from "../support/scripts.ts";

function after(script) {
  const start =
    "x = [0 1 2 4; 5 5 5 5; 1 -1 3 0]; t = [10 30 20 50]; net = configure(feedforwardnet(3), x, t);";
  return runText(`${start}\n${script}`).workspace;
}

test("a port shows its range before and after processing, and settings that mapminmax takes", () => {
  const { ranges, y, expected } =
    after(`ranges = [net.input.range; net.inputs{1}.processedRange; net.output.range];
    p = mapminmax('apply', x([1 3], :), net.input.processSettings{end}); y = net(x);
    expected = mapminmax('reverse', net.LW{2,1} * tansig(net.IW{1} * p + net.b{1}) + net.b{2}, net.output.processSettings{end});`);
  expect(ranges.toArray().flat()).toEqual([0, 4, 5, 5, -1, 3, -1, 1, -1, 1, 10, 50]);
  expectNear(y, expected, 1e-13);
});

test("processing, sizes and connections can be assigned, in any letter case, and sim follows", () => {
  const { y, expected } =
    after(`net.input.processFcns = {}; net.Outputs{2}.ProcessFcns = {}; net.layers{1}.size = 2;
    net.inputConnect(2) = 1; net.biasConnect(2) = 0; net.layers{1}.transferfcn = 'poslin';
    net = setwb(net, (1:13)'); y = net(x);
    expected = [9 10 11] * x + [12 13] * max(0, [3 5 7; 4 6 8] * x + [1; 2]);`);
  expectNear(y, expected);
});

test("a processing function's parameters can be assigned", () => {
  const { range } = after("net.inputs{1}.processParams{end}.ymin = 0; range = net.input.processedRange;");
  expect(range.toArray().flat()).toEqual([0, 1, 0, 1]);
});

test("a copy of a network is independent, also of weights that have been read", () => {
  const { same } = after(`w = net.IW{1}; other = net; y = other(x); net.IW{1}(1) = 99; net.b{2} = 7;
    same = isequal(other(x), y) && isequal(other.IW{1}, w) && net.IW{1}(1) == 99;`);
  expect(same).toBe(true);
});

test.each([
  ["layerConnect(1, 2) = 1", /only the layers before it/],
  ["inputWeights{1}.delays = 0:2", /tapped delays/],
  ["numLayers = 3", /cannot be changed/],
  ["input.processedSize = 9", /follows from/],
  ["input.processFcns = {'processpca'}", /'mapminmax'/],
  ["layers{1}.transferFnc = 'logsig'", /no property 'transferFnc'/],
])("net.%s is refused", (assignment, message) => expect(() => after(`net.${assignment};`)).toThrow(message));

test("a network is called with sim's arguments, and a radial one records its targets' range", () => {
  const { same, range, e, z } =
    after(`net = newrbe([0 1 2 3], [1 3 2 5]); X = con2seq(0:3); [y, xf, af] = net(X, {}, {});
    same = isequal(y, sim(net, X)) && isequal(size(af), [2 0]); range = net.outputs{2}.range;
    [~, ~, ~, e] = sim(net, X, [], [], {2, 3, 2, 5}); e = [e{:}];
    [~, ps] = mapminmax(1:3); [z, ~] = mapminmax('apply', 2.5, ps);`);
  expect(same).toBe(true);
  expectNear(range, [1, 5]);
  expectNear(e, [1, 0, 0, 0], 1e-13);
  expectNear(z, 0.5);
  expectNear(after("net = newgrnn(x, t); r = net.output.range;").r, [10, 50]);
});

test("networks that are designed on the same samples stay independent", () => {
  const { y } =
    after(`P = [0 1]; T = [0 3]; a = newgrnn(P, T); b = newgrnn(P, T); a.LW{2}(2) = 6; a.b{1}(:) = 0;
    T(2) = 9; c = newgrnn(P, T); P(2) = 0; d = newgrnn(P, T); y = [a(0) b(0) c(0) d(0)];`);
  expectNear(y, [3, 1, 3, 4.5]);
});
