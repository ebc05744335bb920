/** The toolbox's plots of how well a network does. */
import { horzcat, transpose } from "../../language/operators/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { sprintf } from "../../library/text/sprintf.ts";
import { toJoined, toPair } from "../../toolbox/companions/data.ts";
import { regression } from "../../toolbox/companions/regression.ts";
import { roc } from "../../toolbox/companions/roc.ts";
import { bar } from "../commands/bars.ts";
import { hist } from "../commands/histograms.ts";
import { legend } from "../commands/legend.ts";
import { plot } from "../commands/plot.ts";
import { takeOption } from "../commands/targets.ts";
import { rangeOf, widen } from "../geometry/limits.ts";
import type { Graphic } from "../model/graphic.ts";
import { caption, drawPanels, SET_COLORS, toDataSets } from "./panels.ts";

/**
 * Draws outputs against targets, with their least-squares line and R: `plotregression(targets, outputs, name, ...)`.
 * @command
 */
export function plotregression(...args: Value[]): Graphic {
  const sets = toDataSets("plotregression", args, 2).map(({ data, name }, k) => ({
    pair: toPair("plotregression", data[0], data[1]),
    name,
    k,
  }));
  return drawPanels(sets, [520, 520], (axes, { pair: [T, Y], name, k }) => {
    const [r, slope, offset] = regression.outputs(3, T, Y, "one").map(Number);
    const [low, high] = rangeOf([T.data, Y.data]);
    const ends = low <= high ? widen([low, high]) : [0, 1];
    const identity = plot(axes, ends, ends, "k:");
    const fit = plot(
      axes,
      ends,
      ends.map((t) => slope * t + offset),
      "LineWidth",
      2,
      "Color",
      SET_COLORS[k % SET_COLORS.length],
    );
    const points = plot(axes, T.data, Y.data, "ko");
    legend(axes, horzcat(points, fit, identity), "Data", "Fit", "Y = T", "Location", "northwest");
    for (const ruler of axes.put({ PlotBoxAspectRatio: [1, 1, 1] }).rulers.slice(0, 2))
      ruler.put({ Limits: ends });
    caption(
      axes,
      `${name}: R=${sprintf("%.5g", r)}`,
      "Target",
      `Output ~= ${sprintf("%.2g*Target + %.2g", slope, offset)}`,
    );
  });
}

/**
 * Draws a histogram of errors in 20 bins: `ploterrhist(e, name, ...)`, then optionally `'bins', count`.
 * @command
 */
export function ploterrhist(...args: Value[]): Graphic {
  const bins = toInteger(takeOption(args, "bins") ?? 20, "ploterrhist: bins", 1);
  const sets = toDataSets("ploterrhist", args, 1);
  const errors = sets.map(({ data }) => toJoined(data[0], "ploterrhist: the errors").data);
  const centres = hist.outputs(2, rangeOf(errors), bins)[1].data;
  const counts = errors.map((values) => hist(values, bins === 1 ? 1 : centres).data);
  return drawPanels([sets], [620, 460], (axes) => {
    bar(axes, centres, transpose(counts), "stacked");
    for (const [k, bars] of axes.children.entries())
      bars.put({ FaceColor: SET_COLORS[k % SET_COLORS.length] });
    const top =
      1.1 * rangeOf([centres.map((_, bin) => counts.reduce((sum, row) => sum + row[bin], 0))])[1] || 1;
    const zero = plot(axes, [0, 0], [0, top], "Color", [1, 0.6, 0], "LineWidth", 2);
    if (sets[0].name === "") legend(axes, zero, "Zero Error");
    else legend(axes, Cell.row([...sets.map(({ name }) => name), "Zero Error"]));
    const labels = Array.from(centres, (centre) => sprintf("%.4g", centre));
    axes.rulers[0].put({ Ticks: centres, TickLabels: Cell.row(labels), TickLabelRotation: 90 });
    axes.rulers[1].put({ Limits: [0, top] });
    caption(axes, `Error Histogram with ${bins} Bins`, "Errors = Targets - Outputs", "Instances");
  });
}

/**
 * Draws each class's receiver operating characteristic: `plotroc(targets, outputs, name, ...)`.
 * @command
 */
export function plotroc(...args: Value[]): Graphic {
  const sets = toDataSets("plotroc", args, 2).map(({ data, name }) => ({
    rates: roc.outputs(2, data[0], data[1]),
    name,
  }));
  return drawPanels(sets, [520, 520], (axes, { rates, name }) => {
    const [tpr, fpr] = rates.map((rate): Matrix[] => (rate instanceof Cell ? rate.items : [rate]));
    plot(axes, [0, 1], [0, 1], "Color", [0.8, 0.8, 0.8], "LineWidth", 2, "HandleVisibility", "off");
    for (const k of tpr.keys())
      plot(
        axes,
        [0, ...fpr[k].data, 1],
        [0, ...tpr[k].data, 1],
        "LineWidth",
        2,
        "DisplayName",
        `Class ${k + 1}`,
      );
    if (tpr.length > 1) legend(axes, "Location", "southeast");
    caption(
      axes.put({ PlotBoxAspectRatio: [1, 1, 1] }),
      `${name} ROC`.trim(),
      "False Positive Rate",
      "True Positive Rate",
    );
  });
}
