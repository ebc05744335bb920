import { format } from "radbas";
import { run } from "radbas/port";
import { afterEach, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import recorded from "./console.json" with { type: "json" };

afterEach(() => format());

// Each output is text that MATLAB printed; the file gives its source. Outer blank lines count too.
for (const { code, output } of recorded.cases) {
  test(`prints what MATLAB prints for ${code}`, () => {
    expect(capture(() => run(code)).out).toBe(output);
  });
}

test("prints the elapsed time in MATLAB's form", () => {
  expect(capture(() => run("tic; toc")).out).toMatch(new RegExp(recorded.toc.pattern));
});

test("display of a variable is its echo", () => {
  expect(capture(() => run("n = 5; display(n)")).out).toBe("\nn =\n\n     5\n\n");
});
