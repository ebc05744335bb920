/** The cells that a formula names. Formulas are never evaluated. */
import { type Area, asCells, columnName, columnNumber, parseArea } from "../../grids/area.ts";

const LETTER: string = "[\\p{L}\\p{N}_.\\\\]";
const COLUMN: string = "\\$?[A-Z]{1,3}";
const ROW: string = "\\$?\\d+";

/** Quoted text; a range or a name, with any sheet before it; or a sign that builds a reference in another way. */
function tokenPattern(): RegExp {
  const sheet = String.raw`'(?:[^']|'')+'|(?:\[\d+\])?${LETTER}+(?::${LETTER}+)?`;
  const range = `${COLUMN}${ROW}(?::${COLUMN}${ROW})?|${COLUMN}:${COLUMN}|${ROW}:${ROW}`;
  const columns = String.raw`\[(?:'.|[^\[\]']|\[(?:'.|[^\]'])*\])*\]`;
  return new RegExp(
    `"(?:[^"]|"")*"|(?:(${sheet})!)?(?:(${range})(?!${LETTER}|[(\\[])|(${LETTER}+)(?:${columns})?)|([:\\[])`,
    "gu",
  );
}

const TOKEN: RegExp = /* @__PURE__ */ tokenPattern();

export interface References {
  /** A sheet's name is in lower case, and `undefined` for the formula's own. */
  readonly ranges: { sheet: string | undefined; area: Area; isFixed: boolean }[];
  /** In lower case. Among them are defined names and tables. */
  readonly names: string[];
  /** Whether it may read cells that its text does not show. */
  readonly isOpaque: boolean;
}

export function referencesOf(formula: string): References {
  const [ranges, names]: [References["ranges"], string[]] = [[], []];
  let isOpaque = formula === "";
  for (const [, quoted, range, name, sign] of formula.matchAll(TOKEN)) {
    const sheet = quoted?.replace(/^'|'$/g, "").replaceAll("''", "'").toLowerCase();
    const area = range ? parseArea(range) : undefined;
    if (area)
      ranges.push({ sheet, area: asCells(area), isFixed: !/(?<![$A-Z])[A-Z]|(?<![$\d])\d/.test(range) });
    if (name) names.push(name.toLowerCase());
    if (sign || sheet?.includes(":") || /^(?:indirect|offset|getpivotdata)$/i.test(name ?? ""))
      isOpaque = true;
  }
  return { ranges, names, isOpaque };
}

/** A formula as it reads when it is copied some rows down and columns to the right. */
export function shifted(formula: string, rows: number, columns: number): string {
  const shift = (part: string): string => {
    if (part[0] === "$") return part;
    return /\d/.test(part) ? String(Number(part) + rows) : columnName(columnNumber(part) - 1 + columns);
  };
  return formula.replace(TOKEN, (token, _, range?: string) =>
    range ? token.slice(0, -range.length) + range.replace(/\$?(?:[A-Z]+|\d+)/g, shift) : token,
  );
}
