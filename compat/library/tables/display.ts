/** A table as the command window shows it. */

import { CodedArray } from "../../language/coded-array.ts";
import { write } from "../../language/console.ts";
import { formatSettings, gap } from "../../language/display/format.ts";
import { cellSummary, quoteString } from "../../language/display/summary.ts";
import { formatFixed, formatGeneral } from "../../language/number-format.ts";
import { Cell } from "../../language/values/cell.ts";
import { isIntegerClass } from "../../language/values/classes.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import type { Column } from "./columns.ts";
import type { Table } from "./table.ts";

const SPACING: string = "    ";

/** A variable with more columns is given by its size. */
const MOST_COLUMNS: number = 8;

/** East Asian characters take two places. */
const WIDE: RegExp = /[\p{Script=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;

function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Brings texts to one width, with the padding between the two parts of each. */
function aligned(parts: readonly (readonly [left: string, right: string])[]): string[] {
  const width = widest(parts.map(([left, right]) => left + right));
  return parts.map(([left, right]) => left + " ".repeat(width - widthOf(left + right)) + right);
}

export function leftAligned(texts: readonly string[]): string[] {
  return aligned(texts.map((text) => [text, ""]));
}

export function rightAligned(texts: readonly string[]): string[] {
  return aligned(texts.map((text) => ["", text]));
}

function centred(text: string, width: number): string {
  const spare = width - widthOf(text);
  return " ".repeat(Math.floor(spare / 2)) + text + " ".repeat(Math.ceil(spare / 2));
}

function numberTexts({ elements, class: kind }: Matrix): string[] {
  const { style } = formatSettings();
  const digits = isIntegerClass(kind) ? 20 : !style.startsWith("long") ? 5 : kind === "single" ? 7 : 15;
  return Array.from(elements, (x) =>
    style === "bank" && Number.isFinite(x) ? formatFixed(x, 2) : formatGeneral(x, digits),
  );
}

/** Every element at one width, in column order; `undefined` for a class whose elements are not spelled out. */
export function elementTexts(column: Column): string[] | undefined {
  if (column instanceof Matrix) {
    if (column.class === "logical") return leftAligned(Array.from(column.elements, (x) => String(x !== 0)));
    return rightAligned(numberTexts(column));
  }
  if (column instanceof StringArray) return leftAligned(column.items.map(quoteString));
  if (column instanceof Cell)
    return aligned(
      column.items
        .map(cellSummary)
        .map(([left, right]) => (left === "[" ? ["{[", `${right}}`] : [`{${left}${right}`, "}"])),
    );
  if (column instanceof RankedArray)
    return (column.className === "categorical" ? leftAligned : rightAligned)(column.labels());
  if (!(column instanceof CodedArray) || column.className === "calendarDuration") return undefined;
  const [real, imaginary] = column.planes.map(numberTexts);
  return rightAligned(
    real.map((text, k) => `${text}${imaginary[k].startsWith("-") ? "" : "+"}${imaginary[k]}i`),
  );
}

/** A line for each row of a variable, all of one width. */
function blockOf(column: Column): string[] {
  const [height, ...rest] = column.size;
  if (column instanceof Matrix && column.class === "char" && rest.length === 1)
    return leftAligned(matrixToRows(column));
  const texts =
    rest.length === 1 && rest[0] > 0 && rest[0] <= MOST_COLUMNS ? elementTexts(column) : undefined;
  if (!texts) {
    const summary = `${formatSize([1, ...rest])} ${classOf(column)}`;
    return Array.from({ length: height }, () => (column instanceof Cell ? `{${summary}}` : `[${summary}]`));
  }
  const lines = Array.from({ length: height }, (_, i) =>
    Array.from({ length: rest[0] }, (_, j) => texts[i + j * height]).join(SPACING),
  );
  const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S|$/)), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** The names, their rules and the rows, without a final line end. */
export function tableBody({ variables, rowNames, height }: Table): string {
  const blocks = variables.map(({ name, values }) => {
    const lines = blockOf(values);
    const width = widest([name, lines[0] ?? ""]);
    return [name, "_".repeat(width), ...lines].map((text) => centred(text, width));
  });
  if (rowNames.length > 0) blocks.unshift(leftAligned(["", "", ...rowNames]));
  const lines = Array.from({ length: height + 2 }, (_, i) =>
    blocks.map((block) => SPACING + block[i]).join(""),
  );
  return `${lines[0]}\n${lines[1]}\n${gap()}${lines.slice(2).join("\n")}`;
}

export function dispTable(table: Table): void {
  if (!table.size.includes(0)) write(`${tableBody(table)}\n${gap()}`);
}

export function echoTable(table: Table, name: string): void {
  const size = formatSize(table.size);
  const header = size === "1×1" ? "table" : `${size} ${table.size.includes(0) ? "empty " : ""}table`;
  write(`${gap()}${name} =\n${gap()}  ${header}\n${gap()}`);
  dispTable(table);
}
