import { BLANK } from "./blank.ts";
import { copyContent } from "./copy.ts";
import { Grid } from "./grid.ts";
import type { Value } from "./value.ts";

/** A cell array. `c.get(1, 2)` is MATLAB's `c{1,2}`. */
export class Cell<Item extends Value = Value> extends Grid<Value> {
  declare readonly items: Item[];
  /** Without a private member, TypeScript would take any other grid for a cell array. */
  declare private readonly isCell: true;

  /** A 1×N cell that wraps `items`. */
  static row<Item extends Value>(items: Item[]): Cell<Item> {
    return new Cell([1, items.length], items);
  }

  /** An N×1 cell that wraps `items`. */
  static column<Item extends Value>(items: Item[]): Cell<Item> {
    return new Cell([items.length, 1], items);
  }

  override get(...subscripts: number[]): Item {
    return super.get(...subscripts) as Item;
  }

  override blank(): Value {
    return BLANK;
  }

  override copyItem(item: Value): Value {
    return copyContent(item);
  }
}
