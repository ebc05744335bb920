import { MatlabError } from "../../language/errors.ts";
import { assign, index } from "../../language/indexing/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { concur } from "./layers.ts";
import { type Processor, processor } from "./processor.ts";
import { rowExtremes } from "./rows.ts";

export type ConstantRowSettings = {
  name: string;
  max_range: number;
  keep: Matrix;
  remove: Matrix;
  value: Matrix;
  xrows: number;
  yrows: number;
  constants: Matrix;
  no_change: boolean;
};

const NAME: string = "removeconstantrows";

function checkRows(data: Matrix, rows: number): void {
  if (data.rows === rows) return;
  throw new MatlabError(`${NAME}: the data has ${data.rows} rows, but the settings are for ${rows}.`);
}

/**
 * Drops the rows whose range is at most `max_range` (default 0): `[Y, PS] = removeconstantrows(X, max_range)`.
 * `'apply'` and `'reverse'` work as in `mapminmax`.
 */
export const removeconstantrows: Processor<ConstantRowSettings> = processor(NAME, {
  defaults: { max_range: 0 },
  fit(X, limit) {
    const [min, max] = rowExtremes(X).map(({ data }) => data);
    const keep: number[] = [];
    const remove: number[] = [];
    for (let i = 0; i < X.rows; i++) (max[i] - min[i] <= limit ? remove : keep).push(i + 1);
    const constants = Matrix.column(min.map((low, i) => (low + max[i]) / 2));
    return {
      name: NAME,
      max_range: limit,
      keep: Matrix.row(keep),
      remove: Matrix.row(remove),
      value: Matrix.column(remove.map((row) => constants.get(row))),
      xrows: X.rows,
      yrows: keep.length,
      constants,
      no_change: remove.length === 0,
    };
  },
  apply(X, read) {
    checkRows(X, read("xrows")[0]);
    return index(X, read("keep"), ":");
  },
  reverse(Y, read) {
    checkRows(Y, read("yrows")[0]);
    return assign(concur(Matrix.column(read("constants")), Y.columns), [read("keep"), ":"], Y);
  },
});
