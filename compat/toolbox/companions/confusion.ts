import { columnHasNaN } from "../../../src/dense.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { toPair } from "./data.ts";
import { winners } from "./one-hot.ts";

type Confusion = [c: number, cm: Matrix, ind: Cell<Matrix>, per: Matrix];

/** The class of each column. A single row stands for two classes, parted at 0.5. */
function classesOf(scores: Matrix): Float64Array {
  return scores.rows === 1 ? scores.data.map((score) => (score >= 0.5 ? 2 : 1)) : winners(scores).data;
}

/** For each class, the wrong and right shares of the samples that were kept out of it and put into it. */
function rates({ rows: classes, data: counts }: Matrix, total: number): Matrix {
  const result = new Matrix(classes, 4);
  for (let i = 0; i < classes; i++) {
    let members = 0;
    let accepted = 0;
    for (let j = 0; j < classes; j++) {
      members += counts[i + j * classes];
      accepted += counts[j + i * classes];
    }
    const hits = counts[i + i * classes];
    const misses = members - hits;
    const rejected = total - accepted;
    const shares = [
      misses / rejected,
      (accepted - hits) / accepted,
      hits / accepted,
      (rejected - misses) / rejected,
    ];
    for (let k = 0; k < 4; k++) result.data[i + k * classes] = shares[k] || 0;
  }
  return result;
}

/**
 * `[c, cm, ind, per] = confusion(targets, outputs)`, for one-hot targets: the fraction misclassified; the
 * count `cm(i,j)` and the list `ind{i,j}` of samples of class i put in class j; and for each class the row
 * [FN/(FN+TN), FP/(TP+FP), TP/(TP+FP), TN/(FN+TN)]. Samples with a NaN target are left out.
 */
export const confusion: Multiple<[targets: Value, outputs: Value], Confusion> = multiple(
  "confusion",
  (_, targets, outputs): Confusion => {
    const [T, Y] = toPair("confusion", targets, outputs);
    if (T.rows === 1 && T.data.some((target) => target > 1)) {
      warn(
        "confusion: the targets look like class numbers. Convert both arguments with ind2vec.",
        "radbas:classNumbers",
      );
    }
    const classes = T.rows === 1 ? 2 : T.rows;
    const cm = new Matrix(classes, classes);
    const samples = Array.from(cm.data, (): number[] => []);
    const [actual, predicted] = [T, Y].map(classesOf);
    let total = 0;
    let wrong = 0;
    for (let j = 0; j < actual.length; j++) {
      if (columnHasNaN(T, j)) continue;
      const entry = actual[j] - 1 + (predicted[j] - 1) * classes;
      cm.data[entry] = samples[entry].push(++total);
      if (actual[j] !== predicted[j]) wrong++;
    }
    const ind = new Cell<Matrix>(
      cm.size,
      samples.map((list) => Matrix.row(list)),
    );
    return [wrong / total, cm, ind, rates(cm, total)];
  },
);
