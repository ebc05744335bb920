/** What the toolbox's plots share: each takes over the current figure, with a panel for each set of data. */
import { MatlabError } from "../../language/errors.ts";
import { toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { currentFigure } from "../commands/desktop.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { gridSlot } from "../model/slot.ts";

/** The colours of training, validation, test and all data. */
export const SET_COLORS: readonly string[] = ["#0000ff", "#00cc00", "#ff0000", "#666666"];

interface DataSet {
  readonly data: readonly Value[];
  /** `""` if it has none. */
  readonly name: string;
}

/** Splits arguments into sets of `count` values, each optionally followed by its name. */
export function toDataSets(caller: string, args: readonly Value[], count: number): DataSet[] {
  const rest = [...args];
  const sets: DataSet[] = [];
  do {
    const data = rest.splice(0, count);
    if (data.length < count) throw new MatlabError(`${caller}: not enough input arguments.`, "MATLAB:minrhs");
    sets.push({ data, name: isText(rest[0]) ? toText(rest.shift(), caller) : "" });
  } while (rest.length > 0);
  return sets;
}

/** Empties the current figure, and has `draw` fill a panel for each item. */
export function drawPanels<Item>(
  items: readonly Item[],
  size: readonly number[],
  draw: (axes: Axes, item: Item) => void,
  columns: number = Math.ceil(Math.sqrt(items.length)),
): Graphic {
  const figure = currentFigure();
  const rows = Math.ceil(items.length / columns);
  figure.wipe();
  const scale = columns > 1 ? 0.75 : 1;
  if (!figure.isSet("Position"))
    figure.put({ Position: [680, 378, scale * columns * size[0], scale * rows * size[1]] });
  for (const [k, item] of items.entries()) {
    const axes = figure.addAxes().put({ NextPlot: "add", Box: "on" });
    axes.slot = gridSlot(rows, columns, [k + 1]);
    draw(axes, item);
    axes.put({ NextPlot: "replace" });
  }
  return figure;
}

/** Sets the title and the x and y labels. */
export function caption(axes: Axes, title: string, x: string, y: string, isBold: boolean = true): void {
  axes.part("title").put({ String: title });
  for (const [d, label] of [x, y].entries())
    axes.rulers[d].part("label").put({ String: label, FontWeight: isBold ? "bold" : undefined });
}
