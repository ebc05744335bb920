// What a port knows of its types must never change what it computes. Expected values follow from the scripts by hand.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Matrix, save } from "radbas";
import { port } from "radbas/port";
import { describe, expect, test } from "vitest";
import { execute } from "../support/script-cases.ts";
import { radbas, runText, scratchFolder, typeErrors, writeFiles } from "../support/scripts.ts";

const scratch = scratchFolder();
let folders = 0;
const newFolder = (files = {}) => writeFiles(join(scratch, `case${++folders}`), { ".keep": "", ...files });

const BUMP = "\nfunction r = bump(varargin)\nglobal G\nG(2) = 100; r = 0;\nend";
const show = (expression) => `; disp(mat2str(${expression}))\n`;

const CASES = {
  "an operand keeps the value that it was read with": [
    [`global G; G = [1 2 3]${show("G + bump()")}${BUMP}`, "[1 2 3]"],
    [`global G; G = [1 2 3]${show("[G, bump(), G]")}${BUMP}`, "[1 2 3 0 1 100 3]"],
    [`global G; G = [1 2 3]; f = @bump${show("max(G, f())")}${BUMP}`, "[1 2 3]"],
    [`global G; G = [1 2 3]${show("arrayfun(@(x) x + bump(), G)")}${BUMP}`, "[1 2 3]"],
    [`global G; G = [1 2 3]; s = struct('a', G, 'b', bump())${show("s.a")}${BUMP}`, "[1 2 3]"],
    [
      `global G; G = 1; G(1) = grow()${show("G")}function r = grow\nglobal G\nG = [7 8]; r = 5;\nend`,
      "[5 8]",
    ],
    [`f();\nfunction f\nv = [1 2]${show("v + g()")}function r = g\nv(1) = 9; r = 0;\nend\nend`, "[1 2]"],
  ],
  "a struct literal is the struct that the assignments make": [
    [`v = [1 2]; s.a = v; s.b = 1; v(1) = 9${show("s.a")}`, "[1 2]"],
    [`v = [1 2]; s.a = v; s.b = v; s.a(1) = 9${show("s.b")}`, "[1 2]"],
    [`s.a = [1 2]; s.b = s.a; s.a(1) = 9${show("s.b")}`, "[1 2]"],
    [`s.a = 1; n = numel(fieldnames(s)); s.b = 2${show("n")}`, "1"],
    [`s.a = 1; if s.a > 1, s.b = 2; end${show("isfield(s, 'b')")}`, "false"],
    [`for k = 1:2, m.a = k; if k == 1, m.b = 5; end, end${show("[m.a m.b]")}`, "[2 5]"],
    [`c = {1, 2}; s = struct('a', c)${show("size(s)")}`, "[1 2]"],
    [`try, s.a = 1; s.b = ones(2) * ones(3); catch, end${show("s.a")}`, "1"],
  ],
  "an element of a struct array is a value of its own": [
    [`p(1).x = [1 2]; p(2).x = 3; b = p(1); p(1).x = 9${show("b.x")}`, "[1 2]"],
    [`p(1).x = [1 2]; p(2).x = 3; v = p(1).x; p(1).x(1) = 9${show("v")}`, "[1 2]"],
    [`p(1).x = [1 2]; p(2).x = 3; b = p(1); b.x = 9${show("p(1).x")}`, "[1 2]"],
  ],
  "a gap in a struct array holds []": [
    [`r(3).a = 1${show("isempty(r(2).a + 1)")}`, "true"],
    [`for k = 1:3, if k == 2, continue, end, r(k).a = k; end${show("isempty(r(2).a + 1)")}`, "true"],
    [`r(1).a = 1; r(1).b = 2; r(2).a = 3${show("isempty(r(2).b * 2)")}`, "true"],
  ],
  "a grown array has the class of its first element": [
    [`for k = 1:2, m(k) = k > 1; end${show("m")}`, "[false true]"],
    [`for k = 1:2, t(k) = 'a'; end${show("t")}`, "'aa'"],
  ],
  "an array that no loop has grown does not exist": [
    [
      `try, f(0); catch e, disp(e.identifier), end\nfunction f(n)\nfor k = 1:n, v(k) = k; end\ndisp(sum(v))\nend`,
      "MATLAB:UndefinedFunction",
    ],
    [`n = round(rand) + 1; for k = 1:n, v([]) = 1; end${show("size(v)")}`, "[0 0]"],
  ],
  "a field that may be missing is read only where it is there": [
    [
      `a.n = 2; b.m = 1${show("[f(a) f(b)]")}function n = f(s)\nif isfield(s, 'n'), n = s.n; else, n = 7; end\nend`,
      "[2 7]",
    ],
    [
      `s.n = 1; if isfield(s, 'm'), s.n = 2; end${show("f(s)")}function m = f(o)\nif isfield(o, 'm'), m = o.m; else, m = 7; end\nend`,
      "7",
    ],
    [`s.n = 1; if ~isfield(s, 'm') || s.m < 0, s.m = 4; end${show("s.m + s.n")}`, "5"],
    [`s = struct('n', 1); if isfield(s, 'm'), v = s.m; else, v = 'none'; end${show("v")}`, "'none'"],
    [`s.n = 1; t = s; for k = 1:2, s.m = k; s = t; try, v = s.m; catch, v = 0; end, end${show("v")}`, "0"],
  ],
  "a cell array holds what was put into it, and [] in its gaps": [
    [`c{3} = 2${show("[isempty(c{1} + 1), c{3} + 1]")}`, "[1 3]"],
    [
      `c = {}; c{end + 1} = [1 2]; c{end + 1} = 'a'; d = {'a', 'b'}${show("[strcmp(c{2}, d{1}), strcmp(d{2}, 'a')]")}`,
      "[true false]",
    ],
    [`c = cell(1, 2); c(:) = {[1 2]}; c{1}(1) = 9${show("c{1}")}`, "[9 2]"],
    [`c = {1, 2}; c{2}(2) = 5${show("c{2} * 2")}`, "[4 10]"],
  ],
  "a handle gives as many outputs as each call wants": [
    [
      `f = @(x) two(x); g = @two; [a, b] = f(3); [c, d] = g(1)${show("[a b c d f(2) g(4)]")}function [p, q] = two(x)\np = x + 1; q = 2 * x;\nend`,
      "[4 6 2 2 3 5]",
    ],
    [
      `f = @(x) two(x); [a, b] = f(3)${show("[b arrayfun(f, 1:2) arrayfun(@two, 5)]")}function [p, q] = two(x)\np = x + 1; q = 2 * x;\nend`,
      "[6 2 3 6]",
    ],
  ],
  "a global variable is [] until it is assigned": [
    [`global G; n = f(); G = 2${show("[n f()]")}function n = f\nglobal G\nn = numel(G + 1);\nend`, "[0 1]"],
    [`global G; G = 2; clear global G; global G${show("isempty(G * 2)")}`, "true"],
  ],
  "text that is joined stays text": [
    [`n = 2; disp(['\`\${n}\\n"$' num2str(n) '$', '{'])`, `\`\${n}\\n"$2\${`],
  ],
  "code that cannot be reached has types too": [
    [
      `if 0, if rand > 0.5, y = 1; end, disp(y), disp(y + 1), end${show("f()")}function r = f(b)\nr = 1; return\nif nargin, disp(b), end\nend`,
      "1",
    ],
  ],
  "only one double becomes a number": [
    [`s.m = mean([1 2; 3 4])${show("s.m")}`, "[2 3]"],
    [`v = [1 2]; s.m = max(v(v > 5))${show("isempty(s.m)")}`, "true"],
    [`s.m = sum(int8([100 100]), 'native')${show("s.m + 1")}`, "127"],
    [`a = 1; b = 2; c = 5; r = (-b + sqrt(b^2 - 4*a*c)) / (2*a)${show("[real(r) imag(r)]")}`, "[-1 2]"],
    [`v = [1 2]; a = v' * v; b = v * v'; if b > 4${show("[a(:)' b]")}end`, "[1 2 2 4 5]"],
    [`z = [3i, 1 + j]'${show("imag(z)")}`, "[-3;-1]"],
  ],
  "a complex number stays complex": [
    [`z = double(sqrt(-4))${show("imag([z z]' * 2)")}`, "[-4;-4]"],
    [`z = double(sqrt(-4)); w = z * z${show("w")}`, "-4"],
  ],
  "a call that the types make direct does what it did": [
    [`f = @(x) x + 1; g = 'abs'${show("[feval(f, 1) feval(g, -3)]")}`, "[2 3]"],
    [`f = @(x) max(x); [m, k] = feval(f, [1 5 2])${show("[m k]")}`, "[5 2]"],
    [
      `x = fminunc(@(x) f(x), 0, optimset('GradObj', 'on', 'Display', 'off'))${show("round(x)")}function [y, g] = f(x)\ny = (x - 3)^2; g = 2 * (x - 3);\nend`,
      "3",
    ],
    [
      `x = lsqcurvefit(@(p, t) p(1) * t(:)', 1, [1 2], [3 6], [], [], optimset('Display', 'off'))${show("round(x)")}`,
      "3",
    ],
    [`f = @disp; feval(f, 'a')`, "a"],
    [`x = bsxfun(@minus, [1 2], [1; 3])${show("[x; bsxfun(@max, [1 4], 2)]")}`, "[0 1;-2 -1;2 4]"],
    [`x = bsxfun(@plus, 1, 2)${show("x")}function r = plus(a, b)\nr = 7;\nend`, "7"],
    [`c = cvpartition(4, 'KFold', 2); s.test = [7 8]${show("[sum(c.test(1)) s.test(2)]")}`, "[2 8]"],
  ],
  "an object of the library has its own properties": [
    [`c = cvpartition(6, 'KFold', 3); c = {c}; c = c{1}${show("c.NumTestSets")}`, "3"],
    [
      `x = cvpartition(6, 'KFold', 3); if rand < 2, x = MException('a:b', 'c'); end${show("x.message")}`,
      "'c'",
    ],
    [
      `m = fitlm([1; 2; 3], [2; 4; 6]); r = m.Rsquared; r.Ordinary = 5${show("round(m.Rsquared.Ordinary)")}`,
      "1",
    ],
    [
      `p = inputParser; p.addParameter('a', 1); p.parse('a', 2); r = p.Results; r.a = 3${show("p.Results.a")}`,
      "2",
    ],
  ],
  "an argument that is left out is undefined": [
    [
      `x = 0${show("[f(1) f(1, 2)]")}function n = f(a, b)\nswitch nargin\ncase 1, n = a;\notherwise, n = a + b;\nend\nend`,
      "[1 3]",
    ],
    [
      `x = 0${show("[f(1) f(1, [5 6])]")}function b = f(a, b)\nif nargin < 2, b = [a a]; end\nb(1) = 0;\nend`,
      "[0 1 0 6]",
    ],
    [
      `x = 0${show("f(1)")}function n = f(a, b, c)\nif nargin < 2, b = 1; c = 1; end\nn = nargin < 3;\nif nargin < 3, n = c + b; end\nend`,
      "2",
    ],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%j", async (text, printed) => {
    expect(runText(text).out).toBe(`${printed}\n`);
    expect(await execute(newFolder(), "main.ts", port(text).code)).toBe(`${printed}\n`);
  });
});

describe("an object", () => {
  const files = {
    "Box.m": `classdef Box < handle
      properties, n = 2; v = [1 2]; s = struct('a', 1); end
      methods
        function grow(obj), obj.n = obj.n + 1; obj.v(1) = 9; obj.s.a = 9; end
        function put(obj, v), obj.v = v; obj.n = numel(v); end
      end
    end`,
  };

  test.each([
    [`b = Box; c = 0; for k = 1:b.n, b.grow; c = c + 1; end${show("[c b.n]")}`, "[2 4]"],
    [`b = Box; v = b.v; s = b.s; b.grow()${show("[v s.a]")}`, "[1 2 1]"],
    [`b = Box; v = [3 4]; b.put(v); v(1) = 0${show("b.v")}`, "[3 4]"],
    [`b = Box; c = {b}; c{1}.n = [1 2]${show("b.n * 2")}`, "[2 4]"],
    [`b = Box; f = 'n'; b.(f) = [1 2]${show("b.n * 2")}`, "[2 4]"],
    [`b = Box; b.put(1); cellfun(@(x) put(x, [1 2]), {b})${show("b.v + 1")}`, "[2 3]"],
    [
      `b = Box; delete(b); try, b.n; n = b.n; catch e, n = e.message; end${show("n")}`,
      "'Invalid or deleted object.'",
    ],
  ])("has one value for each property, however it is reached: %j", async (text, printed) => {
    const { code } = port(text, { resolver: { read: (path) => files[path] } });
    for (const out of [runText(text, files).out, await execute(newFolder(), "main.ts", code)])
      expect(out).toBe(`${printed}\n`);
  });
});

describe("a list of 200,000", () => {
  const list = "c = num2cell(1:2e5); s = struct('a', c);";

  test("is concatenated", () => {
    const { workspace } = runText(
      `${list} n = [numel([0 c{:}]), size(vertcat(s.a), 1), size(cat(3, c{:}), 3), numel({c{:}})]; clear c s`,
    );
    expect([...workspace.n.data]).toEqual([200_001, 2e5, 2e5, 2e5]);
  });

  test.each(["[%]", "[%]'", "{%}"])("is written out as %s", (form) => {
    for (const gap of [" ", ";"])
      expect(runText(`n = numel(${form.replace("%", `1${gap}`.repeat(2e5))});`).workspace.n).toBe(2e5);
  });

  test("is refused by name as the arguments of another function", () => {
    expect(() => runText(`${list} x = blkdiag(c{:});`)).toThrow("too many values");
  });
});

describe("a variable that load brings in under the name of a function", () => {
  const text = "load data\na = 2; b = 1; fprintf('%d', sum(a, b))";
  const write = (folder, variables) => save(join(folder, "data.mat"), variables);
  const table = () => new Matrix(2, 2, Float64Array.of(1, 7, 3, 4));

  test("is indexed by a port that could see the file", async () => {
    const folder = newFolder({ "main.m": text });
    write(folder, { sum: table() });
    expect(await execute(folder, "main.ts", radbas("port", join(folder, "main.m"), "-o", "-").out)).toBe("7");
  });

  test("stops a port that could not", async () => {
    const folder = newFolder();
    write(folder, { sum: table() });
    await expect(execute(folder, "main.ts", port(text).code)).rejects.toThrow("has a variable 'sum'");
  });

  test("is checked to be what it was when the script was ported", async () => {
    const folder = newFolder({ "main.m": text });
    write(folder, { sum: table() });
    const { out } = radbas("port", join(folder, "main.m"), "-o", "-");
    write(folder, { sum: "text" });
    await expect(execute(folder, "main.ts", out)).rejects.toThrow("sum must be a matrix of doubles");
  });
});

describe("the port of a folder", () => {
  const files = {
    "first.m": "global G\nsetup\nG = gain; f = @() G; G = 0; fprintf('%d', twice(gain) + f())",
    "second.m": "addpath lib\nfprintf('%d', far(1))",
    "setup.m": "gain = 3;",
    "twice.m": "function y = twice(x)\n% Doubles.\nglobal G\ny = 2 * x + sum(G);",
    "noisy.m": "function noisy\ndisp('ran')",
    "lib/far.m": "function y = far(x)\ny = twice(x) + 1;",
  };
  const folder = newFolder(files);
  const read = (name) => readFileSync(join(folder, name), "utf8");

  test("has a module for each file, and each helper once", async () => {
    expect(radbas("port", folder).status).toBe(0);
    expect(read("setup.ts")).toContain("export function setup(): number {");
    expect(read("lib/far.ts")).toContain('import { twice } from "../twice.js";');
    expect(read("twice.ts")).toContain("/** Doubles. */\nexport function twice(x: number)");
    expect(await execute(folder, "first.ts", read("first.ts"))).toBe("9");
    expect(await execute(folder, "second.ts", read("second.ts"))).toBe("3");
  });

  test.each([
    [
      "changes what it is given",
      "n = 1; for k = 1:3, step; end, fprintf('%d', n)",
      "t = n * k; n = n + t;",
      "24",
      true,
    ],
    [
      "sets a function's output",
      "fprintf('%d', f(2))\nfunction y = f(x)\nstep\nend",
      "y = x + 1;",
      "3",
      true,
    ],
    ["reads what it set before", "n = 0; step, step", "n = n + 1; fprintf('%d', n)", "12", true],
    ["may leave a variable unset", "n = 0; step, if n, fprintf('%d', m), end", "if n, m = 1; end", "", false],
    ["grows a new array", "for k = 1:2, step; end, fprintf('%d', v)", "v(k) = k;", "12", false],
    ["clears the workspace", "n = 1; step, fprintf('%d', m)", "clear; m = 2;", "2", false],
  ])("runs a called script that %s", async (_, main, step, printed, isFunction) => {
    const here = newFolder({ "main.m": main, "step.m": step });
    radbas("port", here);
    const code = readFileSync(join(here, "main.ts"), "utf8");
    expect(code.includes('import { step } from "./step.js"')).toBe(isFunction);
    expect(await execute(here, "main.ts", code)).toBe(printed);
  });

  test("runs nothing when a function is imported", async () => {
    expect(await execute(folder, "noisy.ts", read("noisy.ts"))).toBe("");
  });

  test("replaces no file unless the folder is named", () => {
    expect(radbas("port", folder)).toMatchObject({ status: 2, err: expect.stringContaining("exists") });
    expect(radbas("port", folder, "-o", folder).status).toBe(0);
  });
});

test("all of these ports pass tsc --strict", () => {
  expect(typeErrors(scratch)).toBe("");
});
