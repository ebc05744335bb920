/** The results of decompositions as MATLAB's matrices. */
import { type Dense, dense } from "../../../src/dense.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import { floatClass, resultOf } from "../numeric/classes.ts";

/** Wraps what the engine computed from `sources`. It is single if one of them is, and never sparse. */
export function factorOf({ rows, columns, data }: Dense, ...sources: Matrix[]): Matrix {
  return resultOf([rows, columns], data, floatClass(...sources));
}

export function asColumn(data: Float64Array): Dense {
  return { rows: data.length, columns: 1, data };
}

export function asDiagonal(
  values: Float64Array,
  rows: number = values.length,
  columns: number = rows,
): Dense {
  allowedCount([rows, columns]);
  const result = dense(rows, columns);
  for (let k = 0; k < values.length; k++) result.data[k * (rows + 1)] = values[k];
  return result;
}
