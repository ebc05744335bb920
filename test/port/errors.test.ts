import { join } from "node:path";
import { port, run, ScriptError } from "radbas/port";
import { describe, expect, test } from "vitest";
import { runText, scratchFolder } from "../support/scripts.ts";

const scratch = scratchFolder();

function failure(text, files = {}) {
  try {
    runText(text, files);
  } catch (error) {
    expect(error).toBeInstanceOf(ScriptError);
    return error;
  }
  return expect.unreachable("The script ran to its end.");
}

describe("a run-time error", () => {
  test("names the line and quotes it, then the lines that called it", () => {
    const files = { "pick.m": "function y = pick(x)\n\ny = x(9);\n" };
    const { message } = failure("x = 1:3;\nfor k = 1:2\n  z = pick(x); % here\nend", files);
    expect(message.split("\n").slice(1)).toEqual([
      "  at pick.m:3: y = x(9);",
      "  at script.m:3: z = pick(x); % here",
    ]);
  });

  test.each([
    ["an elseif", "if 0\nelseif [1 2] + [1 2 3]\nend", 2],
    [
      "a statement that the port breaks into lines",
      `a = 1;\nb = [${"a + 1000000, ".repeat(30)} ones(2)];`,
      2,
    ],
    ["a message that looks like a stack trace", "\nerror('radbas-script:1:1');", 2],
    ["an anonymous function", "f = @(x) x(2);\n\nf(1)", 1],
  ])("is placed in %s", (_, text, line) => {
    expect(failure(text).places[0].line).toBe(line);
  });

  test("is placed in the script that another one called", () => {
    expect(failure("setup", { "setup.m": "a = 1;\nb = a(2);" }).message).toContain("at setup.m:2: b = a(2);");
  });

  test.each([
    ["if rand > 2, x = 1; end\ny = x;", "Undefined function or variable 'x'"],
    ["x = 1; clear x\ny = x + 1;", "Undefined function or variable 'x'"],
    ["x = 1; if rand < 2, clear, end\ny = x + 1;", "Undefined function or variable 'x'"],
    ["for k = 1:2, if k == 2, y = x + 1; end, x = 1; clear x, end", "Undefined function or variable 'x'"],
    ["y = f(1);\nfunction y = f(a, b)\ny = a + b;\nend", "Undefined function or variable 'b'"],
    ["[a, b] = f();\nfunction [a, b] = f()\na = 1;\nend", "The output 'b' was not assigned"],
    ["f(1);\nfunction f(n)\nf(n + 1);\nend", "Out of stack space"],
    ["f = @(x) x; f(1, 2)", "too many input arguments"],
    ["f(1);\nfunction f(a, b)\nnarginchk(2, 2)\nend", "Not enough input arguments"],
    ["if [1 1] && 1, end", "one logical value"],
    ["c = {1}; [a, b] = c{:};", "takes 2 values"],
  ])("stops %j", (text, reason) => {
    expect(failure(text).reason).toContain(reason);
  });
});

describe("what is not supported", () => {
  const text =
    "a = 1;\nif a > 1\n  evalin('base', 'b');\n  net = fitcsvm(a);\n  z = 0x2F;\n  !ls\n  sin(1, 2)\n  fitcsvm(2)\nend\nc = 3;";

  test("is listed once, before a run that goes on while it reaches none of it", () => {
    const { workspace, err } = runText(text);
    expect(workspace.c).toBe(3);
    expect(err.match(/Warning/g)).toHaveLength(1);
    expect(err.match(/(?<=script\.m:)\d+/g)).toEqual(["3", "4", "5", "6", "7"]);
  });

  test("stops the run when it is reached", () => {
    expect(failure(text.replace("a = 1", "a = 2")).message).toBe(
      "'evalin' is not supported.\n  at script.m:3: evalin('base', 'b');",
    );
  });

  test.each(["y = foo + 1", "y = foo(3)", "y = foo.a"])(
    "is named when %s is reached after a bare load",
    (line) => {
      expect(failure(`load fisheriris\n${line}`).reason).toContain("Undefined function or variable 'foo'");
    },
  );

  test("is listed after a bare load too, where data is not", () => {
    const { problems } = port("load data\nx = train(:, 1) + P(2);\nnet = fitctree(3);");
    expect(problems.map(({ place }) => place.line)).toEqual([3]);
  });

  test.each([
    ["classdef thing\nevents\nDone\nend\nend", "an events block is not supported"],
    ["function y = thing\ny = (1;", "expected ')'"],
    ["thing", "cannot call itself"],
  ])("includes the helper file %j", (helper, reason) => {
    expect(runText("if 0, thing, end", { "thing.m": helper }).err).toContain(reason);
    expect(failure("thing", { "thing.m": helper }).reason).toContain(reason);
  });
});

describe("a syntax error", () => {
  test.each([
    ["a = 1;\nb = (1 + 2;", 2, "expected ')'"],
    ["a = [1 2\n3 4\n", 1, "closing ']' is missing"],
    ["\nfor k = 1:3\n  a = k;\n", 2, "'for' has no 'end'"],
    ["a = 1;\nend", 2, "belongs to no block"],
    ["a = 'open", 1, "no closing quote"],
    ["a = 1；", 1, "U+FF1B"],
    ["a = 1; a += 1", 1, "Syntax error"],
    ["1 = a", 1, "not a variable"],
  ])("in %j names its line", (text, line, reason) => {
    const error = failure(text);
    expect([error.places[0].line, error.reason]).toEqual([line, expect.stringContaining(reason)]);
  });
});

describe("the limits", () => {
  test.each([
    ["length", `%${" ".repeat(4_000_000)}`, "4000000 characters"],
    ["brackets", `x = ${"(".repeat(5000)}1${")".repeat(5000)};`, "400 deep"],
    ["blocks", `${"if 1\n".repeat(5000)}${"end\n".repeat(5000)}`, "400 deep"],
    ["operators", `x = 1${" + 1".repeat(5000)};`, "400 deep"],
    ["signs", `x = ${"-".repeat(5000)}1;`, "400 deep"],
    ["chained ends", `x = {1}; y = x${"{end}".repeat(40)};`, "Too many subscripts"],
    ["variables", Array.from({ length: 5001 }, (_, i) => `v${i} = 1;`).join("\n"), "5000 variables"],
  ])("refuse too much of %s", (_, text, reason) => {
    expect(() => port(text)).toThrow(reason);
  });

  test("refuse scripts whose calls multiply", () => {
    const resolver = {
      read: (path) =>
        /^s\d+\.m$/.test(path) ? `s${Number.parseInt(path.slice(1), 10) + 1}\n`.repeat(9) : undefined,
    };
    expect(() => port("s1", { resolver })).toThrow("200000 statements");
  });

  test.each([
    ["brackets", `x = ${"abs([".repeat(90)}1${"])".repeat(90)};`, 1],
    ["loops", `x = 0;\n${"for k = 1:1\n".repeat(350)}x = x + 1;\n${"end\n".repeat(350)}`, 1],
    ["operators", `x = 0${" + 1".repeat(350)};`, 350],
    ["elements", `x = sum([${"1 ".repeat(100_000)}]);`, 100_000],
    ["statements", `x = 0;\n${"x = x + 1;\n".repeat(20_000)}`, 20_000],
  ])("allow a great many %s", (_, text, x) => {
    expect(Number(run(text, { workspace: true }).workspace.x)).toBe(x);
  });
});

test("a load stops the run if it brings in a variable that was taken for a function", () => {
  const file = join(scratch, "shadow.mat");
  const text = `s.sum = [1 2; 3 4]; save('${file}', '-struct', 's'); clear, load('${file}'); r = 2; x = sum(r, 1);`;
  expect(failure(text).reason).toContain("has a variable 'sum'");
  expect(runText(text.replace("'); r", "', 'sum'); r")).workspace.x).toBe(3);
});
