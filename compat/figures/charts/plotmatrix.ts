import { mismatch } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { columnOf, toPlanar } from "../../library/numeric/shapes.ts";
import { histogram } from "../commands/histograms.ts";
import { checkSpent, takeData } from "../commands/options.ts";
import { plot } from "../commands/plot.ts";
import { toGraphics } from "../commands/targets.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { GraphicArray } from "../model/graphic-array.ts";
import { drawPanels } from "./panels.ts";

/**
 * Plots each column of `Y` against each of `X`, in a grid that fills the figure: `plotmatrix(X, Y, style)`. `plotmatrix(X)` plots the
 * columns against each other, with their histograms on the diagonal.
 * @command
 */
export function plotmatrix(...args: Value[]): GraphicArray {
  const [first, second] = takeData("plotmatrix", args, 1, 2);
  const style = args.shift() ?? ".";
  checkSpent("plotmatrix", args);
  const [X, Y] = [first, second ?? first].map((data) => toPlanar(data, "plotmatrix: the data"));
  if (X.rows !== Y.rows) throw mismatch("plotmatrix: Y", `${X.rows} rows long, as X is`, Y);
  const lines = new Array<Graphic>(X.columns * Y.columns);
  const drawPanel = (axes: Axes, place: number): void => {
    const [i, j] = [Math.floor((place - 1) / X.columns), (place - 1) % X.columns];
    const isDiagonal = second === undefined && i === j;
    const drawn = isDiagonal
      ? histogram(axes, columnOf(X, j))
      : plot(axes, columnOf(X, j), columnOf(Y, i), style);
    [lines[i + j * Y.columns]] = toGraphics(drawn, "plotmatrix");
    if (i + 1 < Y.columns) axes.rulers[0].put({ TickLabels: [] });
    if (j > 0 || isDiagonal) axes.rulers[1].put({ TickLabels: [] });
  };
  drawPanels([...counting(lines.length)], [750 / X.columns, 560 / Y.columns], drawPanel, X.columns);
  return new GraphicArray([Y.columns, X.columns], lines);
}
