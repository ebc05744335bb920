import { call } from "../../language/call.ts";
import { indexArray } from "../../language/indexing/read.ts";
import { ldivide, minus, plus, power, rdivide, times } from "../../language/operators/arithmetic.ts";
import { broadcastSize } from "../../language/operators/broadcast.ts";
import { joinMatrices } from "../../language/operators/join.ts";
import { and, or } from "../../language/operators/logical.ts";
import { eq, ge, gt, le, lt, ne } from "../../language/operators/relational.ts";
import { asMatrix, toMatrix } from "../../language/values/convert.ts";
import { toFunction } from "../../language/values/handle.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { max, min } from "../numeric/reductions/extremes.ts";
import { repmat } from "./repeat.ts";
import { reshape } from "./reshape.ts";

function expandsItself(f: FunctionHandle): boolean {
  const arithmetic = [plus, minus, times, rdivide, ldivide, power, max, min];
  return [...arithmetic, eq, ne, lt, le, gt, ge, and, or].some((known) => known === (f.target ?? f));
}

/**
 * `f(a, b)` for an element-wise function `f`, after expanding `a` and `b` to one size.
 * @gives data
 */
export function bsxfun(f: Value, a: Value, b: Value): Value {
  const operation = toFunction(f, "bsxfun: the function");
  if ((isComplex(a) || isComplex(b)) && expandsItself(operation)) return call(operation, a, b);
  const [x, y] = [asMatrix(a, "bsxfun: the first array"), asMatrix(b, "bsxfun: the second array")];
  const size = broadcastSize("bsxfun", x.size, y.size);
  const expand = (matrix: Matrix): Matrix =>
    repmat(matrix, ...size.map((length, d) => ((matrix.size[d] ?? 1) === length ? 1 : length)));
  if (expandsItself(operation) || x.count === 1 || y.count === 1) return call(operation, x, y);
  const [left, right] = [expand(x), expand(y)];
  // Column by column, as in MATLAB: a function of two vectors need not work on two matrices.
  const columns = Array.from({ length: left.columns }, (_, j) => {
    const [p, q] = [left, right].map((matrix) => indexArray(matrix, [":", j + 1]));
    return toMatrix(call(operation, p, q), "bsxfun: the function's result");
  });
  return reshape(joinMatrices("bsxfun", 1, columns), ...size);
}
