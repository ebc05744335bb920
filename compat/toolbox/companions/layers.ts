/** The steps between a layer's input and its transfer function, for working a network by hand. */
import { plus, times } from "../../language/operators/arithmetic.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "./data.ts";

function combine(
  caller: string,
  args: readonly Value[],
  operation: (a: Matrix, b: Matrix) => Matrix,
): Matrix {
  const [first, ...others] = args.length === 1 && args[0] instanceof Cell ? args[0].items : args;
  const subject = `${caller}: each weighted input`;
  return others.reduce<Matrix>(
    (total, term) => operation(total, toNumericMatrix(term, subject)),
    toNumericMatrix(first, subject).copy(),
  );
}

/**
 * The element-wise product of weighted inputs: `netprod(Z1, Z2, ...)` or `netprod({Z1, Z2, ...})`.
 * @gives same class
 */
export function netprod(...Z: Value[]): Matrix {
  return combine("netprod", Z, (a, b) => times(a, b));
}

/**
 * The sum of weighted inputs: `netsum(Z1, Z2, ...)` or `netsum({Z1, Z2, ...})`.
 * @gives same class
 */
export function netsum(...Z: Value[]): Matrix {
  return combine("netsum", Z, (a, b) => plus(a, b));
}

/**
 * `Q` copies of the bias column `b`, side by side.
 * @gives same class
 */
export function concur(b: Value, Q: Value): Matrix {
  const { rows, columns, data } = toNumericMatrix(b, "concur: b");
  const result = new Matrix(rows, columns * toInteger(Q, "concur: Q", 0));
  for (let start = 0; start < result.count; start += data.length) result.data.set(data, start);
  return result;
}
