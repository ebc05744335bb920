import type { Dense } from "../../../src/dense.ts";
import { clusterCentres } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toSamples } from "./arguments.ts";

/** newrbf's centres, one in each column: as given, or as many as one number asks for. */
export function toCentres(centres: Value | undefined, inputs: Matrix, targets: Matrix): Dense {
  if (centres !== undefined && countOf(centres) === 1) {
    return clusterCentres({ inputs, targets }, toInteger(centres, "newrbf: the number of centres", 1));
  }
  const given = toSamples(centres, "newrbf: centres");
  if (given.rows === inputs.rows) return given;
  throw new MatlabError(
    `newrbf: centres is ${formatSize(given.size)} and P is ${formatSize(inputs.size)}, but they must have the same ` +
      `number of rows; centres are columns${given.columns === inputs.rows ? ": try centres'" : ""}.`,
  );
}
