import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger, toMatrix } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { rand } from "./rand.ts";

function symmetric(rows: number, columns: number): Matrix {
  const result = rand(rows, columns);
  const { data } = result;
  for (let i = 0; i < data.length; i++) data[i] = 2 * data[i] - 1;
  return result.seal();
}

/**
 * An S×R matrix of uniform numbers between −1 and 1; R defaults to 1, and may be an R×2 matrix of input
 * ranges. `[W, b] = rands(S, R)` draws an S×1 bias too.
 * @gives double
 */
export const rands: Multiple<[S: Value, R?: Value], [W: Matrix, b?: Matrix]> = multiple(
  "rands",
  (count, S, R = 1): [Matrix, Matrix?] => {
    const rows = toInteger(S, "rands: S", 0);
    const ranges = toMatrix(R, "rands: R");
    const weights = symmetric(rows, ranges.columns === 2 ? ranges.rows : toInteger(R, "rands: R", 0));
    return count < 2 ? [weights] : [weights, symmetric(rows, 1)];
  },
);
