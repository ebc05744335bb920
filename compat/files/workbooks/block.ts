/** What passes between `writeSheet` and the writer of each format. */
import type { Area } from "../grids/area.ts";
import type { Scalar } from "../grids/content.ts";

/** What goes in a cell: `""` for nothing, and `null` for `#N/A`. A number is finite. */
export type Entry = Scalar | null;

/** The cells that are to be written. */
export interface Block {
  readonly area: Area;
  /** Whether the sheet's other cells are emptied. */
  readonly clearsSheet: boolean;
  /** The subscripts are the sheet's. */
  at(row: number, column: number): Entry;
}

export interface SheetWriter {
  readonly names: readonly string[];
  readonly limits: readonly [rows: number, columns: number];
  addSheet(name: string): void;
  /** The number of rows down to the last that is in use. */
  heightOf(name: string): number;
  /** Gives the whole new file. */
  write(name: string, block: Block): Uint8Array;
}
