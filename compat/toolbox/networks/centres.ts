import { MatlabError } from "../../language/errors.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toSamples } from "./arguments.ts";

/** newrbf's centres: one in each column, or the number of them to find. */
export function toCentres(caller: string, centres: Value | undefined, inputs: Matrix): Matrix | number {
  if (centres !== undefined && countOf(centres) === 1)
    return toInteger(centres, `${caller}: the number of centres`, 1);
  const given = toSamples(centres, `${caller}: centres`);
  if (given.rows === inputs.rows) return given;
  throw new MatlabError(
    `${caller}: centres is ${formatSize(given.size)} and P is ${formatSize(inputs.size)}, but they must have the same ` +
      `number of rows; centres are columns${given.columns === inputs.rows ? ": try centres'" : ""}.`,
  );
}
