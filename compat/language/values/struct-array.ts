import { BLANK } from "./blank.ts";
import { copy } from "./copy.ts";
import { Grid } from "./grid.ts";
import type { Size } from "./size.ts";
import type { Struct } from "./struct.ts";

/** An array of structs that all have the same fields, in the same order. */
export class StructArray<Item extends Struct = Struct> extends Grid<Struct> {
  declare readonly items: Item[];
  /** Kept apart from the items, because an empty array has fields too. */
  readonly fields: string[];

  constructor(size: Size, items: Item[], fields: readonly string[] = Object.keys(items[0] ?? {})) {
    super(size, items);
    this.fields = [...fields];
  }

  override get(...subscripts: number[]): Item {
    return super.get(...subscripts) as Item;
  }

  override like(size: Size, items: Struct[]): this {
    return new StructArray(size, items, this.fields) as this;
  }

  override blank(): Struct {
    return Object.fromEntries(this.fields.map((name) => [name, BLANK]));
  }

  override copyItem(item: Struct): Struct {
    return copy(item);
  }
}
