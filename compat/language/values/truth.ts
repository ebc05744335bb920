import { MatlabError } from "../errors.ts";

/** Refuses NaN among numbers that are about to be read as true or false. */
export function checkTruthValues(data: Float64Array, caller: string): void {
  for (let i = 0; i < data.length; i++) {
    if (Number.isNaN(data[i])) {
      throw new MatlabError(
        `${caller}: NaN cannot be converted to logical. Test for it with isnan.`,
        "MATLAB:nologicalnan",
      );
    }
  }
}
