import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { likeFloats } from "../numeric/classes.ts";
import { toPlanar } from "../numeric/shapes.ts";
import { orthogonalFactor, triangulate, upperFactor } from "./householder.ts";

/**
 * `[Q, R] = qr(A)` gives `A = Q*R`, and `[Q, R, P] = qr(A)` pivots so that `A*P = Q*R`. One output is `R`. Options:
 * `'econ'` for the economy size, `'vector'` for `P` as column numbers, or 0 for both.
 */
export const qr: Multiple<[a: Value, ...options: Value[]], Matrix[]> = multiple(
  "qr",
  (count: number, a: Value, ...options: Value[]): Matrix[] => {
    const source = toPlanar(a, "qr: A");
    const flags = options.flatMap((option) =>
      option === 0 ? ["econ", "vector"] : toChoice(option, "qr: an option", ["econ", "vector", "matrix"]),
    );
    const reflections = triangulate(source, count > 2);
    const inner = flags.includes("econ") ? reflections.weights.length : source.rows;
    const r = likeFloats(upperFactor(reflections, inner), source);
    if (count < 2) return [r];
    const q = likeFloats(orthogonalFactor(reflections, inner), source);
    if (count < 3) return [q, r];
    const { order } = reflections;
    if (flags.includes("vector")) return [q, r, Matrix.row(order.map((j) => j + 1))];
    const permutation = new Matrix(order.length, order.length);
    for (const [j, i] of order.entries()) permutation.data[i + j * order.length] = 1;
    return [q, r, permutation];
  },
);
