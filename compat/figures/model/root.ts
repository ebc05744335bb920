import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { Figure } from "./figure.ts";
import { Graphic } from "./graphic.ts";
import { COLORBAR, LEGEND, ROOT, TEXT } from "./kinds.ts";
import { parseDefault, typeOf } from "./names.ts";
import { BAR, LINE, PATCH, SCATTER, SURFACE } from "./plots.ts";

/** The parent of the figures. It holds the defaults that `set(0, 'DefaultAxesFontSize', 12)` and the like ask for. */
export class Root extends Graphic {
  current: Figure | undefined;

  constructor() {
    super(ROOT);
  }

  /** A new object of a type, in a figure that is never shown. Its properties are the defaults. */
  #specimen(type: string): Graphic | undefined {
    const figure = new Figure(this).applyDefaults();
    if (type === "figure") return figure;
    if (type === "axes") return figure.addAxes();
    const kind = [LINE, TEXT, LEGEND, COLORBAR, BAR, PATCH, SCATTER, SURFACE].find(
      (each) => typeOf(each) === type,
    );
    return kind && new Graphic(kind, figure.addAxes()).applyDefaults();
  }

  protected override read(name: string): Value {
    if (name === "CurrentFigure") return this.current ?? new Matrix(0, 0);
    const [type = "", property = ""] = parseDefault(name) ?? [];
    return (type === "" ? undefined : this.#specimen(type)?.getField(property)) ?? super.read(name);
  }

  protected override write(name: string, value: Value): void {
    if (name === "CurrentFigure" && value instanceof Figure) this.current = value;
    else super.write(name, value);
    // A misspelt property or a bad value is refused now, rather than when the next object is made.
    const [type] = parseDefault(name) ?? [];
    try {
      if (type) this.#specimen(type);
    } catch (error) {
      super.write(name, "remove");
      throw error;
    }
  }
}
