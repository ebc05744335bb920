import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toPair } from "./data.ts";
import { rowOf } from "./rows.ts";

type Curves = [tpr: Matrix | Cell<Matrix>, fpr: Matrix | Cell<Matrix>, thresholds: Matrix | Cell<Matrix>];

/** The share of `scores` above each of the falling thresholds. */
function sharesAbove(scores: Float64Array, thresholds: Float64Array): Matrix {
  const falling = scores.toSorted().reverse();
  let above = 0;
  return Matrix.row(
    thresholds.map((threshold) => {
      while (above < falling.length && falling[above] > threshold) above++;
      return above / Math.max(1, falling.length);
    }),
  );
}

function curve(targets: Float64Array, outputs: Float64Array): Matrix[] {
  const positives = outputs.filter((score, j) => targets[j] >= 0.5 && !Number.isNaN(score));
  const negatives = outputs.filter((score, j) => targets[j] < 0.5 && !Number.isNaN(score));
  const thresholds = Float64Array.from(new Set([0, 1, ...positives, ...negatives]))
    .sort()
    .reverse();
  return [sharesAbove(positives, thresholds), sharesAbove(negatives, thresholds), Matrix.row(thresholds)];
}

/**
 * `[tpr, fpr, thresholds] = roc(targets, outputs)`: the true and false positive rates as the threshold
 * falls through the outputs, 1 and 0. Each is a row, or for several classes a cell array of rows.
 */
export const roc: Multiple<[targets: Value, outputs: Value], Curves> = multiple(
  "roc",
  (_, targets, outputs): Curves => {
    const [T, Y] = toPair("roc", targets, outputs);
    const curves = Array.from({ length: T.rows }, (_, i) => curve(rowOf(T, i), rowOf(Y, i)));
    const output = (k: number): Matrix | Cell<Matrix> =>
      T.rows === 1 ? curves[0][k] : Cell.row(curves.map((parts) => parts[k]));
    return [output(0), output(1), output(2)];
  },
);
