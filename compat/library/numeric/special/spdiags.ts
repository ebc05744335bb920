import { mismatch, toInteger } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { columnOf, toPlanar, toVector } from "../shapes.ts";

/**
 * `spdiags(B, d, m, n)`: the sparse m×n matrix whose diagonals `d` are the columns of `B`. `spdiags(B, d, A)` puts them into `A`. A diagonal
 * takes the rows of `B` that its columns have, or if the matrix is wider than high, that its rows have.
 */
export function spdiags(B: Value, d: Value, first: Value, second?: Value): Matrix {
  const [source, offsets] = [toPlanar(B, "spdiags: B"), toVector(d, "spdiags: d").data];
  const result =
    second === undefined
      ? toPlanar(first, "spdiags: A").copy()
      : new Matrix(toInteger(first, "spdiags: m", 0), toInteger(second, "spdiags: n", 0));
  const { rows, columns, data } = result;
  if (source.columns < offsets.length || source.rows < Math.min(rows, columns))
    throw mismatch("spdiags: B", `${Math.min(rows, columns)}×${offsets.length}`, B);
  for (const [k, offset] of offsets.entries()) {
    const values = columnOf(source, k);
    for (
      let i = Math.max(0, -toInteger(offset, "spdiags: each of d"));
      i < Math.min(rows, columns - offset);
      i++
    )
      data[i + (i + offset) * rows] = values[rows >= columns ? i + offset : i];
  }
  result.sparse = true;
  return result;
}
