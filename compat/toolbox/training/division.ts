/** The division of the samples that a network's settings ask for. */
import { indicesBelow } from "../../../src/dense.ts";
import type { Division } from "../../../src/training/division.ts";
import { toChoice } from "../../language/options.ts";
import { isStruct } from "../../language/values/struct.ts";
import { type DivisionName, divide } from "../companions/divide.ts";
import type { Network } from "../networks/network.ts";
import type { Data } from "./data.ts";
import { defaultsFor } from "./defaults.ts";
import { toFunctionName } from "./settings.ts";

/** A sequence may be divided by its samples, its time steps or both. This is what was divided, and the columns that follow. */
export interface Divided {
  readonly units: Division;
  readonly columnsOf: (units: Division) => Division;
}

/** `given` is a division of the columns that overrides the network's. */
export function divideData(
  network: Network,
  { inputs, steps = 1 }: Data,
  given: Division | undefined,
): Divided {
  if (given) return { units: given, columnsOf: (units) => units };
  const mode = toChoice(network.getField("divideMode"), "net.divideMode", [
    "sample",
    "time",
    "sampletime",
    "none",
  ]);
  const named = toFunctionName("divide", network.getField("divideFcn"), "net.divideFcn");
  const name = (mode === "none" || named === "" ? "dividetrain" : named) as DivisionName;
  const parameters = network.getField("divideParam");
  const shares = Object.keys(defaultsFor("divide")[name]).map((field) =>
    isStruct(parameters) ? parameters[field] : undefined,
  );
  const width = inputs.columns / steps;
  const count = mode === "sample" ? width : mode === "time" ? steps : inputs.columns;

  const expand = (units: Int32Array): Int32Array => {
    const members = new Set(units);
    return indicesBelow(inputs.columns).filter((j) =>
      members.has(mode === "sample" ? j % width : Math.floor(j / width)),
    );
  };
  return {
    units: divide(name, count, shares, "net.divideParam."),
    columnsOf: (units) =>
      count === inputs.columns ? units : [expand(units[0]), expand(units[1]), expand(units[2])],
  };
}
