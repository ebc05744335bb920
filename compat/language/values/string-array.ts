import { Grid } from "./grid.ts";

/** MATLAB's double-quoted strings; `null` is a missing one. A JavaScript string is a char row instead. */
export class StringArray extends Grid<string | null> {
  override blank(): null {
    return null;
  }

  override copyItem(item: string | null): string | null {
    return item;
  }
}
