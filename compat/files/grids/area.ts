import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";

/** A rectangle of cells, 0-based. `bottom` and `right` are just outside it, or Infinity for an open side. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const NOWHERE: Area = { top: 0, left: 0, bottom: 0, right: 0 };
export const EVERYWHERE: Area = { top: 0, left: 0, bottom: Infinity, right: Infinity };

const RANGE: RegExp = /^([A-Z]{0,3})(\d*)(?:(?::|\.\.)([A-Z]{0,3})(\d*))?$/;

/** The 1-based number of a column. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

export function columnName(column: number): string {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}

export function cellName(row: number, column: number): string {
  return columnName(column) + (row + 1);
}

export function rangeName({ top, left, bottom, right }: Area): string {
  return `${cellName(top, left)}:${cellName(bottom - 1, right - 1)}`;
}

/** The 1-based first row, first column, last row and last column in a range's text; 0 where none is given. */
function parseCorners(text: string): number[] {
  const [, left = "", top = "", right = "", bottom = ""] =
    RANGE.exec(text.replace(/[$\s]/g, "").toUpperCase()) ?? [];
  const isCorner = left && top && !right && !bottom;
  const isSpan = (left || top) && !left === !right && !top === !bottom;
  if (!(isCorner || isSpan) || /^0/.test(top) || /^0/.test(bottom)) return [];
  return [Number(top), columnNumber(left), Number(bottom), columnNumber(right)];
}

function areaOf(corners: readonly number[]): Area {
  const span = (first: number = 0, last: number = 0): number[] =>
    last === 0 ? [Math.max(first - 1, 0), Infinity] : [Math.min(first, last) - 1, Math.max(first, last)];
  const [top, bottom] = span(corners[0], corners[2]);
  const [left, right] = span(corners[1], corners[3]);
  return { top, left, bottom, right };
}

/** Reads `B2:D9`, `B:D`, `2:9` or a first cell `B2`. */
export function parseArea(text: string): Area | undefined {
  const corners = parseCorners(text);
  return corners.length > 0 ? areaOf(corners) : undefined;
}

/** Reads a range's text, or the numbers `r`, `[r c]` or `[r1 c1 r2 c2]`. */
export function toArea(range: Value, subject: string): Area {
  const numbers = isText(range) ? undefined : Array.from(toMatrix(range, subject).data);
  const corners = numbers ?? parseCorners(toText(range, subject));
  if (![1, 2, 4].includes(corners.length) || numbers?.some((n) => !(n >= 1 && n === Math.floor(n)))) {
    throw mismatch(subject, "a range such as 'B2:D9'", range);
  }
  return areaOf(corners);
}

export function overlaps(a: Area, b: Area): boolean {
  return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    outer.top <= inner.top &&
    outer.left <= inner.left &&
    inner.bottom <= outer.bottom &&
    inner.right <= outer.right
  );
}

/** An area of which only the first cell is given, as that one cell. */
export function asCells(area: Area): Area {
  return isCorner(area) ? { ...area, bottom: area.top + 1, right: area.left + 1 } : area;
}

/** Whether only the first cell of an area is given. */
function isCorner({ bottom, right }: Area): boolean {
  return bottom === Infinity && right === Infinity;
}

/** Closes the open sides of `area` where `limits` ends. */
export function closeArea(area: Area, limits: Area): Area {
  const { top, left } = area;
  const bottom = area.bottom === Infinity ? Math.max(top, limits.bottom) : area.bottom;
  return { top, left, bottom, right: area.right === Infinity ? Math.max(left, limits.right) : area.right };
}
