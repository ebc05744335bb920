import { hasNaN } from "../../../src/kernels/expression.ts";
import { MatlabError } from "../errors.ts";

/** Refuses NaN among numbers that are about to be read as true or false. */
export function checkTruthValues(data: Float64Array, caller: string): void {
  if (!hasNaN(data)) return;
  throw new MatlabError(
    `${caller}: NaN cannot be converted to logical. Test for it with isnan.`,
    "MATLAB:nologicalnan",
  );
}
