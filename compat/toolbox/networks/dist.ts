import { transposed } from "../../../src/dense.ts";
import { distances } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount, formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { wrap } from "./parts.ts";

/**
 * The Euclidean distance from each row of `W` to each column of `P`. `dist(P)` is between the columns of `P`.
 * @gives double, nonnegative, two dimensions
 */
export function dist(W: Value, P?: Value): Matrix {
  const first = toNumericMatrix(W, "dist: W");
  const [rows, columns] =
    P === undefined ? [transposed(first), first] : [first, toNumericMatrix(P, "dist: P")];
  if (rows.columns !== columns.rows) {
    throw new MatlabError(
      `dist: W is ${formatSize(first.size)} and P is ${formatSize(columns.size)}, but W needs a column for each ` +
        "row of P; points are the rows of W and the columns of P.",
    );
  }
  allowedCount([rows.rows, columns.columns]);
  return wrap(compute("dist", () => distances(rows, columns)));
}
