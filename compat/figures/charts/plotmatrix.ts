/** Grids of plots of each column against each other. */

import { mismatch } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { columnOf, toPlanar } from "../../library/numeric/shapes.ts";
import { histogram } from "../commands/histograms.ts";
import { checkSpent, takeData } from "../commands/options.ts";
import { plot } from "../commands/plot.ts";
import { toGraphics } from "../commands/targets.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Handles } from "../model/graphic-array.ts";
import { GraphicArray } from "../model/graphic-array.ts";
import { drawPanels } from "./panels.ts";
import { gscatter } from "./vectors.ts";

type Marker = (axes: Axes, x: Float64Array, y: Float64Array) => Handles;

/** Fills the figure with a panel for each pair of columns, and gives the first plot of each. Without `second`, the diagonal has histograms. */
function drawPairs(caller: string, first: Value, second: Value | undefined, mark: Marker): GraphicArray {
  const [X, Y] = [first, second ?? first].map((data) => toPlanar(data, `${caller}: the data`));
  if (X.rows !== Y.rows) throw mismatch(`${caller}: Y`, `${X.rows} rows long, as X is`, Y);
  const plots = new Array<Graphic>(X.columns * Y.columns);
  const drawPanel = (axes: Axes, place: number): void => {
    const [i, j] = [Math.floor((place - 1) / X.columns), (place - 1) % X.columns];
    const isDiagonal = second === undefined && i === j;
    const drawn = isDiagonal ? histogram(axes, columnOf(X, j)) : mark(axes, columnOf(X, j), columnOf(Y, i));
    [plots[i + j * Y.columns]] = toGraphics(drawn, caller);
    if (i + 1 < Y.columns) axes.rulers[0].put({ TickLabels: [] });
    if (j > 0 || isDiagonal) axes.rulers[1].put({ TickLabels: [] });
  };
  drawPanels([...counting(plots.length)], [750 / X.columns, 560 / Y.columns], drawPanel, X.columns);
  return new GraphicArray([Y.columns, X.columns], plots);
}

/**
 * Plots each column of `Y` against each of `X`, in a grid that fills the figure: `plotmatrix(X, Y, style)`. `plotmatrix(X)` plots the
 * columns against each other, with their histograms on the diagonal.
 * @command
 */
export function plotmatrix(...args: Value[]): GraphicArray {
  const [X, Y] = takeData("plotmatrix", args, 1, 2);
  const style = args.shift() ?? ".";
  checkSpent("plotmatrix", args);
  return drawPairs("plotmatrix", X, Y, (axes, x, y) => plot(axes, x, y, style));
}

/** `plotmatrix` with the points marked by group, as in `gscatter`. `Y` may be `[]`. The first panel of points has the legend. */
export function gplotmatrix(
  X: Value,
  Y: Value,
  groups: Value,
  colors: Value = [],
  markers: Value = [],
  sizes: Value = [],
): void {
  let panels = 0;
  drawPairs("gplotmatrix", X, countOf(Y) === 0 ? undefined : Y, (axes, x, y) =>
    gscatter(axes, x, y, groups, colors, markers, sizes, panels++ === 0 ? "on" : "off"),
  );
}
