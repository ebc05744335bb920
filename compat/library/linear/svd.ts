import type { Dense } from "../../../src/dense.ts";
import * as engine from "../../../src/linalg/svd.ts";
import { compute } from "../../language/engine.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { asRealBlocks, isComplex } from "../complex/lift.ts";
import { toFinite } from "../numeric/shapes.ts";
import { shapeOf } from "./complex.ts";
import { asColumn, asDiagonal, factorOf } from "./factors.ts";

/** The singular values of a finite matrix, largest first. The real blocks of a complex one have each of them twice. */
export function singularValues(a: Value, caller: string = "svd"): Float64Array {
  const subject = `${caller}: A`;
  if (isComplex(a)) return singularValues(asRealBlocks(a, subject), caller).filter((_, k) => k % 2 === 0);
  const source = toFinite(a, subject);
  return compute(caller, () => engine.singularValues(source));
}

/** The SVD of a finite matrix. If it is `full`, both sets of vectors are square. */
export function singularSystem(caller: string, a: Matrix, full: boolean): engine.Svd<Dense> {
  const longer = Math.max(a.rows, a.columns);
  if (full) allowedCount([longer, longer]);
  return compute(caller, () => engine.decomposeSingular(a, full));
}

/**
 * A column of singular values, largest first; or `[U, S, V] = svd(A)` with `A = U*S*V'`. `'econ'` drops the
 * columns of `U` and `V` beyond the shorter side of `A`; 0 drops only those of `U`.
 * @gives same class
 */
export const svd: Multiple<[a: Value, economy?: Value], Matrix[]> = multiple(
  "svd",
  (count: number, a: Value, economy?: Value): Matrix[] => {
    const source = toFinite(count < 2 ? shapeOf(a) : a, "svd: A");
    if (economy !== undefined && economy !== 0) toChoice(economy, "svd: the option", ["econ"]);
    if (count < 2) return [factorOf(asColumn(singularValues(a)), source)];
    const full = economy === undefined || (economy === 0 && source.rows < source.columns);
    const { u, values, v } = singularSystem("svd", source, full);
    return [u, asDiagonal(values, u.columns, v.columns), v].map((factor) => factorOf(factor, source));
  },
);
