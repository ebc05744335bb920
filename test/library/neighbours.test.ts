// neighbours.py wrote the expected values, and each case names the program or the formula that gave them.
import { expect, test } from "vitest";
import { toMatrix } from "../../compat/language/values/convert.ts";
import { runText } from "../support/scripts.ts";
import cases from "./neighbours.json" with { type: "json" };

test.each(cases)("agrees with $source: $code", ({ code, expect: variables }) => {
  const { workspace } = runText(code);
  for (const [name, numbers] of Object.entries(variables))
    expect([...toMatrix(workspace[name], name).data], name).toEqual(numbers.map((x) => expect.closeTo(x, 9)));
});
