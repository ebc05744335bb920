/** A table of coloured cells with text in them, drawn in an axes. */
import { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { addText } from "../commands/labels.ts";
import { addPlot } from "../commands/series.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import { PATCH } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";

/** Text smaller than this, in points, cannot be read and is left out. */
const SMALLEST_FONT: number = 4;

export interface Entry {
  readonly look: Settings;
  readonly lines: readonly (readonly [text: string, look: Settings])[];
}

/** Fills the axes with a cell for each row and column, the first row at the top. */
export function drawTable(
  axes: Axes,
  rowNames: string[],
  columnNames: string[],
  entryAt: (row: number, column: number) => Entry,
): void {
  const names = [columnNames, rowNames];
  for (const [d, list] of names.entries()) {
    axes.rulers[d].put({
      Limits: [0.5, Math.max(1, list.length) + 0.5],
      Ticks: counting(list.length),
      TickLabels: Cell.column(list),
    });
  }
  axes.put({ TickDir: "none", Box: "on" }).rulers[1].put({ Direction: "reverse" });
  const entries = rowNames.map((_, row) => columnNames.map((_, column) => entryAt(row, column)));
  const texts = entries.flat().map((entry) => entry.lines);
  const longest = texts.flat().reduce((most, [text]) => Math.max(most, text.length), 1);
  const deepest = texts.reduce((most, lines) => Math.max(most, lines.length), 1);
  const [width, height] = axes.pixelSize.map((length, d) => length / names[d].length / PIXELS_PER_POINT);
  const FontSize = Math.min(10, width / (0.6 * longest + 0.6), height / (1.25 * deepest + 0.2));
  const write = (x: number, y: number, text: Value, look: Settings): void =>
    void addText(axes, [x, y, 0], text).put({ FontSize, HorizontalAlignment: "center", ...look });
  for (const [row, line] of entries.entries()) {
    for (const [column, { look, lines }] of line.entries()) {
      const [XData, YData] = [
        [0.5, 1.5, 1.5, 0.5].map((x) => x + column),
        [0.5, 0.5, 1.5, 1.5].map((y) => y + row),
      ];
      addPlot("patch", axes, PATCH, { XData, YData, EdgeColor: [0.15, 0.15, 0.15], ...look });
      for (const [k, [text, style]] of FontSize < SMALLEST_FONT ? [] : lines.entries()) {
        write(column + 1, row + 1 + ((k - (lines.length - 1) / 2) * 1.25 * FontSize) / height, text, style);
      }
    }
  }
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
