import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { simplifyNumeric } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toPair } from "./data.ts";
import { rowOf } from "./rows.ts";

type Fit = [r: Numeric, m: Numeric, b: Numeric];

/** The least-squares line through the pairs that have no NaN. */
export function fitLine(targets: Float64Array, outputs: Float64Array): [r: number, m: number, b: number] {
  const known = (_: number, j: number): boolean => !Number.isNaN(targets[j] + outputs[j]);
  const [t, y] = [targets.filter(known), outputs.filter(known)];
  const [meanT, meanY] = [t, y].map((values) => values.reduce((sum, x) => sum + x, 0) / values.length);
  let tt = 0;
  let ty = 0;
  let yy = 0;
  for (let j = 0; j < t.length; j++) {
    tt += (t[j] - meanT) ** 2;
    ty += (t[j] - meanT) * (y[j] - meanY);
    yy += (y[j] - meanY) ** 2;
  }
  return [ty / (Math.sqrt(tt) * Math.sqrt(yy)), ty / tt, meanY - (ty / tt) * meanT];
}

/**
 * `[r, m, b] = regression(t, y)`: for each row, the correlation of outputs with targets, and the slope and
 * offset of the line y = m·t + b. With `'one'`, all rows are fitted together.
 * @gives same class; -
 */
export const regression: Multiple<[t: Value, y: Value, together?: Value], Fit> = multiple(
  "regression",
  (_, t, y, together): Fit => {
    const [T, Y] = toPair("regression", t, y);
    if (together !== undefined) {
      toChoice(together, "regression: the third argument", ["one"]);
      return fitLine(T.data, Y.data);
    }
    const lines = Array.from({ length: T.rows }, (_, i) => fitLine(rowOf(T, i), rowOf(Y, i)));
    const output = (k: number): Numeric => simplifyNumeric(Matrix.column(lines.map((line) => line[k])));
    return [output(0), output(1), output(2)];
  },
);
