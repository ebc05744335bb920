import { type Dense, dense } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { fitToClass, isIntegerClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** A two-dimensional matrix that is not of an integer class. */
export function toOperand(value: Value | undefined, subject: string): Matrix {
  return checkOperand(toMatrix(value, subject), subject);
}

export function checkOperand(matrix: Matrix, subject: string): Matrix {
  if (matrix.size.length > 2) throw mismatch(subject, "two-dimensional", matrix);
  if (isIntegerClass(matrix.class)) {
    throw new MatlabError(
      `${subject} is ${matrix.class}, which has no matrix algebra. Convert it with double.`,
    );
  }
  return matrix;
}

export function toSquare(value: Value | undefined, subject: string): Matrix {
  const matrix = toOperand(value, subject);
  if (matrix.rows !== matrix.columns) throw mismatch(subject, "square", matrix);
  return matrix;
}

/** Takes over what the engine computed from `operands`. It is single if one of them is, and sparse if all are. */
export function resultOf({ rows, columns, data }: Dense, ...operands: Matrix[]): Matrix {
  const resultClass = operands.some((operand) => operand.class === "single") ? "single" : "double";
  const result = new Matrix(rows, columns, fitToClass(data, resultClass), resultClass).seal();
  result.sparse = operands.every((operand) => operand.sparse);
  return result;
}

export function identity(order: number): Dense {
  const result = dense(order, order);
  for (let i = 0; i < order; i++) result.data[i * (order + 1)] = 1;
  return result;
}
