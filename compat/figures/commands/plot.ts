/** Line plots. */

import { MatlabError } from "../../language/errors.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../../library/complex/lift.ts";
import { LinearModel } from "../../library/statistics/models/linear-model.ts";
import { plotLinearModel } from "../charts/linear-fit.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { LINE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { addPlot, begin, dataSettings, pairUp, VIEW_3D } from "./add-plot.ts";
import { lineStyle, takeStyle } from "./options.ts";
import { takeAxes } from "./targets.ts";

function isData(value: Value | undefined): boolean {
  return value !== undefined && !isText(value) && !isStruct(value);
}

/** Removes groups of `dimensions` coordinates and a style from the arguments, and gives a line for each series. */
export function takeLines(caller: string, args: Value[], dimensions: number): Settings[] {
  if (!isData(args[0]))
    throw new MatlabError(`${caller}: the data to plot must come first.`, "radbas:badArgument");
  const lines: Settings[] = [];
  while (isData(args[0])) {
    const data = args.splice(0, dimensions === 2 && !isData(args[1]) ? 1 : dimensions);
    if (data.length === 1 && isComplex(data[0])) data.splice(0, 1, ...data[0].planes);
    if (dimensions === 3 && data.length < 3) throw new MatlabError(`${caller}: each line needs x, y and z.`);
    const style = lineStyle(takeStyle(args));
    for (const series of pairUp(caller, data)) {
      // Without an x of its own, a line keeps counting its points when its YData is replaced.
      lines.push({ ...dataSettings(series), ...(data.length === 1 && { XData: undefined }), ...style });
    }
  }
  return lines;
}

function plotLines(
  caller: string,
  args: Value[],
  setup: Record<string, Value>,
  dimensions: number = 2,
): Handles {
  const axes = takeAxes(caller, args);
  const lines = takeLines(caller, args, dimensions);
  begin(axes, setup);
  return handleColumn(lines.map((line) => addPlot(caller, axes, LINE, line, args, "Color")));
}

/**
 * Draws lines: `plot(y)`, `plot(x, y)` or `plot(x1, y1, 'r--o', x2, y2, ...)`, then properties such as
 * `'LineWidth', 2`. Each column of a matrix is a line, and NaN breaks one. A lone complex argument is drawn in
 * the complex plane. An axes may come first. `plot(model)` draws a `fitlm` of one predictor.
 * @command
 */
export function plot(...args: Value[]): Handles {
  // The name is asked first, so that the statistics are not loaded for every plot.
  if (args.length === 1 && classOf(args[0]) === "LinearModel" && args[0] instanceof LinearModel)
    return plotLinearModel(args[0]);
  return plotLines("plot", args, { Box: "on" });
}

/**
 * Like `plot`, with a logarithmic x scale.
 * @command
 */
export function semilogx(...args: Value[]): Handles {
  return plotLines("semilogx", args, { Box: "on", XScale: "log" });
}

/**
 * Like `plot`, with a logarithmic y scale.
 * @command
 */
export function semilogy(...args: Value[]): Handles {
  return plotLines("semilogy", args, { Box: "on", YScale: "log" });
}

/**
 * Like `plot`, with both scales logarithmic.
 * @command
 */
export function loglog(...args: Value[]): Handles {
  return plotLines("loglog", args, { Box: "on", XScale: "log", YScale: "log" });
}

/**
 * Draws lines in three dimensions: `plot3(x, y, z, style, ...)`.
 * @command
 */
export function plot3(...args: Value[]): Handles {
  return plotLines("plot3", args, { View: VIEW_3D }, 3);
}
