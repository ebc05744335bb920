import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { Graphic } from "./graphic.ts";
import { toRow, vectorOf } from "./readers.ts";

/** A shape on a figure. `X` and `Y` are where its `Position` starts and ends. */
export class Annotation extends Graphic {
  get #position(): Float64Array {
    return toRow(super.read("Position"), "Position").data;
  }

  /** A line or a rectangle here shares its `Type` with a plot, but not that plot's defaults. */
  override applyDefaults(): this {
    return this;
  }

  protected override read(name: string): Value {
    const d = ["X", "Y"].indexOf(name);
    return d < 0
      ? super.read(name)
      : Matrix.row([this.#position[d], this.#position[d] + this.#position[d + 2]]);
  }

  protected override write(name: string, value: Value): void {
    const d = ["X", "Y"].indexOf(name);
    if (d < 0) super.write(name, value);
    else {
      const [start, end] = vectorOf(2)(value, `The ${this.type}'s ${name}`).data;
      super.write("Position", this.#position.with(d, start).with(d + 2, end - start));
    }
  }
}
