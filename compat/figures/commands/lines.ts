import { Cell } from "../../language/values/cell.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { colorAt } from "../model/paint.ts";
import { CONSTANT_LINE, LINE } from "../model/plots.ts";
import { toRow } from "../model/readers.ts";
import { addPlot, dataSettings, pairUp } from "./add-plot.ts";
import { takeData, takeStyle } from "./options.ts";
import { takeAxes } from "./targets.ts";

/**
 * Adds lines without clearing the axes: `line(x, y)` or `line(x, y, z)`, then properties.
 * @command
 */
export function line(...args: Value[]): Handles {
  const axes = takeAxes("line", args);
  const data =
    isText(args[0]) || args.length === 0
      ? [
          [0, 1],
          [0, 1],
        ]
      : takeData("line", args, 2, 3);
  const lines = pairUp("line", data).map((series, k) => ({
    ...dataSettings(series),
    Color: colorAt(axes.prop("ColorOrder"), k),
  }));
  return handleColumn(lines.map((settings) => addPlot("line", axes, LINE, settings, args)));
}

/**
 * Adds the line y = slope·x + intercept across the axes.
 * @command
 */
export function refline(...args: Value[]): Handles {
  const axes = takeAxes("refline", args);
  const [slope, intercept = 0] = takeData("refline", args, 1, 2).flatMap((value) => [
    ...toRow(value, "refline: the line").data,
  ]);
  const ends = rulerLimits(axes.rulers[0]);
  return line(
    axes,
    ends,
    ends.map((x) => slope * x + intercept),
    ...args,
  );
}

function constantLines(caller: string, InterceptAxis: string, args: Value[]): Handles {
  const axes = takeAxes(caller, args);
  const values = toRow(takeData(caller, args.splice(0, 1), 1, 1)[0], `${caller}: the value`).data;
  const style = takeStyle(args);
  const labels = args.length % 2 === 1 ? args.shift() : "";
  const lines = Array.from(values, (Value, k) => {
    const plot = addPlot(caller, axes, CONSTANT_LINE, { Value, InterceptAxis, ...style }, args);
    const own = values.length > 1 && labels instanceof Cell ? labels.items[k] : labels;
    plot.part("label").put({ Color: plot.prop("Color"), ...(own !== "" && { String: own }) });
    return plot;
  });
  return handleColumn(lines);
}

/**
 * Adds a vertical line across the axes: `xline(x, style, label)`.
 * @command
 */
export function xline(...args: Value[]): Handles {
  return constantLines("xline", "x", args);
}

/**
 * Adds a horizontal line across the axes: `yline(y, style, label)`.
 * @command
 */
export function yline(...args: Value[]): Handles {
  return constantLines("yline", "y", args);
}
