import type { Cell } from "../values/cell.ts";
import type { StringArray } from "../values/string-array.ts";
import type { Struct } from "../values/struct.ts";
import { inColumns } from "./columns.ts";
import { cellSummary, fieldSummary, quoteString, type Summary } from "./summary.ts";

const INDENT: string = "    ";

/** A table of summaries, each padded in its middle to the longest of its column. */
function summaryTable(rows: number, summaries: readonly Summary[]): string {
  const lengths = new Array<number>(summaries.length / rows).fill(0);
  summaries.forEach(([left, right], offset) => {
    const column = Math.floor(offset / rows);
    lengths[column] = Math.max(lengths[column], left.length + right.length);
  });
  const entry = (offset: number, column: number): string => {
    const [left, right] = summaries[offset];
    return INDENT + left.padEnd(lengths[column] - right.length) + right;
  };
  return inColumns(rows, lengths.length, (column) => INDENT.length + lengths[column], entry);
}

export function cellBody({ rows, items }: Cell): string {
  return summaryTable(
    rows,
    items.map(cellSummary).map(([left, right]) => [`{${left}`, `${right}}`]),
  );
}

export function stringsBody({ rows, items }: StringArray): string {
  return summaryTable(
    rows,
    items.map((item) => [quoteString(item), ""]),
  );
}

/** A line for each field, with the names aligned on the right. */
export function structBody(struct: Struct): string {
  const names = Object.keys(struct);
  const width = names.reduce((longest, name) => Math.max(longest, name.length), 0);
  return names.map((name) => `${INDENT}${name.padStart(width)}: ${fieldSummary(struct[name])}\n`).join("");
}

export function indented(lines: readonly string[]): string {
  return lines.map((line) => `${INDENT}${line}\n`).join("");
}

/** An object as MATLAB lists it, under the name of its class. */
export function propertyListing(className: string, properties: Struct): string {
  return `  ${className} with properties:\n\n${structBody(properties).trimEnd()}`;
}
