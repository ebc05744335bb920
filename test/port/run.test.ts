import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { port } from "radbas/port";
import { describe, expect, test, vi } from "vitest";
import { runText, scratchFolder } from "../support/scripts.ts";

const scratch = scratchFolder();

test("the tutorial's port reads like its source", () => {
  const source = `x1  = 1:0.2:10; % first input
x2  = -5:0.2:4;
X   = [x1;x2];

Y   = sin(X(1,:))+X(2,:);
net = newgrnn(X,Y,1);
simY = sim(net, X);
figure(1);
t = 1:size(Y,2);
plot(t,Y,'*',t,simY,'r')
legend('真实值','拟合值')`;
  expect(
    port(source).code,
  ).toBe(`import { colon, figure, index, legend, newgrnn, plot, plus, sim, sin, size, vertcat } from "radbas";

const x1 = colon(1, 0.2, 10); // first input
const x2 = colon(-5, 0.2, 4);
const X = vertcat(x1, x2);

const Y = plus(sin(index(X, 1, ":")), index(X, 2, ":"));
const net = newgrnn(X, Y, 1);
const simY = sim(net, X);
figure(1);
const t = colon(1, size(Y, 2));
plot(t, Y, "*", t, simY, "r");
legend("真实值", "拟合值");
`);
});

test("known numbers get JavaScript's own operators and loops", () => {
  const { code } = port(
    "x = rand(3); n = size(x, 1); s = 0;\nfor i = 2:n\nif abs(i - n) < 2 && s >= 0, s = s + i^2 / 2; end\nend",
  );
  expect(code).toContain(
    "for (let i = 2; i <= n; i++) {\n  if (abs(i - n) < 2 && s >= 0) {\n    s += i ** 2 / 2;",
  );
});

test("a setting of 1 leaves the port right for a larger one", () => {
  const { code } = port("dim = 1; w = rand(1, dim); x = rand(dim, 3); y = w * x; z = y(1) + 1;");
  expect(code).toContain("const w = rand(1, dim);");
  expect(code).toContain("mtimes(w, x)");
});

test("a variable that is filled by subscripts starts as an array, however small", () => {
  expect(port("v = zeros(1, 1); v(2) = 3; w = v + 1;").code).toContain("let v = zeros(1, 1);");
});

test("a table gives one array for braces and for a dot", () => {
  const text =
    "T = sortrows(rmmissing(array2table([3 4; 1 2; NaN 0], 'VariableNames', {'a', 'b'}))); T.c = T.a * 2;\n" +
    "X = T{:, 1}; X(1) = 9; disp(mat2str([X', sum(T{:, 1:2}), T.c(2), T{1, 1}]))";
  const { code } = port(text);
  expect(code).toContain('= content(T, ":", 1);');
  expect(code).toContain('sum(content(T, ":", colon(1, 2)))');
  expect(code).toContain('index(field(T, "c"), 2)');
  expect(runText(text).out).toBe("[9 3 4 6 6 1]\n");
});

test("a variable that may be a table or a cell array gives a list", () => {
  const text =
    "for k = 1:2, if k == 1, T = table([1; 2]); else, T = {3, 4}; end, disp(numel({T{:, :}})), end";
  expect(runText(text).out).toBe("     1\n\n     2\n\n");
});

test("an output that goes into a field is named after it, and hides no function", () => {
  const text =
    "[s.cost, s.max] = cost([4 7]); disp(max(s.cost, s.max))\nfunction [a, b] = cost(x), [a, b] = max(x); end";
  expect(port("[s.low, s.where] = min([2 1]);").code).toContain("const [low, where] = min.outputs(2,");
  expect(runText(text).out).toBe("     7\n\n");
});

test("tic is a plain call unless a timer is taken too", () => {
  expect(port("tic; t = toc;").code).toContain("\ntic();");
  expect(port("tic; timer = tic; t = toc;").code).toContain("tic.outputs(0);");
});

test("a value is copied only if one of its holders changes later", () => {
  expect(port("a = zeros(3); a(1) = 1; b = a; disp(b)").code).not.toContain("copy");
  expect(port("a = zeros(3); b = a; a = ones(2); a(1) = 1;").code).not.toContain("copy");
  expect(port("a = zeros(3); b = a; a(1) = 1;").code).toContain("const b = copy(a);");
});

test.each([
  ["a = 5; a -1", "\nans =\n\n     4\n\n"],
  ["disp -1", "-1\n"],
  ["disp a,disp 'b c'% d", "a\nb c\n"],
  ["disp http://example.invalid/a(1,2)", "http://example.invalid/a(1,2)\n"],
  ["if 1 disp yes, else disp no, end", "yes\n"],
  ["x = 1;\r\ndisp a\rdisp b\x1a", "a\nb\n"],
  ["[a, ~, b] = deal(1, 2, 3)", "\na =\n\n     1\n\n\nb =\n\n     3\n\n"],
  ["c = {1, 2}; c{:}", "\nans =\n\n     1\n\n\nans =\n\n     2\n\n"],
  ["f = @() disp('a'); f()", "a\n"],
  ["disp(func2str(@(x, y) [x y] + 1)), disp(func2str(@sin))", "@(x,y)[x,y]+1\nsin\n"],
  ["for k = 1:0, end, disp(class(k)), disp(mat2str(size(k)))", "double\n[0 0]\n"],
  ["net = newgrnn(1, 7); net(1)", "\nans =\n\n     7\n\n"],
  ["disp(mfilename)", "script\n"],
  ["disp(mat2str(str2num('[1 2; 3 4] * 2')))", "[2 4;6 8]\n"],
])("%j prints as in MATLAB", (text, out) => {
  expect(runText(text).out).toBe(out);
});

describe("a function file", () => {
  const text = "function y = demo(n)\nif nargin < 1, n = 2; end\ny = n * 3;";

  test("is run by calling it, and its variables are the workspace", () => {
    expect(runText(text)).toMatchObject({ out: "\nans =\n\n     6\n\n", workspace: { n: 2, y: 6 } });
  });

  test("is exported by its port, which calls it only if it needs no arguments", () => {
    expect(port(text).code).toMatch(
      /^if \(isMain\(import.meta.url\)\) \{\n {2}echo\("ans", demo\(\)\);\n\}\n\nexport function demo\(n: number = 2\)/m,
    );
    expect(port("function y = twice(x)\ny = 2 * x;").code.match(/twice/g)).toHaveLength(1);
  });
});

test("quit ends the script from anywhere, and no catch stops it", () => {
  const { status, workspace } = runText(
    "a = 1;\ntry, stop(), catch, end\na = 2;\nfunction stop\nquit(3)\nend",
  );
  expect([status, workspace.a]).toEqual([3, 1]);
});

test("onSection is told of each section as the script enters it", () => {
  const entered = [];
  runText(
    "a = 1;\n%% First\nb = 2;\nfor k = 1:2\n%% inside\nend\n%%\nreturn\n%% Never\n",
    {},
    { onSection: (section) => entered.push(section) },
  );
  expect(entered).toEqual([
    { title: "", line: 1, code: "a = 1;" },
    { title: "First", line: 2, code: "b = 2;\nfor k = 1:2\n%% inside\nend" },
    { title: "", line: 7, code: "return" },
  ]);
});

describe("the text that MATLAB printed", () => {
  const { cases } = JSON.parse(
    readFileSync(new URL("../language/display/console.json", import.meta.url), "utf8"),
  );
  const trimmed = (text) => text.replaceAll("\r\n", "\n").replace(/^\n+|\n+$/g, "");

  test.each(cases)("for $code", ({ code, output }) => {
    expect(trimmed(runText(code).out)).toBe(trimmed(output));
  });
});

test("ode45 gives an equation file that is named in text a flag before its parameters", () => {
  const files = { "plant.m": "function dx = plant(t, x, flag, rate)\ndx = rate + numel(flag);" };
  const { workspace } = runText("[t, x] = ode45('plant', [0 2], 1, [], 3); last = x(end);", files);
  // x' = 3 from x(0) = 1.
  expect(workspace.last).toBeCloseTo(7, 12);
});

test("who lists only the variables that its patterns name", () => {
  expect(runText("a1 = 1; a2 = 2; b = 3; c = 4; who a* c").out).toContain("\na1  a2  c\n");
});

test("type prints a file after a blank line", () => {
  const file = join(scratch, "notes.txt");
  writeFileSync(file, "a\r\nb\r\n");
  expect(runText(`type('${file}')`).out).toBe("\na\nb\n");
});

test("a file is found beside the program that is running, when the current folder lacks it", () => {
  writeFileSync(join(scratch, "beside.txt"), "4 2\n");
  const argv = vi.spyOn(process, "argv", "get").mockReturnValue(["node", join(scratch, "port.ts")]);
  try {
    expect(runText("load beside.txt; total = sum(beside);").workspace.total).toBe(6);
  } finally {
    argv.mockRestore();
  }
});

test("the examples in the manual are the ports that radbas writes", () => {
  const page = readFileSync(new URL("../../docs/porting.md", import.meta.url), "utf8");
  const pairs = [...page.matchAll(/```matlab\n(.*?)```\n\n(?:<!--[^\n]*\n+)?```ts\n(.*?)```/gs)];
  expect(pairs.length).toBeGreaterThan(1);
  for (const [, source, code] of pairs) expect(port(source).code).toBe(code);
});
