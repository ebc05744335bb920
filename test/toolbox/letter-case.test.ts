import { expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

test.each(["newpnn([1 2], eye(2))", "newrbe([1 2], [3 4])"])(
  "the parts of %s are read in any letter case",
  (design) => {
    const { out } = runText(`net = ${design}; k = 1;
    fprintf('%s %s %d', net.layers{k}.transferfcn, net.inputweights{1,1}.WEIGHTFCN, net.input.Size)`);
    expect(out).toBe("radbas dist 1");
  },
);

test("a plain struct's fields keep their letter case", () => {
  expect(() => runText("s.Size = 1; s.size")).toThrow(/size/);
});
