/** Works out how to read a file for which the script has given no import options. */

import { parseOptions, toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText, toTexts } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { cellName } from "../grids/area.ts";
import { FILLED, type FileGrid } from "../grids/grid.ts";
import { TextGrid } from "../grids/text-grid.ts";
import type { Field, Strip } from "./fields.ts";
import { detectType } from "./fields.ts";
import type { Settings } from "./import-options.ts";
import { ImportOptions, SETTINGS } from "./import-options.ts";
import type { Source } from "./source.ts";
import { openSource, reportLayout } from "./source.ts";

/** The options that guide the detection of types. */
export const DETECTION = [
  "TextType",
  "DatetimeType",
  "DurationType",
  "TreatAsMissing",
  "TreatAsEmpty",
  "Format",
] as const;

type Detection = Partial<Record<(typeof DETECTION)[number], Value>>;

export function stripOf(grid: FileGrid, { data: { top, bottom, left } }: Source, j: number): Strip {
  return { grid, top, bottom, column: left + j };
}

export function headingOf({ grid, heading, data }: Source, j: number): string {
  const column = data.left + j;
  if (heading === undefined || !(grid.kindAt(heading, column) & FILLED)) return "";
  return String(grid.valueAt(heading, column)).trim();
}

const CONVERSIONS: Readonly<Record<string, string>> = {
  f: "double",
  n: "double",
  d: "int32",
  u: "uint32",
  s: "char",
  q: "char",
  C: "categorical",
  D: "datetime",
  T: "duration",
};

/** The types that a `'Format'` such as `'%s%f%{dd/MM/yyyy}D'` gives the columns; `undefined` for `'auto'`. */
function formatsOf(format: Value, width: number): Pick<Field, "type" | "inputFormat">[] | undefined {
  const text = toText(format, "readtable: 'Format'");
  if (text === "auto") return undefined;
  const conversion = /%(?:\{([^}]*)\})?([fndusqCDT])/g;
  const found = [...text.matchAll(conversion)];
  if (found.length === width && text.replace(conversion, "").trim() === "")
    return found.map(([, inputFormat, letter]) => ({ type: CONVERSIONS[letter], inputFormat }));
  throw mismatch(
    "readtable: 'Format'",
    `one of %f, %d, %u, %s, %q, %C, %D and %T for each of the ${width} columns`,
    format,
  );
}

export function detectFields(source: Source, options: Detection): Field[] {
  const {
    TextType = "char",
    DatetimeType = "datetime",
    DurationType = "duration",
    TreatAsMissing = options.TreatAsEmpty,
  } = options;
  const text = toChoice(TextType, "readtable: 'TextType'", ["char", "string"]);
  const types: Readonly<Record<string, string>> = {
    char: text,
    datetime: { datetime: "datetime", text, exceldatenum: "double" }[
      toChoice(DatetimeType, "readtable: 'DatetimeType'", ["datetime", "text", "exceldatenum"])
    ],
    duration:
      toChoice(DurationType, "readtable: 'DurationType'", ["duration", "text"]) === "text"
        ? text
        : "duration",
  };
  const missing = TreatAsMissing === undefined ? [] : toTexts(TreatAsMissing, "readtable: 'TreatAsMissing'");
  const width = source.data.right - source.data.left;
  const formats = formatsOf(options.Format ?? "auto", width);
  return Array.from({ length: width }, (_, j) => {
    const { type, inputFormat } = formats?.[j] ?? {
      type: detectType(stripOf(source.grid, source, j), missing),
    };
    return { heading: headingOf(source, j), type: types[type] ?? type, inputFormat, missing };
  });
}

/** The settings that make a later read find the same cells. */
function placeOf({ grid, data, heading, area }: Source): Settings {
  const isOpen = (area?.bottom ?? Infinity) === Infinity;
  if (!(grid instanceof TextGrid)) {
    const end = isOpen ? "" : `:${cellName(data.bottom - 1, data.right - 1)}`;
    return {
      DataRange: cellName(data.top, data.left) + end,
      VariableNamesRange: heading === undefined ? "" : cellName(heading, data.left),
    };
  }
  const { delimiters } = grid.rules.dialect;
  const lineOf = (row: number): number =>
    row < grid.rows ? grid.lines[row] : (grid.lines[grid.rows - 1] ?? 0) + 1;
  const [first, last] = [lineOf(data.top), isOpen ? Infinity : lineOf(data.bottom - 1)];
  return {
    Delimiter: Cell.row([delimiters || " "]),
    ...(data.left === 0
      ? { DataLines: Matrix.row([first, last]) }
      : {
          DataRange:
            cellName(first - 1, data.left) + (isOpen ? "" : `:${cellName(last - 1, data.right - 1)}`),
          ExtraColumnsRule: "ignore",
        }),
    VariableNamesLine: heading === undefined ? 0 : lineOf(heading),
  };
}

/** What `readtable` would detect in a file, as options that can be changed and passed to it. It takes `readtable`'s names and values. */
export function detectImportOptions(file: Value, ...pairs: Value[]): ImportOptions {
  const { TextType, DatetimeType, DurationType, TreatAsMissing, TreatAsEmpty, Format, ...given } =
    parseOptions("detectImportOptions", pairs, [...SETTINGS, ...DETECTION]);
  const source = openSource("detectImportOptions", file, given, false);
  reportLayout(source);
  const fields = detectFields(source, {
    TextType,
    DatetimeType,
    DurationType,
    TreatAsMissing,
    TreatAsEmpty,
    Format,
  });
  return new ImportOptions(
    !(source.grid instanceof TextGrid),
    { MissingRule: "fill", ...source.settings, ...placeOf(source) },
    fields,
  );
}
