import { readFileSync } from "node:fs";
import * as library from "radbas";
import { expect, test } from "vitest";
import { functionReference } from "../../tools/reference.ts";

const page = readFileSync(new URL("../../docs/functions.md", import.meta.url), "utf8");

test("the function reference is what the doc comments give (npm run docs rewrites it)", () => {
  expect(page).toBe(functionReference());
});

test("the function reference has an entry for every export", () => {
  const listed = new Set([...page.matchAll(/^- \*\*`(?:class )?(\w+)/gm)].map(([, name]) => name));
  expect(Object.keys(library).filter((name) => !listed.has(name))).toEqual([]);
});
