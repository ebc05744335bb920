// Model-written scripts in the styles of public ones. Octave produced each expected.json.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { countsOf, portOf } from "../../tools/port-counts.ts";
import { testScriptsIn } from "../support/script-cases.ts";

const styles = new URL("styles/", import.meta.url);
testScriptsIn(styles);

test("imports and scaffolding are counted by the lines of code", () => {
  const code = 'import { a,\n  b } from "radbas";\n\n// isTrue(\nlet x: Value = field(s, "a");\nx = 1;\n';
  expect(countsOf([code])).toEqual({ code: 2, imports: 2, scaffolding: 2 });
});

test("their ports have at most 5 lines of imports and 5 pieces of scaffolding in 100 lines", () => {
  const paths = readdirSync(styles).map((name) => fileURLToPath(new URL(`${name}/main.m`, styles)));
  const { code, imports, scaffolding } = countsOf(paths.map(portOf));
  expect(code).toBeGreaterThan(1000);
  expect(Math.max(imports, scaffolding) / code).toBeLessThanOrEqual(0.05);
});
