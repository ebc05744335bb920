import { Cell } from "../../language/values/cell.ts";
import type { Value } from "../../language/values/value.ts";
import type { Axes } from "./axes.ts";
import { Graphic } from "./graphic.ts";
import { LEGEND } from "./kinds.ts";
import { toLines } from "./readers.ts";

/** As in MATLAB, a legend shows no more entries than this. */
export const MOST_ENTRIES: number = 50;

/** Whether a plot is of a kind that has an entry in a legend. */
export function hasIcon(plot: Graphic): boolean {
  if (["text", "image", "rectangle"].includes(plot.type)) return false;
  return plot.isOn("HandleVisibility") && plot.part("annotation").prop("IconDisplayStyle") !== "off";
}

/** A legend. Each entry's text is its plot's `DisplayName`. */
export class Legend extends Graphic {
  #plots: Graphic[] = [];

  constructor(axes: Axes) {
    super(LEGEND, axes);
    this.applyDefaults();
  }

  /** Lists `plots`, and names the first of them. */
  list(plots: readonly Graphic[], names: readonly string[]): void {
    this.#plots = [...plots];
    for (const [k, plot] of plots.slice(0, names.length).entries())
      plot.put({ DisplayName: names[k] || " " });
    this.touch();
  }

  /** Adds a plot that was made after the legend. */
  notice(plot: Graphic): void {
    if (this.isOn("AutoUpdate")) this.#plots.push(plot);
  }

  /** The entries. Plots without a name are data1, data2 and so on. */
  get entries(): { plot: Graphic; name: string }[] {
    let unnamed = 0;
    this.#plots = this.#plots.filter((plot) =>
      plot.axes.cached(Legend, () => new Set(plot.axes.children)).has(plot),
    );
    return this.#plots
      .filter(hasIcon)
      .map((plot) => ({ plot, name: plot.prop("DisplayName") || `data${++unnamed}` }));
  }

  get shownEntries(): { plot: Graphic; name: string }[] {
    return this.entries.slice(0, MOST_ENTRIES);
  }

  protected override read(name: string): Value {
    return name === "String" ? Cell.row(this.entries.map((entry) => entry.name)) : super.read(name);
  }

  protected override write(name: string, value: Value): void {
    if (name === "String") this.list(this.#plots, toLines(value, "The legend's String"));
    else super.write(name, value);
  }
}
