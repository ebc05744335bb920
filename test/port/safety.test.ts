// Nothing that a script holds may become code, or reach JavaScript's own objects.
import { port } from "radbas/port";
import { expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

const ESCAPES = ['"', "`", "\\", "*/", "\u2028", "\u2029", "\u0085", "\0", "</script>", "$&"];
const PAYLOAD = "; globalThis.escaped = true; //";

test.each(ESCAPES)("%j in text, a comment, a command or a handle stays text", (mark) => {
  const text = `a${mark}${PAYLOAD}`;
  const script = `% ${text}\nx = '${text}'; % ${text}\n%{\n${text}\n%}\nclear '${text}'\nf = @() '${text}'; y = f();`;
  const { workspace } = runText(script);
  expect([workspace.x, workspace.y, globalThis.escaped]).toEqual([text, text, undefined]);
  expect(port(script).code).not.toMatch(/[\u2028\u2029]/);
});

test("a comment cannot switch off type checks or name a source map", () => {
  const { code } = port(
    '%@ts-nocheck\n%/ <reference path="x" />\n%# sourceMappingURL=x\n% @ts-ignore\nx = 1;',
  );
  expect(code).not.toMatch(/@ts-|\/\/\/|\/\/#/);
});

test.each([
  "process",
  "globalThis",
  "require",
  "constructor",
  "toString",
  "Function",
  "setOutput",
  "unset",
  "Matrix",
  "class_",
])("%s is not a function that a script can call", (name) => {
  for (const text of [`x = ${name};`, `f = @${name}; f()`, `feval('${name}')`, `n = '${name}'; feval(n)`]) {
    expect(() => runText(text)).toThrow(/Undefined function|No function/);
  }
});

test.each([
  "s = struct(); x = s.constructor;",
  "f = @sin; x = f.constructor;",
  "s = struct(); x = s.('__proto__');",
  "s.('__proto__').polluted = 1;",
])("%s finds nothing inherited", (text) => {
  expect(() => runText(text)).toThrow();
  expect({}.polluted).toBeUndefined();
});

test.each(["!echo hello", "system('echo hello')", "unix('echo hello')", "evalin('base', 'x = 1')"])(
  "%s is refused",
  (text) => {
    expect(() => runText(text)).toThrow("not supported");
  },
);
