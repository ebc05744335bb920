/** Results that real MATLAB printed or saved. Each case names its source. */
import { describe, expect, test } from "vitest";
import { toMatrix, toText } from "../../../compat/language/values/convert.ts";
import { expectNear } from "../../support/gap.ts";
import { runText, scratchFolder } from "../../support/scripts.ts";
import complex from "./complex.json" with { type: "json" };
import labelsAndDates from "./labels-and-dates.json" with { type: "json" };
import library from "./library.json" with { type: "json" };
import neighbours from "./neighbours.json" with { type: "json" };
import tables from "./tables.json" with { type: "json" };

const folder = scratchFolder();

/** JSON has no NaN or Inf, so the cases give them as text. */
const revived = (value) =>
  Array.isArray(value) ? value.map(revived) : Number(String(value).replace("Inf", "Infinity"));

describe.each(Object.entries({ complex, labelsAndDates, library, neighbours, tables }))("%s", (_, cases) => {
  test.each(cases)("$name", ({ code, expect: variables = {}, output, tolerance }) => {
    const { workspace, out } = runText(code, {}, { folder });
    if (output !== undefined) expect(out).toBe(output);
    else expect(variables).not.toEqual({});
    for (const [name, expected] of Object.entries(variables)) {
      if (typeof expected === "string") expect(toText(workspace[name], name)).toBe(expected);
      else expectNear(toMatrix(workspace[name], name), revived(expected), tolerance);
    }
  });
});
