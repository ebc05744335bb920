import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diary, disp, warning } from "radbas";
import { afterAll, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

const folder = mkdtempSync(join(tmpdir(), "radbas-diary-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a diary gets what is printed while it is on, and the console gets everything", () => {
  const file = join(folder, "log.txt");
  const { out } = capture(() => {
    diary(file);
    disp("one");
    warning("two");
    diary("off");
    disp("three");
    diary();
    disp("four");
    diary();
    disp("five");
  });
  expect(readFileSync(file, "utf8")).toBe("one\nWarning: two\nfour\n");
  expect(out).toBe("one\nthree\nfour\nfive\n");
});

test("a file that cannot be written is an error at once", () => {
  expect(() => diary(folder)).toThrow(/^diary: /);
});
