/** Transfer functions, which turn a layer's net input into its output. */
import { type TransferName, transferOf } from "../../../src/networks/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "./data.ts";

/** Gives a number for a number, and a matrix for a matrix. */
export interface Transfer {
  (n: number): number;
  (n: Matrix): Matrix;
  (n: Value): Numeric;
}

/** @__NO_SIDE_EFFECTS__ */
function transfer(name: TransferName): Transfer {
  const overwrite = transferOf(name);
  const subject = `${name}: N`;
  const scalar = new Float64Array(1);
  function apply(n: Value): Numeric {
    if (typeof n === "number") {
      scalar[0] = n;
      overwrite(scalar, 1);
      return scalar[0];
    }
    const { rows, columns, data } = toNumericMatrix(n, subject);
    const result = new Matrix(rows, columns, new Float64Array(data));
    overwrite(result.data, rows);
    return result;
  }
  return apply as Transfer;
}

/**
 * The radial basis function, exp(−n²).
 * @gives nonnegative, same class, same size
 */
export const radbas: Transfer = transfer("radbas");

/**
 * `radbas`, with each column divided by its sum. It stays finite however large the net inputs are.
 * @gives same class
 */
export const radbasn: Transfer = transfer("radbasn");

/**
 * exp(n), with each column divided by its sum.
 * @gives same class
 */
export const softmax: Transfer = transfer("softmax");

/**
 * The linear transfer function: n itself.
 * @gives same class, same size
 */
export const purelin: Transfer = transfer("purelin");

/**
 * The triangular basis function, max(0, 1 − |n|).
 * @gives same class, same size
 */
export const tribas: Transfer = transfer("tribas");

/**
 * The hyperbolic tangent sigmoid, 2 / (1 + exp(−2n)) − 1.
 * @gives same class, same size
 */
export const tansig: Transfer = transfer("tansig");

/**
 * The logistic sigmoid, 1 / (1 + exp(−n)).
 * @gives nonnegative, same class, same size
 */
export const logsig: Transfer = transfer("logsig");

/**
 * Elliott's sigmoid, n / (1 + |n|).
 * @gives same class, same size
 */
export const elliotsig: Transfer = transfer("elliotsig");

/**
 * 1 where n ≥ 0, and 0 elsewhere.
 * @gives same class, same size
 */
export const hardlim: Transfer = transfer("hardlim");

/**
 * 1 where n ≥ 0, and −1 elsewhere.
 * @gives same class, same size
 */
export const hardlims: Transfer = transfer("hardlims");

/**
 * max(0, n).
 * @gives same class, same size
 */
export const poslin: Transfer = transfer("poslin");

/**
 * n, limited to the range 0 to 1.
 * @gives same class, same size
 */
export const satlin: Transfer = transfer("satlin");

/**
 * n, limited to the range −1 to 1.
 * @gives same class, same size
 */
export const satlins: Transfer = transfer("satlins");
