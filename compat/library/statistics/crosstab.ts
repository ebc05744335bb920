import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes } from "../linear/mtimes.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { gammainc } from "../numeric/special/gamma.ts";
import { countPairs } from "./counts.ts";
import { group, toLabels } from "./groups.ts";

type Contingency = [table: Matrix, chi2: number, p: number, labels: Cell];

/**
 * `[table, chi2, p, labels] = crosstab(a, b)`: how many samples have each label of `a` (rows) with each of `b` (columns),
 * and the chi-square test that the two are independent. `labels` has a column of names for each.
 */
export const crosstab: Multiple<[a: Value, b: Value], Contingency> = multiple(
  "crosstab",
  (_, a, b): Contingency => {
    const [rows, columns] = [group(toLabels(a, "crosstab: a")), group(toLabels(b, "crosstab: b"))];
    if (rows.codes.length !== columns.codes.length)
      throw mismatch("crosstab: b", `${rows.codes.length} labels, as a is`, b);
    const table = countPairs(rows, columns);
    const total = Number(sum(table, "all"));
    const expected = toMatrix(mtimes(sum(table, 2), sum(table, 1)), "crosstab").data;
    const chi2 = expected.reduce(
      (all, product, k) => all + (table.data[k] - product / total) ** 2 / (product / total),
      0,
    );
    const freedom = (table.rows - 1) * (table.columns - 1);
    const length = Math.max(table.rows, table.columns);
    const names = [rows, columns].flatMap(({ levels }) =>
      Array.from({ length }, (_, i) => (i < levels.length ? String(levels[i]) : new Matrix(0, 0))),
    );
    const labels = new Cell([length, 2], names);
    if (!(freedom > 0 && chi2 >= 0)) return [table, NaN, NaN, labels];
    return [table, chi2, Number(gammainc(chi2 / 2, freedom / 2, "upper")), labels];
  },
);
