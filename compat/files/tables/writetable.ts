import { isTrue } from "../../language/control.ts";
import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { RankedArray } from "../../library/arrays/ranked-array.ts";
import type { Column } from "../../library/tables/columns.ts";
import { toTable } from "../../library/tables/variable.ts";
import { type Content, type Scalar, toContent } from "../grids/content.ts";
import { WRITE_OPTIONS, writeGrid } from "../grids/writematrix.ts";

interface FileColumn {
  readonly heading: string;
  at(row: number): Scalar;
}

/** Dates, durations and categories are written as they are displayed. */
function asTexts(value: Value): Value {
  if (value instanceof RankedArray) return new StringArray(value.size, value.texts());
  return value instanceof Cell
    ? new Cell(
        value.size,
        value.items.map((item) => (item instanceof RankedArray ? asTexts(item) : item)),
      )
    : value;
}

/** A variable of several columns is written as `X_1`, `X_2` and so on. */
function columnsOf(name: string, values: Column): FileColumn[] {
  const { columns, at, digits } = toContent(asTexts(values), `writetable: the variable '${name}'`);
  // The file is written with a double's 15 digits, which are too many for a single and too few for a 64-bit integer.
  const rounded = (item: Scalar): Scalar => {
    if (typeof item !== "number" || digits === 15) return item;
    if (digits < 15) return Number(item.toPrecision(digits));
    return Math.abs(item) < 1e15 ? item : String(BigInt(item));
  };
  return Array.from({ length: columns }, (_, j) => ({
    heading: columns === 1 ? name : `${name}_${j + 1}`,
    at: (row) => rounded(at(row, j)),
  }));
}

/**
 * Writes a table as text, or to a workbook if the extension is one's. It has `writematrix`'s options, and `'WriteVariableNames'`
 * and `'WriteRowNames'`.
 */
export function writetable(T: Value, file?: Value, ...pairs: Value[]): void {
  const { variables, rowNames, notes, height } = toTable(T, "writetable: the first argument");
  const options = parseOptions("writetable", pairs, [
    ...WRITE_OPTIONS,
    "WriteVariableNames",
    "WriteRowNames",
    "Encoding",
  ]);
  const { WriteMode = "", WriteRowNames = false, Encoding = "UTF-8" } = options;
  if (!/^utf-?8$/i.test(toText(Encoding, "writetable: 'Encoding'")))
    throw mismatch("writetable: 'Encoding'", "'UTF-8'", Encoding);
  const appends = /^a/i.test(toText(WriteMode, "writetable: 'WriteMode'"));
  const top = +isTrue(options.WriteVariableNames ?? !appends);
  const columns = variables.flatMap(({ name, values }) => columnsOf(name, values));
  if (isTrue(WriteRowNames) && rowNames.length > 0)
    columns.unshift({ heading: notes.dimensionNames[0], at: (row) => rowNames[row] });
  const content: Content = {
    rows: columns.length > 0 ? top + height : 0,
    columns: columns.length,
    digits: 15,
    at: (row, j) => (row < top ? columns[j].heading : columns[j].at(row - top)),
  };
  writeGrid("writetable", content, file ?? "table.txt", options);
}
