import { test } from "vitest";
import { cases } from "./recorded.json" with { type: "json" };
import { checkCase } from "./recorded.ts";

test.each(cases)("$name gives the figures that MATLAB printed", (recorded) =>
  checkCase(recorded, recorded.data ? `[x, t] = ${recorded.data};` : ""),
);
