import { fitStep } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { assign, index } from "../../language/indexing/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { type ConstantRowSettings, constantRowSettings } from "../networks/process-settings.ts";
import { concur } from "./layers.ts";
import { type Processor, processor } from "./processor.ts";

export type { ConstantRowSettings };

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
  fit: (X, max_range) => constantRowSettings(fitStep({ name: "removeconstantrows", max_range }, X)),
  apply(X, read) {
    checkRows(X, read("xrows")[0]);
    return index(X, read("keep"), ":");
  },
  reverse(Y, read) {
    checkRows(Y, read("yrows")[0]);
    return assign(concur(Matrix.column(read("constants")), Y.columns), [read("keep"), ":"], Y);
  },
});
