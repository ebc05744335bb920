/** A table of coloured cells with text in them, drawn in an axes. */

import { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { addPlot } from "../commands/add-plot.ts";
import { takeFigure } from "../commands/axes.ts";
import { addText } from "../commands/labels.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import type { Defaults, Kind, Traits } from "../model/kind.ts";
import { axesKind } from "../model/kinds.ts";
import { PATCH } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";

/** Text smaller than this, in points, cannot be read and is left out. */
const SMALLEST_FONT: number = 4;

export interface Entry {
  readonly look: Settings;
  readonly lines: readonly (readonly [text: string, look: Settings])[];
}

/** The room between a table and its summaries, in cells. */
const GAP: number = 0.25;

/**
 * Fills the axes with a cell for each row and column, the first row at the top. `summaries` are the numbers of further
 * columns and rows, without names, that stand a little apart.
 */
export function drawTable(
  axes: Axes,
  rowNames: string[],
  columnNames: string[],
  entryAt: (row: number, column: number) => Entry | undefined,
  summaries: readonly number[] = [0, 0],
): void {
  const names = [columnNames, rowNames];
  const [columns, rows] = names.map(({ length }, d) =>
    Array.from(counting(length + summaries[d]), (k) => (k > length ? k + GAP : k)),
  );
  const lengths = [columns, rows].map((centres) => centres.at(-1) ?? 1);
  for (const [d, list] of names.entries()) {
    axes.rulers[d].put({
      Limits: [0.5, lengths[d] + 0.5],
      Ticks: counting(list.length),
      TickLabels: Cell.column(list),
      LineStyle: summaries.some(Boolean) ? "none" : "-",
    });
  }
  axes.clear();
  axes.put({ TickDir: "none", Box: "on" }).rulers[1].put({ Direction: "reverse" });
  const cells = rows.flatMap((y, row) =>
    columns.flatMap((x, column) => {
      const entry = entryAt(row, column);
      return entry ? [{ x, y, ...entry }] : [];
    }),
  );
  const texts = cells.map((cell) => cell.lines);
  const longest = texts.flat().reduce((most, [text]) => Math.max(most, text.length), 1);
  const deepest = texts.reduce((most, lines) => Math.max(most, lines.length), 1);
  const [width, height] = axes.pixelSize.map((length, d) => length / lengths[d] / PIXELS_PER_POINT);
  const FontSize = Math.min(
    axes.isSet("FontSize") ? axes.prop("FontSize") : 10,
    width / (0.6 * longest + 0.6),
    height / (1.25 * deepest + 0.2),
  );
  const write = (x: number, y: number, text: Value, look: Settings): void =>
    void addText(axes, [x, y, 0], text).put({ FontSize, HorizontalAlignment: "center", ...look });
  for (const { x, y, look, lines } of cells) {
    const [XData, YData] = [
      [x - 0.5, x + 0.5, x + 0.5, x - 0.5],
      [y - 0.5, y - 0.5, y + 0.5, y + 0.5],
    ];
    addPlot("patch", axes, PATCH, { XData, YData, EdgeColor: [0.15, 0.15, 0.15], ...look });
    for (const [k, [text, style]] of FontSize < SMALLEST_FONT ? [] : lines.entries()) {
      write(x, y + ((k - (lines.length - 1) / 2) * 1.25 * FontSize) / height, text, style);
    }
  }
}

/**
 * The kind of a chart that takes over an axes, and that, once drawn, `draw` draws anew whenever a property is set.
 * @__NO_SIDE_EFFECTS__
 */
export function chartKind(
  className: string,
  draw: (chart: Axes) => void,
  defaults: Defaults,
  aliases?: Traits["aliases"],
): Kind {
  return axesKind(
    className,
    { FontColor: "k", ...defaults },
    { aliases, onSet: ({ axes }) => axes.children.length > 0 && draw(axes) },
  );
}

/** Removes the figure that may lead a chart's arguments, and gives the axes that the chart replaces. */
export function takeChartAxes(caller: string, args: Value[]): Axes {
  const figure = takeFigure(caller, args);
  return figure.currentAxes ?? figure.addAxes();
}

/** A colour thinned with white to a `strength` from 0 to 1. */
export function tinted(color: readonly number[], strength: number): number[] {
  return color.map((level) => 1 - strength * (1 - level));
}

export function percent(part: number, whole: number): string {
  return part === whole && whole > 0 ? "100%" : `${((100 * part) / whole).toFixed(1)}%`;
}

export function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}

/** The sums of a matrix's rows and of its columns. */
export function margins(counts: Matrix): number[][] {
  const rows = counts.toArray();
  return [rows.map(sum), Array.from({ length: counts.columns }, (_, j) => sum(rows.map((row) => row[j])))];
}
