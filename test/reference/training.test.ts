/** Training that real MATLAB recorded, on other people's data. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { assignments, checkCase } from "../toolbox/training/recorded.ts";

const pathOf = (file) => join(process.env.RADBAS_REFERENCE, "matlab", file);
const read = (file) => JSON.parse(readFileSync(pathOf(file), "utf8"));

function prelude({ data, inputs }) {
  const fromFile = data?.endsWith(".mat") ? `load('${pathOf(data)}');` : assignments(data && read(data));
  return `${fromFile}\n${assignments(inputs)}`;
}

test.each(read("training.json").cases.filter(({ reproduced }) => reproduced))(
  "$name gives MATLAB's numbers",
  (recorded) => checkCase(recorded, prelude(recorded)),
  60_000,
);
