import { transpose } from "../../language/operators/transpose.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { toInteger, toMatrix, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** The elements of `v`, row by row, in a matrix of `columns` columns. `padding` (0) fills the last row. */
export function vec2mat(v: Value, columns: Value, padding: Value = 0): Matrix {
  const source = toMatrix(v, "vec2mat: v");
  const width = toInteger(columns, "vec2mat: columns", 1);
  const filled = new Matrix(width, Math.ceil(source.count / width), undefined, source.class);
  filled.data.fill(toNumber(padding, "vec2mat: the padding")).set(transpose(source).data);
  fitToClass(filled.data, filled.class);
  return transpose(filled);
}
