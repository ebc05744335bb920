import { join } from "node:path";
import { expect, test } from "vitest";
import { radbas, scratchFolder, typeErrors, writeFiles } from "../support/scripts.ts";

const folder = scratchFolder();

test("a port passes tsc --strict where one variable holds objects of several classes", () => {
  writeFiles(folder, {
    "case/main.m": `x = (1:6)'; model = fitlm(x, 2*x); predict(model, 7)
      model = fitcknn(x, double(x > 3)); predict(model, 7)
      plant = tf(1, [1 3]); plant = ss(plant); plant.A`,
  });
  expect(radbas("port", join(folder, "case/main.m")).status).toBe(0);
  expect(typeErrors(folder)).toBe("");
}, 60_000);
