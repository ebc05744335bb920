/** The data of a model, which come as a matrix or as the variables of a table. */

import { field } from "../../../language/indexing/contents.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { asMatrix, mismatch } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { isTable } from "../../tables/variable.ts";
import { toObservations } from "../observations.ts";

/** A matrix with a column for each name: the matrix that is given, or those variables of a table. */
export function toPredictors(value: Value, names: readonly string[], subject: string): Matrix {
  const columns = isTable(value)
    ? names.map((name) => toObservations(field(value, name), `${subject}'s variable ${name}`))
    : [toObservations(value, subject)];
  const X = asMatrix(horzcat(...columns), subject).copy();
  if (X.columns === names.length) return X;
  throw mismatch(subject, `${names.length} columns wide, with an observation in each row`, X);
}

export function numberedNames(count: number): string[] {
  return Array.from({ length: count }, (_, j) => `x${j + 1}`);
}
