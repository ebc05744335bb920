import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { ScriptError } from "radbas/port";
import { expect, test } from "vitest";
import { textOf, translate } from "../../compat/port/translate.ts";

const cases = new URL("cases/", import.meta.url);
const samples = readdirSync(cases, { recursive: true })
  .filter((path) => /(?:main|[\\/][A-Z]\w+)\.m$/.test(path))
  .map((path) => readFileSync(new URL(path, cases), "utf8"));

const PIECES =
  `( ) [ ] { } ' " , ; : . ... = == ~ @ % %{ %} + - * ^ & || 1 1e 2i x f c{:} s.a end if else for while switch case
  try catch function return break global persistent varargin varargout nargin nargout ans clear load save exist feval`
    .split(/\s+/)
    .concat(" ", "\n", "\r", "\0", "é");

/** Translation either gives JavaScript that compiles, or a `ScriptError` that points at a line. */
function expectCodeOrClearError(text, workspace) {
  let lines = [];
  try {
    ({ lines } = translate(text, {}, { workspace, sections: workspace }));
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    expect(error.message).toMatch(/\n {2}at script\.m:\d+:/);
  }
  expect(() => new Function(`"use strict";\n${textOf(lines)}`)).not.toThrow();
}

const settings = { seed: 2018, numRuns: Number(process.env.RADBAS_FUZZ_RUNS ?? 1500) };

test("a damaged script gives code or a clear error", () => {
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...PIECES));
  const damage = (text, [at, length, piece]) =>
    text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length);
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      (text, edits, workspace) => expectCodeOrClearError(edits.reduce(damage, text), workspace),
    ),
    settings,
  );
});

test("a jumble of tokens gives code or a clear error", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }),
      fc.constantFrom("", " "),
      (pieces, gap) => expectCodeOrClearError(`x = 1; ${pieces.join(gap)}`, true),
    ),
    { ...settings, numRuns: 5 * settings.numRuns },
  );
});
