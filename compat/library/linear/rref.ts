import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { norm } from "./norms.ts";

type Echelon = [R: Matrix, pivots: Matrix];

/**
 * `[R, pivots] = rref(A, tol)`: the reduced row echelon form, by Gauss–Jordan elimination with partial pivoting, and the
 * columns that hold its pivots. A pivot must exceed `tol`, by default `max(size(A)) * eps * norm(A, inf)`.
 */
export const rref: Multiple<[A: Value, tol?: Value], Echelon> = multiple("rref", (_, A, tol): Echelon => {
  const R = toFinite(A, "rref: A").copy();
  const { rows, columns, data } = R;
  const least = toNumber(
    tol ?? Math.max(rows, columns) * Number.EPSILON * Number(norm(R, Infinity)),
    "rref: tol",
  );
  const pivots: number[] = [];
  for (let j = 0; j < columns && pivots.length < rows; j++) {
    const top = pivots.length;
    const column = columnOf(R, j);
    let best = top;
    for (let i = top + 1; i < rows; i++) if (Math.abs(column[i]) > Math.abs(column[best])) best = i;
    if (Math.abs(column[best]) <= least) {
      column.fill(0, top);
      continue;
    }
    pivots.push(j + 1);
    const factors = column.slice();
    [factors[top], factors[best]] = [factors[best], factors[top]];
    for (let start = j * rows; start < data.length; start += rows) {
      const scaled = data[start + best] / factors[top];
      data[start + best] = data[start + top];
      for (let i = 0; i < rows; i++) data[start + i] -= factors[i] * scaled;
      data[start + top] = scaled;
    }
  }
  return [R, Matrix.row(pivots)];
});
