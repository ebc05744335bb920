/** Runs a case that real MATLAB has recorded, and compares what the script leaves. */
import { field, Matrix } from "radbas";
import { expect } from "vitest";
import { runText } from "../../support/scripts.ts";

const flat = (value) => (value instanceof Matrix ? [...value.data] : [value].flat());

function found(script, variables, name) {
  if (script.includes(`; ${name} = `)) return variables[name];
  return name === "wb0" ? variables.start_ : field(variables.tr, name);
}

/** Printed figures agree to their last digit. Binary ones agree to 1e-6 of the largest, or to 100 times their jitter. */
function expectAgreement(actual, expected, digits, jitter, name) {
  expect(actual.length, `the length of ${name}`).toBe(expected.length);
  const largest = Math.max(...expected.map(Math.abs));
  expected.forEach((value, i) => {
    const decimals = (String(value).split("e")[0].split(".")[1] ?? "").length;
    const lastDigit = 10 ** (Number(String(value).split("e")[1] ?? 0) - decimals);
    const printed = Math.min(lastDigit, Math.abs(value) * 10 ** (2 - digits)) / 2;
    const tolerance = digits === 17 ? Math.max(1e-6, 100 * jitter) * largest : printed;
    expect(
      Math.abs(actual[i] - value),
      `${name}(${i + 1}) is ${actual[i]}, not ${value}`,
    ).toBeLessThanOrEqual(tolerance);
  });
}

/** `prelude` is a statement that defines the data. */
export function checkCase({ script, expect: expected, digits, jitter = {}, printed = [] }, prelude) {
  const start = "wb0" in expected ? "start_ = getwb(revert(net));" : "";
  const { workspace: variables, out, err } = runText(`${prelude}\n${script}\n${start}`);
  for (const [name, value] of Object.entries(expected)) {
    if (typeof value === "string") expect(found(script, variables, name)).toBe(value);
    else expectAgreement(flat(found(script, variables, name)), flat(value), digits, jitter[name] ?? 0, name);
  }
  const withoutTime = (text) => text.replaceAll(/Time [^,]*/g, "Time");
  for (const line of printed) expect(withoutTime(out + err).split("\n")).toContain(withoutTime(line));
}

/** Statements that assign matrices which are given as lists of rows. */
export const assignments = (named) =>
  Object.entries(named ?? {})
    .map(([name, rows]) => `${name} = [${rows.map((row) => row.join(" ")).join(";")}];`)
    .join("\n");
