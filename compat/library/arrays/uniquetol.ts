import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { toMatrix, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { sort } from "./sort.ts";

type Distinct = [c: Matrix, ia: Matrix, ic: Matrix];

/**
 * `[c, ia, ic] = uniquetol(a, tol)`: the values of `a` in rising order, without those that are within `tol` (1e-12; for
 * singles 1e-6) times the largest magnitude of one that is kept. `c` is `a(ia)`, and `c(ic)` is nearly `a`.
 */
export const uniquetol: Multiple<[a: Value, tol?: Value], Distinct> = multiple(
  "uniquetol",
  (_, a, tol): Distinct => {
    const source = toMatrix(a, "uniquetol: a");
    const { data } = source;
    const scale = data.reduce(
      (largest, x) => (Number.isFinite(x) ? Math.max(largest, Math.abs(x)) : largest),
      0,
    );
    const reach = scale * toNumber(tol ?? (source.class === "single" ? 1e-6 : 1e-12), "uniquetol: tol");
    const kept: number[] = [];
    const groups = new Matrix(data.length, 1);
    for (const place of toMatrix(sort.outputs(2, Matrix.column(data))[1], "uniquetol").data) {
      if (!(data[place - 1] <= data[kept[kept.length - 1]] + reach)) kept.push(place - 1);
      groups.data[place - 1] = kept.length;
    }
    const size = source.rows === 1 && source.size.length === 2 ? [1, kept.length] : [kept.length, 1];
    return [source.pick(kept, size), Matrix.column(kept.map((offset) => offset + 1)), groups];
  },
);
