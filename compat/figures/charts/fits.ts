/** Plots of a fitted curve beside its data. */

import { mismatch } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { linspace } from "../../library/arrays/grids.ts";
import { toPair } from "../../toolbox/companions/data.ts";
import { regression } from "../../toolbox/companions/regression.ts";
import { toNetwork } from "../../toolbox/networks/network.ts";
import { legend } from "../commands/legend.ts";
import { refline } from "../commands/lines.ts";
import { checkSpent } from "../commands/options.ts";
import { plot } from "../commands/plot.ts";
import { takeAxes, toGraphics } from "../commands/targets.ts";
import { rangeOf } from "../geometry/limits.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Handles } from "../model/graphic-array.ts";
import { handleColumn } from "../model/graphic-array.ts";
import { LINE, SCATTER } from "../model/plots.ts";
import { caption, drawPanels } from "./panels.ts";

const FIT_POINTS: number = 501;

/**
 * Draws the curve of a network with one input and one output, with its targets and errors: `plotfit(net, x, t)`.
 * @command
 */
export function plotfit(net: Value, x: Value, t: Value): Graphic {
  const network = toNetwork(net, "plotfit");
  const [inputs, targets] = toPair("plotfit", x, t);
  if (inputs.rows !== 1) throw mismatch("plotfit: x", "a row, for a network with one input", x);
  const [outputs, along] = [network(inputs), linspace(...rangeOf([inputs.data]), FIT_POINTS)];
  const gaps = (from: Matrix, to: Matrix): number[] =>
    [...from.data].flatMap((start, k) => [start, to.data[k], NaN]);
  return drawPanels([network], [560, 420], (axes) => {
    plot(axes, inputs, targets, "b.", "MarkerSize", 10);
    plot(axes, inputs, outputs, "b+");
    plot(axes, gaps(inputs, inputs), gaps(targets, outputs), "Color", [1, 0.6, 0]);
    plot(axes, along, network(along), "k");
    legend(axes, "Targets", "Outputs", "Errors", "Fit", "Location", "best");
    caption(axes, "Function Fit for Output Element 1", "Input", "Output and Target");
  });
}

/**
 * Adds the least-squares line of each set of unconnected points in the axes.
 * @command
 */
export function lsline(...args: Value[]): Handles {
  const axes = takeAxes("lsline", args);
  checkSpent("lsline", args);
  const sets = axes.children.filter(({ kind }) => kind === SCATTER || kind === LINE);
  const lines = sets
    .filter((points) => points.kind === SCATTER || !["-", "--", "-."].includes(points.prop("LineStyle")))
    .flatMap((points) => {
      const [, slope, offset] = regression
        .outputs(3, points.prop("XData").data, points.prop("YData").data)
        .map(Number);
      const color = points.kind === LINE ? points.prop("Color") : [0.75, 0.75, 0.75];
      return toGraphics(refline(axes, slope, offset, "Color", color), "lsline");
    });
  return handleColumn(lines);
}
