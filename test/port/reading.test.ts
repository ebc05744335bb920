// How the idioms of research scripts read in a port.
import { join } from "node:path";
import * as library from "radbas";
import { port, portFolder } from "radbas/port";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../compat/port/library/catalogue.generated.ts";
import { declaredType } from "../../compat/port/library/catalogue.ts";
import { scratchFolder, typeErrors, writeFiles } from "../support/scripts.ts";

const scratch = scratchFolder();
let count = 0;

function codeOf(text) {
  const { code } = port(text);
  writeFiles(join(scratch, String(++count)), { "main.ts": code });
  return code;
}

test.each([
  ["x = [0.50 2.0 100 1.50e10 10.];", "horzcat(0.5, 2, 100, 1.5e10, 10)"],
  ["d = bsxfun(@minus, rand(3), rand(1, 3));", "const d = minus(rand(3), rand(1, 3));"],
  ["f = @(x) 2 * x; y = feval(f, 3) + 1;", "const f = (x: number) => 2 * x;\nconst y = f(3) + 1;"],
  ["rand('seed', 1)", '\nrand("seed", 1);'],
  ["tic; toc", 'tic();\nfprintf("Elapsed time is %f seconds.\\\\n", toc());'],
  ["tabulate([1 1 2])", "\ntabulate.outputs(0, "],
  ["if exist('a.txt', 'file'), end", 'if (exist("a.txt", "file") !== 0)'],
  ["c = cvpartition(9, 'KFold', 3); for k = 1:c.NumTestSets, t = c.test(k); end", "const t = test(c, k);"],
  ["c = cvpartition(9, 'KFold', 3); n = c.NumTestSets + 1;", "const n = c.NumTestSets + 1;"],
  ["try, f = 1; catch e, disp(['No: ' e.message]), end", "disp(`No: $" + "{e.message}`);"],
  ["p = inputParser; p.parse(); r = p.Results;", "parse(p);\nconst r = p.Results;"],
  ["d = dir('*.png'); disp(d(1).name)", "disp(elementOf(d, 1).name);"],
  ["net = newrbe([1 2], [3 4]); w = net.LW{2, 1}; y = 2 * w(1);", "const y = 2 * at(w, 1);"],
  ["C = textscan('1 2', '%f'); a = C{1}; b = a([1 2]);", "const b = index(a, horzcat(1, 2));"],
  ['for s = ["a" "b"], r = struct(\'s\', s); end', "const r = { s };"],
  ["for k = 1:2, [best(k), where(k)] = max(rand(1, 3)); end", "const [best_k, where_k] = max.outputs("],
  ["[x, a] = max([1 2]); [x, b] = max([2 1]);", "const [, b] = max.outputs("],
  ["X = rand(2); [X, ps] = mapminmax(X); disp(ps)", "let ps: MinMaxSettings;"],
  ["net = fitnet(2); [net, tr] = train(net, 1:3, 1:3);", "let tr: TrainRecord;"],
  [
    "v = 1:3; for k = 1:3, e(k) = f(v(k)); end, [~, b] = min(e); f(v(b));\nfunction y = f(x)\ny = x;\nend",
    "function f(x: number): number",
  ],
  ["x = f(1);\nfunction y = f(x)\n\ny = x;\nend", "{\n  return x;"],
  [
    "c = {@(x) f(x)}; [a, b] = c{1}(1);\nfunction y = f(x)\ny = x^2;\nend",
    'anonymous("@(x)f(x)", (x) => f(x))',
  ],
  ["x = fminunc(@(x) x(1)^2 + x(2)^2, [1 2]);", "fminunc((x) => at(x, 1) ** 2 + at(x, 2) ** 2, "],
  [
    "s.v = [1 2]; for k = 1:2, [m, i] = min(s.v); s = g(s, i, m); end\nfunction s = g(s, i, m)\nif m, s = 1; end\nend",
    "const [m, i]: [Numeric, Numeric] = min.outputs(",
  ],
])("%j has %j", (text, expected) => {
  expect(codeOf(text)).toContain(expected);
});

test.each([
  ["the columns of a solution", "T = eye(3); Y = (pinv(rand(5, 4)) * rand(5, 3))';", "T(:, 1)", "Y(:, 1)"],
  ["a solved system", "w = rand(3) \\ rand(3, 1);", "w", "reshape(rand(2), 4, 1)"],
  ["drawn numbers", "v = unifrnd(0, 1, 1, 4);", "v", "normrnd(0, 1, 3, 1)"],
])("the positions of the largest elements in %s are compared as numbers", (_, before, first, second) => {
  const code = codeOf(`${before} [~, a] = max(${first}); [~, b] = max(${second}); if a ~= b, end`);
  expect(code).toContain("if (Number(a) !== Number(b))");
});

test("a function's own words are not taken for the names of functions", () => {
  const text = "o = optimoptions('fmincon'); [y, s] = mapminmax(1:3); x = mapminmax('reverse', y, s);";
  expect(codeOf(text)).not.toContain("nameFunctions");
  expect(codeOf(`${text} f = lower('sin'); feval(f, 1);`)).toContain('nameFunctions([handle("@sin", sin)]);');
});

test("an input that an arguments block requires is not optional, though name-value pairs follow", () => {
  const text = "function y = f(x, n, o)\narguments\nx (1,1) double\nn = 1\no.a = 1\nend\ny = x;\nend";
  expect(
    portFolder(["f.m"], { read: (path) => (path === "f.m" ? text : undefined) }).modules.get("f.ts"),
  ).toContain("function f(x: number, ");
});

test("a property that a port reads with a dot is the one that a script reads", () => {
  const { cvpartition, field, fitlm, inputParser, MException, newrbe } = library;
  const objects = {
    Exception: MException("a:b", "c"),
    InputParser: inputParser(),
    LinearModel: fitlm([[1], [2], [4]], [[2], [3], [7]]),
    Network: newrbe([1, 2], [3, 4]),
    Partition: cvpartition(6, "KFold", 3),
  };
  for (const [name, type] of Object.entries(CATALOGUE.objects))
    for (const property of declaredType(type).fields.keys()) {
      const [direct, byName] = [objects[name][property], field(objects[name], property)];
      expect(library.isequaln(direct, byName), `${name}.${property}`).toBe(true);
    }
});

test("all of these ports pass tsc --strict", () => {
  expect(typeErrors(scratch)).toBe("");
});
