/** Plots of separate points: scatter, stems, stairs and error bars. */
import { MatlabError } from "../../language/errors.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import type { PlotKind } from "../geometry/mark.ts";
import type { Axes } from "../model/axes.ts";
import { type Handles, handleRow } from "../model/graphic-array.ts";
import { toPaint } from "../model/paint.ts";
import { ERROR_BAR, SCATTER, STAIR, STEM } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toNumeric } from "../model/readers.ts";
import { addPlot, begin, begin3, dataSettings, pairUp } from "./add-plot.ts";
import { lineStyle, parseStyle, takeData, takeStyle } from "./options.ts";
import { takeAxes, takeWord } from "./targets.ts";

/** Removes a scatter plot's leading size, colour and marker from the arguments. */
function takeLook(caller: string, args: Value[], count: number): Settings {
  const isFilled = takeWord(args, "filled", "fill");
  const [sizes, colors] = takeData(caller, args, 0, 2);
  const look: Settings = isFilled ? { MarkerFaceColor: "flat", MarkerEdgeColor: "none" } : {};
  if (sizes !== undefined && countOf(sizes) > 0) {
    if (![1, count].includes(countOf(sizes)))
      throw mismatch(`${caller}: the size`, `1 or ${count} numbers`, sizes);
    look.SizeData = sizes;
  }
  if (colors !== undefined && countOf(colors) > 0) {
    const { count: given, columns } = toNumeric(colors, `${caller}: the colour`);
    if (given !== count && given !== 1 && !(columns === 3 && [3, 3 * count].includes(given))) {
      throw mismatch(
        `${caller}: the colour`,
        `one colour, ${count} values or ${count} rows of three`,
        colors,
      );
    }
    look.CData = colors;
  }
  if (args.length % 2 === 1 && isText(args[0]) && toText(args[0], caller).startsWith("#"))
    look.CData = toPaint(args.splice(0, 1)[0], caller);
  while (parseStyle(args[0])) {
    const { Color = look.CData, Marker = look.Marker } = takeStyle(args);
    Object.assign(look, { CData: Color, Marker });
  }
  return look;
}

function scatterPoints(
  caller: string,
  args: Value[],
  dimensions: number,
  start: (axes: Axes) => Axes,
): Handles {
  const axes = takeAxes(caller, args);
  const series = pairUp(caller, takeData(caller, args.splice(0, dimensions), dimensions, dimensions));
  const look = takeLook(caller, args, series[0]?.[0].length ?? 0);
  start(axes);
  return handleRow(
    series.map((data) => addPlot(caller, axes, SCATTER, { ...dataSettings(data), ...look }, args, "CData")),
  );
}

/**
 * Draws markers: `scatter(x, y, size, colour, 'filled', marker)`. The size is an area in square points (36), and
 * the colour is one colour, one for each point, or values for the colormap.
 * @command
 */
export function scatter(...args: Value[]): Handles {
  return scatterPoints("scatter", args, 2, (axes) => begin(axes, {}));
}

/**
 * Like `scatter`, in three dimensions: `scatter3(x, y, z, ...)`.
 * @command
 */
export function scatter3(...args: Value[]): Handles {
  return scatterPoints("scatter3", args, 3, begin3);
}

function plotSeries(caller: string, kind: PlotKind, args: Value[], least: number, most: number): Handles {
  const axes = takeAxes(caller, args);
  const fill: Settings = takeWord(args, "filled", "fill") ? { MarkerFaceColor: "auto" } : {};
  const series = pairUp(caller, takeData(caller, args, least, most));
  const style = { ...fill, ...takeStyle(args) };
  (most === 3 ? begin3 : begin)(axes);
  return handleRow(
    series.map((data) => addPlot(caller, axes, kind, { ...dataSettings(data), ...style }, args, "Color")),
  );
}

/**
 * Draws a line from the baseline to a marker at each point: `stem(y)` or `stem(x, y, 'filled', style)`.
 * @command
 */
export function stem(...args: Value[]): Handles {
  return plotSeries("stem", STEM, args, 1, 2);
}

/**
 * Like `stem`, in three dimensions: `stem3(Z)` or `stem3(x, y, z, ...)`.
 * @command
 */
export function stem3(...args: Value[]): Handles {
  if (args.length === 1 || (args.length > 1 && isText(args[1]))) {
    const { rows, data } = toNumeric(args[0], "stem3: Z");
    const [x, y] = [data.map((_, k) => Math.floor(k / rows) + 1), data.map((_, k) => (k % rows) + 1)];
    args.splice(0, 1, x, y, data);
  }
  return plotSeries("stem3", STEM, args, 3, 3);
}

/**
 * Draws steps that hold each value until the next: `stairs(y)` or `stairs(x, y, style)`.
 * @command
 */
export function stairs(...args: Value[]): Handles {
  return plotSeries("stairs", STAIR, args, 1, 2);
}

/**
 * Draws a line with error bars: `errorbar(y, e)`, `errorbar(x, y, e)`, `errorbar(x, y, below, above)` or
 * `errorbar(x, y, below, above, left, right)`. `'horizontal'` or `'both'`, and a style, may follow.
 * @command
 */
export function errorbar(...args: Value[]): Handles {
  const axes = takeAxes("errorbar", args);
  const direction = ["horizontal", "both", "vertical"].find((word) => takeWord(args, word)) ?? "vertical";
  const data = takeData("errorbar", args, 2, 6);
  if (data.length === 5)
    throw new MatlabError("errorbar: give the lengths both to the left and to the right.");
  const place = data.splice(0, data.length === 2 ? 1 : 2);
  const series = pairUp("errorbar", place);
  const [below, above, left, right] = [data[0], data[1] ?? data[0], data[2], data[3]].map((lengths) =>
    lengths === undefined || countOf(lengths) === 0
      ? []
      : pairUp("errorbar", [place[place.length - 1], lengths]).map((pair) => pair[1]),
  );
  const style = lineStyle(takeStyle(args));
  begin(axes);
  const plots = series.map((points, k) => {
    const [XNegativeDelta, XPositiveDelta] =
      direction === "vertical" ? [left[k], right[k]] : [below[k], above[k]];
    const [YNegativeDelta, YPositiveDelta] = direction === "horizontal" ? [] : [below[k], above[k]];
    const settings = {
      ...dataSettings(points),
      XNegativeDelta,
      XPositiveDelta,
      YNegativeDelta,
      YPositiveDelta,
      ...style,
    };
    return addPlot("errorbar", axes, ERROR_BAR, settings, args, "Color");
  });
  return handleRow(plots);
}
