import { unfilled } from "#platform/memory";
import { multiply } from "../../../src/linalg/product.ts";
import { dispatch } from "../../language/dispatch.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { chain } from "../../language/operators/chain.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount, formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { resultOf, toOperand } from "./operands.ts";
import { innerProduct } from "./vectors.ts";

function product(left: Value, right: Value): Numeric {
  const overloaded = dispatch("mtimes", left, right);
  if (overloaded !== undefined) return overloaded;
  if (countOf(left) === 1 || countOf(right) === 1) return times(left, right);
  const a = toOperand(left, "mtimes: the first argument");
  const b = toOperand(right, "mtimes: the second argument");
  if (a.columns !== b.rows) {
    throw new MatlabError(
      `mtimes: cannot multiply ${formatSize(a.size)} by ${formatSize(b.size)}; the first must have as many columns as ` +
        `the second has rows.${sameSize(a.size, b.size) ? " To multiply element by element, use .* instead." : ""}`,
      "MATLAB:innerdim",
    );
  }
  if (a.rows === 1 && b.columns === 1) {
    // Copying two vectors into the engine would take longer than their product.
    const data = Float64Array.of(innerProduct(a.data, 0, b.data, 0, a.columns));
    return resultOf({ rows: 1, columns: 1, data }, a, b);
  }
  const into = unfilled(allowedCount([a.rows, b.columns]));
  return resultOf(
    compute("mtimes", () => multiply(a, b, { into })),
    a,
    b,
  );
}

/** `a * b`, the matrix product. Further operands follow from left to right. */
export function mtimes(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): number;
export function mtimes(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Value, ...more: Value[]): Numeric;
export function mtimes(a: Value, b: Value, ...more: Value[]): Numeric {
  if (more.length > 0) return chain<Numeric>(mtimes, a, b, more);
  return typeof a === "number" && typeof b === "number" ? a * b : product(a, b);
}
