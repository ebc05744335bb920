import type { Dense } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { shapeOf, toSamples } from "./arguments.ts";

/** newrbf's centres: one in each column, or the number of them to find. */
export function toCentres(caller: string, centres: Value | undefined, inputs: Dense): Dense | number {
  if (centres !== undefined && countOf(centres) === 1)
    return toInteger(centres, `${caller}: the number of centres`, 1);
  const given = toSamples(centres, `${caller}: centres`);
  if (given.rows === inputs.rows) return given;
  throw new MatlabError(
    `${caller}: centres is ${shapeOf(given)} and P is ${shapeOf(inputs)}, but they must have the same ` +
      `number of rows; centres are columns${given.columns === inputs.rows ? ": try centres'" : ""}.`,
  );
}
