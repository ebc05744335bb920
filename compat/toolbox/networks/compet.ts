import { markWinners } from "../../../src/networks/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { hint } from "../../language/warnings.ts";
import { toNumericMatrix } from "../companions/data.ts";

function isFlatArray(value: Value): boolean {
  return ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] !== "object");
}

/**
 * The competitive transfer function: in each column, 1 at the largest score and 0 elsewhere. The first of
 * equals wins. A flat TypeScript array is one sample's scores, and gives a column.
 * @gives double
 */
export function compet(N: Value): Matrix {
  const { rows, columns, data } = toNumericMatrix(N, "compet: N");
  const isFlat = isFlatArray(N);
  if (!isFlat && rows === 1 && columns > 1) {
    hint(
      `compet: a 1×${columns} matrix is ${columns} samples of one score, so each of them wins. ` +
        "If it is one sample's scores, transpose it.",
      "radbas:competRow",
    );
  }
  const scores = isFlat ? new Matrix(columns, rows, data.slice()) : new Matrix(rows, columns, data.slice());
  markWinners(scores.data, scores.rows);
  return scores;
}
