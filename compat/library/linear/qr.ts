import { decomposeQr } from "../../../src/linalg/factorizations.ts";
import { compute } from "../../language/engine.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toPlanar } from "../numeric/shapes.ts";
import { factorOf } from "./factors.ts";

/**
 * `[Q, R] = qr(A)` gives `A = Q*R`, and `[Q, R, P] = qr(A)` pivots so that `A*P = Q*R`. One output is `R`. Options:
 * `'econ'` for the economy size, `'vector'` for `P` as column numbers, or 0 for both.
 * @gives same class
 */
export const qr: Multiple<[a: Value, ...options: Value[]], Matrix[]> = multiple(
  "qr",
  (count: number, a: Value, ...options: Value[]): Matrix[] => {
    const source = toPlanar(a, "qr: A");
    const flags = options.flatMap((option) =>
      option === 0 ? ["econ", "vector"] : toChoice(option, "qr: an option", ["econ", "vector", "matrix"]),
    );
    const economy = flags.includes("econ");
    if (count > 1 && !economy) allowedCount([source.rows, source.rows]);
    const factors = compute("qr", () =>
      decomposeQr(source, { economy, pivoting: count > 2, withoutQ: count < 2 }),
    );
    const [q, r] = [factorOf(factors.q, source), factorOf(factors.r, source)];
    if (count < 3) return count < 2 ? [r] : [q, r];
    const { order } = factors;
    if (flags.includes("vector")) return [q, r, Matrix.row(order.map((j) => j + 1))];
    const permutation = new Matrix(order.length, order.length);
    for (const [j, i] of order.entries()) permutation.data[i + j * order.length] = 1;
    return [q, r, permutation];
  },
);
