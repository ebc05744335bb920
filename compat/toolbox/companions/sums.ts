/** Sums and means over all the finite elements of a matrix, or of a cell array of matrices. */
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { toMatrix } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";

/** Gives the result, then the number of finite elements. */
export type FiniteSum = Multiple<[x: Value], [result: number, count: number]>;

/** @__NO_SIDE_EFFECTS__ */
function finiteSum(name: string, squares: boolean, averages: boolean): FiniteSum {
  return multiple(name, (_, x): [number, number] => {
    let sum = 0;
    let count = 0;
    for (const part of x instanceof Cell ? x.items : [x]) {
      const { data } = toMatrix(part, `${name}: x`);
      for (let i = 0; i < data.length; i++) {
        if (!Number.isFinite(data[i])) continue;
        sum += squares ? data[i] * data[i] : Math.abs(data[i]);
        count++;
      }
    }
    return [averages && count > 0 ? sum / count : sum, count];
  });
}

/**
 * The sum of the squares of all finite elements; as a second output, their number.
 * @gives nonnegative
 */
export const sumsqr: FiniteSum = finiteSum("sumsqr", true, false);

/** The mean of the squares of all finite elements; as a second output, their number. */
export const meansqr: FiniteSum = finiteSum("meansqr", true, true);

/** The sum of the magnitudes of all finite elements; as a second output, their number. */
export const sumabs: FiniteSum = finiteSum("sumabs", false, false);

/** The mean of the magnitudes of all finite elements; as a second output, their number. */
export const meanabs: FiniteSum = finiteSum("meanabs", false, true);
