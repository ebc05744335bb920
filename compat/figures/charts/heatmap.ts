import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { sprintf } from "../../library/text/sprintf.ts";
import { toPlane } from "../commands/add-plot.ts";
import { applyOptions } from "../commands/options.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import type { Kind } from "../model/kind.ts";
import { COLORBAR } from "../model/kinds.ts";
import { COLOR_ORDER } from "../model/paint.ts";
import { toLines } from "../model/readers.ts";
import { chartKind, drawTable, takeChartAxes, tinted } from "./table.ts";

/** The 0-based columns (`X`) or rows (`Y`) of the data that are shown, in their order. One that it lacks is −1. */
function shownAlong(chart: Graphic, axis: "X" | "Y"): number[] {
  const names = chart.prop(`${axis}Categories`).items;
  if (!chart.isSet(`${axis}DisplayData`)) return names.map((_, k) => k);
  return chart.prop(`${axis}DisplayData`).items.map((name) => names.indexOf(name));
}

/** Whether white is easier to read than black on the colour of a value. */
function isDark(chart: Axes, [low, high]: Float64Array | number[], value: number): boolean {
  const { rows, data } = chart.prop("Colormap");
  const row = Math.min(rows - 1, Math.max(0, Math.floor((rows * (value - low)) / (high - low))));
  return 0.3 * data[row] + 0.59 * data[row + rows] + 0.11 * data[row + 2 * rows] < 0.58;
}

function drawHeatmap(chart: Axes): void {
  const { rows, data } = chart.prop("ColorData");
  const [across, down] = [shownAlong(chart, "X"), shownAlong(chart, "Y")];
  const labelsOf = (axis: "X" | "Y", shown: number[]): string[] =>
    shown.map((_, k) => chart.prop(`${axis}DisplayLabels`).items[k] ?? "");
  const limits = chart.isSet("CLim") ? chart.prop("CLim").data : rangeOf([data]);
  const [format, ink] = [chart.prop("CellLabelFormat"), chart.prop("CellLabelColor")];
  drawTable(chart, labelsOf("Y", down), labelsOf("X", across), (i, j) => {
    const value = (down[i] < 0 ? undefined : data[down[i] + across[j] * rows]) ?? NaN;
    if (Number.isNaN(value)) return { look: { FaceColor: [0.15, 0.15, 0.15] }, lines: [] };
    const Color = ink !== "auto" ? ink : isDark(chart, limits, value) ? "w" : "k";
    return {
      look: { FaceColor: "flat", CData: value },
      lines: ink === "none" ? [] : [[toText(sprintf(format, value), "heatmap: a label"), { Color }]],
    };
  });
  chart.colorbar ??= new Graphic(COLORBAR, chart);
  chart.colorbar.put({ Visible: chart.prop("ColorbarVisible") });
}

const HEATMAP: Kind = chartKind(
  "graphics.chart.HeatmapChart",
  drawHeatmap,
  {
    ColorData: [],
    XCategories: (chart) => counting(chart.prop("ColorData").columns),
    YCategories: (chart) => counting(chart.prop("ColorData").rows),
    XDisplayData: (chart) => chart.prop("XCategories"),
    YDisplayData: (chart) => chart.prop("YCategories"),
    XDisplayLabels: (chart) => chart.prop("XDisplayData"),
    YDisplayLabels: (chart) => chart.prop("YDisplayData"),
    Colormap: () => Array.from({ length: 256 }, (_, k) => tinted(COLOR_ORDER[0], 0.1 + (0.9 * k) / 255)),
    CellLabelFormat: "%0.4g",
    CellLabelColor: "auto",
    ColorbarVisible: "on",
  },
  { XData: "XCategories", YData: "YCategories", ColorLimits: "CLim", ColorDisplayData: "ColorData" },
);

/**
 * Draws a matrix as coloured cells that show their values: `heatmap(values)` or `heatmap(xNames, yNames, values)`.
 * @command
 */
export function heatmap(...args: Value[]): Graphic {
  const chart = takeChartAxes("heatmap", args);
  const names = args.length > 2 && !isText(args[1]) ? args.splice(0, 2) : [];
  const ColorData = toPlane("heatmap", args.splice(0, 1)[0]);
  const [XCategories, YCategories] = names.map((given) => Cell.column(toLines(given, "heatmap: the names")));
  if (XCategories && (YCategories.count !== ColorData.rows || XCategories.count !== ColorData.columns))
    throw mismatch("heatmap: the values", `${YCategories.count}×${XCategories.count}`, ColorData);
  chart.become(HEATMAP).put({ ColorData, XCategories, YCategories });
  drawHeatmap(applyOptions("heatmap", chart, args));
  return chart;
}
