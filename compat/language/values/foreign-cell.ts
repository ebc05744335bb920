import { MatlabError } from "../errors.ts";
import { BLANK } from "./blank.ts";
import { Cell } from "./cell.ts";
import { isForeignCell } from "./foreign.ts";
import type { ForeignCell, Value } from "./value.ts";

/** A JavaScript array that has text in it, flat or of rows, as the cell array that it stands for. Any other value stays. */
export function asCell<Given extends Value | undefined>(value: Given): Exclude<Given, ForeignCell> | Cell {
  if (!isForeignCell(value)) return value as Exclude<Given, ForeignCell>;
  const list: readonly unknown[] = value;
  const rows = (list.every(Array.isArray) ? list : [list]) as readonly (readonly Value[])[];
  const columns = rows[0].length;
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0) {
    throw new MatlabError(
      `An array has rows of different lengths: row 1 has ${columns} elements and row ${odd + 1} has ${rows[odd].length}.`,
    );
  }
  const at = (_: unknown, k: number): Value => rows[k % rows.length][Math.floor(k / rows.length)] ?? BLANK;
  return new Cell([rows.length, columns], Array.from({ length: rows.length * columns }, at));
}

/** Whether a value is a cell array, or stands for one. */
export function isCell(value: Value | undefined): value is Cell | ForeignCell {
  return value instanceof Cell || isForeignCell(value);
}
