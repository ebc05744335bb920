import { write } from "../../language/console.ts";
import { disp } from "../../language/display/echo.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";

/** Prints what each cell holds, under the label `name{i}`. */
export function celldisp(cells: Value, name: Value = "ans"): void {
  const c = asCell(cells);
  if (!(c instanceof Cell)) throw mismatch("celldisp: c", "a cell array", c);
  const stem = toText(name, "celldisp: the name");
  const isTable = c.size.length === 2 && c.rows > 1 && c.columns > 1;
  for (const [k, item] of c.items.entries()) {
    const label = `${stem}{${isTable ? `${(k % c.rows) + 1},${Math.floor(k / c.rows) + 1}` : k + 1}}`;
    if (item instanceof Cell && item.count > 0) {
      celldisp(item, label);
      continue;
    }
    write(` \n${label} =\n \n`);
    if (countOf(item) > 0) disp(item);
    else write(`     ${item instanceof Cell ? "{}" : isText(item) ? "''" : "[]"}\n`);
    write(" \n");
  }
}
