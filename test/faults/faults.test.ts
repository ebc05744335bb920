// Each folder holds a model-written script that asserts the right value for a fault that radbas once had.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { copyCases, radbas, scratchFolder } from "../support/scripts.ts";

const scratch = scratchFolder();

test.each(copyCases(fileURLToPath(new URL(".", import.meta.url)), scratch))("%s", (name) => {
  const { status, err } = radbas("run", join(scratch, name, "main.m"), "--figures", join(scratch, "figures"));
  expect(status, err).toBe(0);
});
