/** What MATLAB printed in a window of about 160 columns. radbas's has 80, so the test widens it. */
import { expect, test, vi } from "vitest";
import cases from "./wide-window.json" with { type: "json" };

vi.mock("../../../compat/language/display/format.ts", async (original) => ({
  ...(await original()),
  LINE_WIDTH: 159,
}));
vi.resetModules();
const { runText } = await import("../../support/scripts.ts");

test.each(cases)("$name", ({ code, output }) => {
  expect(runText(code).out).toBe(output);
});
