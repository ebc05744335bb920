// What eval, classes and arguments blocks refuse, and what the warning before a run lists.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mat2str, save, str2num } from "radbas";
import { port, run } from "radbas/port";
import { describe, expect, test } from "vitest";
import { radbas, runText, scratchFolder, writeFiles } from "../support/scripts.ts";

function reasonsOf(text, files = {}) {
  return port(text, { resolver: { read: (path) => files[path] } }).problems.map(({ reason }) => reason);
}

describe("evaluated text", () => {
  test.each(["process", "globalThis", "Function", "setOutput", "defineClass", "evaluate", "system('ls')"])(
    "does not reach %s",
    (text) => {
      const quoted = text.replaceAll("'", "''");
      for (const use of ["eval(t)", "x = eval(t)", "f = str2func(['@()' t]); f()"])
        expect(() => runText(`t = '${quoted}'; ${use}`)).toThrow(/Undefined function|not supported/);
    },
  );

  test.each([
    ["t = 'x = (1'; eval(t)", "eval: the text 'x = (1' cannot be run. Syntax error"],
    ["t = 'global g'; eval(t)", "'global' is not supported in text"],
    ["t = 'a = 1'; disp(evalc(t))", "needs a statement of its own"],
    ["k = 1; eval(['x' num2str(k) ' = 1;']); y = x2;", "Undefined function or variable 'x2'"],
  ])("%s is an error", (text, message) => {
    expect(() => runText(text)).toThrow(message);
  });

  test("keeps, tests and clears variables that the script never names", () => {
    const text = `for k = 1:3, eval(sprintf('x%d = %d;', k, k)); end
      t = 'clear x2'; eval(t); t = 'w = who;'; eval(t);
      for k = 1:3, has(k) = exist(sprintf('x%d', k), 'var'); end
      t = 'x1 = x1 + x3;'; eval(t); t = 'x1'; fprintf('%d ', has, eval(t), numel(w))`;
    expect(runText(text).out).toBe("1 0 1 4 4 ");
  });

  test("stops if it sets a name that the script goes on to call", () => {
    expect(() => runText("t = 'sin = 1;'; eval(t); y = sin(0.5);")).toThrow("the text sets 'sin'");
  });

  test("costs a port the translator only if the text is computed", () => {
    expect(port("eval('x = 1;'); f = inline('x^2');").code).not.toContain("radbas/port");
    expect(port("eval(fileread('a.txt'));").code).toContain('from "radbas/port"');
  });

  test("with only numbers put into it leaves the other variables out", () => {
    expect(port("n = 2; for k = 1:n, eval(['x' num2str(k) ' = 1;']); end").code).toContain("const n = 2;");
  });
});

describe("the library's own str2num", () => {
  test.each([
    ["1, -2.5e1 .5", "[1 -25 0.5]"],
    ["1 - 2", "-1"],
    ["[1 2; 3 4]' * 2", "[2 6;4 8]"],
    ["0:pi/pi:2", "[0 1 2]"],
    ["time", "zeros(0,0)"],
    ["1 2; 3", "zeros(0,0)"],
    ["12 (", "zeros(0,0)"],
  ])("reads %s as %s", (text, value) => {
    expect(mat2str(str2num(text))).toBe(value);
  });

  test("says where to turn for a call of a function", () => {
    expect(() => str2num("sin(1)")).toThrow('from "radbas/port"');
  });
});

describe("the warning before a run", () => {
  test("says what is out of scope, and what works instead", () => {
    expect(reasonsOf("m = fitrgp(1, 2);")[0]).toMatch(/Gaussian processes.*out of scope.*newrbe/);
  });

  test("lists options that are written out and not supported, and no others", () => {
    expect(reasonsOf("kmeans(1, 2, 'Distance', 'mahal', 'Colour', 1);")).toEqual([
      expect.stringContaining("'mahal' is not supported as Distance"),
      expect.stringContaining("the option 'Colour' is not supported"),
    ]);
    expect(reasonsOf("cvpartition(9, 'KFold', 3); kmeans(1, 2, 'dist', 'city');")).toEqual([]);
    expect(reasonsOf("pdist2(1, 2, 'Minkowski', 3);")).toEqual([]);
  });

  test.each([
    ["sum(x, 'sideways')", "sum: the option 'sideways'"],
    ["interp1(x, x, 2, 'wiggly', 'extrap')", "interp1: the option 'wiggly'"],
    ["pdist(x, 'taxicab')", "pdist: the option 'taxicab'"],
    ["smoothdata(x, 'wobble', 3)", "smoothdata: the option 'wobble'"],
    ["readtable('a.csv', 'Colour', 'red')", "readtable: the option 'Colour'"],
    ["matlab.io.saveVariablesToScript('a.m')", "'matlab.io.saveVariablesToScript'"],
    ["y = matlab.lang.makeNothing('a')", "'matlab.lang.makeNothing'"],
  ])("lists %s once, which fails when it is reached", (call, reason) => {
    const text = `x = 1:3; ${call};`;
    expect(reasonsOf(text)).toEqual([expect.stringContaining(reason)]);
    expect(() => runText(text)).toThrow();
  });

  test("lists no option in a case that Octave runs", () => {
    const folder = new URL("../differential/cases/", import.meta.url);
    const lines = readdirSync(folder)
      .flatMap((name) => (name.endsWith(".m") ? readFileSync(new URL(name, folder), "utf8").split("\n") : []))
      .filter((line) => /, '[A-Za-z]{2}/.test(line));
    const listed = lines.filter((line) =>
      reasonsOf(line).some((reason) => /the option '|not supported as/.test(reason)),
    );
    expect(lines.length).toBeGreaterThan(300);
    for (const line of listed) expect(() => runText(line), line).toThrow();
  });

  test("takes any word for the name of a table's variable", () => {
    expect(
      reasonsOf("T = readtable('a.csv'); sortrows(T, 'Age'); rmmissing(T, 'DataVariables', 'Age');"),
    ).toEqual([]);
  });

  test("lists options, handles and further constructs behind a line that cannot be read", () => {
    const text =
      "function y = a(x)\nif x == ?Thing\n  f = @lost;\nend\ny = sum(x, 'sideways') + gone;\nz = ?Other;";
    expect(reasonsOf("a(1)", { "a.m": text }).join()).toMatch(/'\?'.*'lost'.*'sideways'.*'gone'/);
  });

  test("lists what lies behind a construct that cannot be read", () => {
    const files = {
      "a.m": "function y = a(x)\nm = ?Thing;\ny = b(x(1)) + lost(x);",
      "b.m": "function y = b(x)\ny = gone(x);",
    };
    expect(reasonsOf("a(1)", files).join()).toMatch(/'\?'.*'lost'.*'gone'/);
    const listed = [];
    expect(() => run("m = ?Thing;\nlost(1)", { onProblems: (problems) => listed.push(...problems) })).toThrow(
      "'?'",
    );
    expect(listed[0].reason).toContain("'lost'");
  });

  test("lists a name after a bare load that the file does not hold", () => {
    const folder = scratchFolder();
    save(join(folder, "data.mat"), { readings: 3 });
    writeFiles(folder, {
      "main.m": "load data\nif readings(1) < 0, y = denoise(readings) + dn(1) + offset; end",
    });
    const { err } = radbas("run", join(folder, "main.m"));
    expect(err).toMatch(/'denoise'.*'dn'.*'offset'/s);
    expect(err).not.toContain("'readings'");
  });
});

test.each([
  ["classdef A\nenumeration\nX\nend\nend", "an enumeration block is not supported"],
  ["classdef A < B & C\nend", "several superclasses"],
  ["classdef A\nmethods\nfunction y = subsref(a, s)\nend\nend\nend", "defines subsref"],
  ["function f(a, b)\narguments\nb\na\nend\nend", "inputs in order: a, b"],
  ["function y = f(a)\narguments (Output)\ny double\nend\nend", "constrains outputs"],
])("%j is refused", (text, message) => {
  expect(() => port(text)).toThrow(message);
});

test("the words of a command are not taken for names of functions that may be looked up", () => {
  expect(port("close all; o = odeset('RelTol', 1e-4); title('sin')").code).not.toContain("nameFunctions");
  expect(port("close all; f = 'all'; feval(f, 1)").code).toContain('handle("@all", all)');
});

test("feval finds a function of its own file first, wherever the name is written", () => {
  const files = {
    "kernel.m":
      "function y = kernel(name)\ny = feval(name, 3);\nfunction y = cubic(r)\ny = r^3;\nfunction y = sin(r)\ny = -r;",
  };
  expect(runText("a = kernel('cubic'); b = kernel('sin'); c = kernel('sign');", files).workspace).toEqual({
    a: 27,
    b: -3,
    c: 1,
  });
});

test("what only Octave would run is not listed before a run", () => {
  const { problems } = port("if (exist('OCTAVE_VERSION', 'builtin')), fflush(stdout); else, nosuch(1); end");
  expect(problems.map(({ reason }) => reason)).toEqual([expect.stringContaining("'nosuch'")]);
});

test("net is a function only for Halton's points", () => {
  expect(runText("net = net(haltonset(1), 2); y = net(2);").workspace.y).toBe(0.5);
  expect(port("y = net(1);").problems[0].reason).toContain("Undefined function or variable 'net'");
});

test("a loaded file's variables have types unless a computed save may replace it", () => {
  const resolver = { read: () => undefined, peek: () => ({ gain: 2 }) };
  const isTyped = (name) =>
    /\bgain \* 3\b/.test(port(`load data.mat\ny = gain * 3; save(${name}, 'y');`, { resolver }).code);
  expect(["sprintf('result%d.mat', y)", "['out' num2str(y)]"].map(isTyped)).toEqual([true, true]);
  expect(["sprintf('da%s.mat', y)", "[num2str(y) 'a']", "['./' y]"].map(isTyped)).toEqual([
    false,
    false,
    false,
  ]);
});
