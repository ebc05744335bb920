import { Cell } from "../../language/values/cell.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import type { Value } from "../../language/values/value.ts";
import { withAccessors } from "./accessors.ts";
import type { Graphic } from "./graphic.ts";

/** Several graphics handles. Setting a property sets it on each; reading one gives a cell array. */
export class GraphicArray extends withAccessors(InstanceArray) {
  declare readonly items: Graphic[];

  override get(...subscripts: number[]): Graphic {
    return super.get(...subscripts) as Graphic;
  }

  getField(name: string): Value {
    return Cell.column(this.items.map((item) => item.getField(name))).copy();
  }

  setField(name: string, value: Value): void {
    for (const item of this.items) item.setField(name, value);
  }
}

/** What a plotting function gives: one handle, or an array of them. */
export type Handles = Graphic | GraphicArray;

export function handleColumn(graphics: Graphic[]): Handles {
  return graphics.length === 1 ? graphics[0] : new GraphicArray([graphics.length, 1], graphics);
}

export function handleRow(graphics: Graphic[]): Handles {
  return graphics.length === 1 ? graphics[0] : new GraphicArray([1, graphics.length], graphics);
}
