import { addCause, caught, getReport, lastwarn, MException, throw_, warning } from "radbas";
import { afterEach, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

afterEach(() => warning("on"));

const printed = (...args) => capture(() => warning(...args)).err;

test("a warning goes to standard error, formatted only if it has further arguments", () => {
  expect(printed("n = %d", 2)).toBe("Warning: n = 2\n");
  expect(printed("100%")).toBe("Warning: 100%\n");
});

test("switching off one identifier leaves the others on, and lastwarn still hears it", () => {
  warning("off", "a:b");
  expect(printed("a:b", "hidden")).toBe("");
  expect(lastwarn.outputs(2)).toEqual(["hidden", "a:b"]);
  expect(lastwarn.outputs(0)).toEqual(["hidden"]);
  expect(printed("a:c", "shown")).toBe("Warning: shown\n");
});

test("a saved state restores the default and its exceptions", () => {
  warning("off", "a:b");
  const saved = warning("off", "all");
  expect(printed("a:c", "x")).toBe("");
  warning(saved);
  expect([printed("a:b", "x"), printed("a:c", "x")]).toEqual(["", "Warning: x\n"]);
});

test("'last' names the latest warning", () => {
  printed("a:b", "x");
  warning("off", "last");
  expect(warning("query", "a:b")).toEqual({ identifier: "a:b", state: "off" });
});

test("a thrown exception is caught with its causes", () => {
  expect.assertions(1);
  try {
    throw_(addCause(MException("a:outer", "outer"), MException("a:inner", "inner")));
  } catch (error) {
    expect(getReport(caught(error))).toBe("outer\n\nCaused by:\n    inner");
  }
});

test("any JavaScript error can be caught", () => {
  expect(caught(new RangeError("deep"))).toMatchObject({ message: "deep", identifier: "" });
});

test("an identifier needs a component and a mnemonic", () => {
  expect(() => MException("bad", "x")).toThrow(/component:mnemonic/);
});
