import { Matrix } from "../../language/values/matrix.ts";

/** The mean squared error `perf` after each `epoch`, counted from 0. */
export type TrainingRecord = { epoch: Matrix; perf: Matrix };

export function trainingRecord(errors: readonly number[]): TrainingRecord {
  return { epoch: Matrix.row(errors.map((_, epoch) => epoch)), perf: Matrix.row(errors) };
}
