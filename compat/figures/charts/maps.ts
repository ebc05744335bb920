/** The plots of self-organising maps. */
import { type Dense, largestRow } from "../../../src/dense.ts";
import { applySteps } from "../../../src/networks/index.ts";
import { GRID_TOLERANCE } from "../../../src/training/rules/competitive.ts";
import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/index.ts";
import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined, toNumericMatrix } from "../../toolbox/companions/data.ts";
import { rowOf } from "../../toolbox/companions/rows.ts";
import { dist } from "../../toolbox/networks/dist.ts";
import { type Network, toNetwork } from "../../toolbox/networks/network.ts";
import { wrap } from "../../toolbox/networks/parts.ts";
import { toQueries } from "../../toolbox/networks/simulate.ts";
import { assignedTo } from "../../toolbox/training/arrays.ts";
import { type Grid, gridOf } from "../../toolbox/training/grids.ts";
import { begin } from "../commands/add-plot.ts";
import { currentAxes } from "../commands/desktop.ts";
import { text } from "../commands/labels.ts";
import { plot } from "../commands/plot.ts";
import { patch } from "../commands/shapes.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { caption, drawPanels } from "./panels.ts";

const NEURON_COLOR: string = "#666699";

function toMap(caller: string, net: Value): { network: Network; grid: Grid } {
  const network = toNetwork(net, caller);
  const [{ size, transfer }] = network.parts.net.layers;
  if (transfer !== "compet")
    throw new MatlabError(`${caller}: the network's first layer must be a competitive one.`);
  return { network, grid: gridOf(assignedTo(network.parts, "layers", 0), size, "net.layers{1}") };
}

/** The first two coordinates of each column. A missing second one is 0. */
function planeOf(points: Matrix): [x: Float64Array, y: Float64Array] {
  return [rowOf(points, 0), points.rows > 1 ? rowOf(points, 1) : new Float64Array(points.columns)];
}

/** Draws the points, with a line between those whose grid `distances` are at most `radius`. */
function drawLinked(axes: Axes, points: Matrix, distances: Dense, radius: number): void {
  const [x, y] = planeOf(points);
  const ends: number[] = [];
  for (let j = 0; j < x.length; j++)
    for (let i = 0; i < j; i++)
      if (distances.data[i + j * x.length] <= radius + GRID_TOLERANCE) ends.push(i, j, -1);
  const [linkX, linkY] = [x, y].map((values) => Float64Array.from(ends, (i) => values[i] ?? NaN));
  plot(axes, linkX, linkY, "r");
  plot(axes, x, y, ".", "Color", NEURON_COLOR, "MarkerSize", 25);
}

/**
 * Draws a map's neurons at their first two weights, joined to their neighbours, over the inputs `X` if they are given.
 * @command
 */
export function plotsompos(net: Value, X?: Value): Graphic {
  const { network, grid } = toMap("plotsompos", net);
  const { net: parts } = network.parts;
  if (parts.input.size === 0)
    throw new MatlabError("plotsompos: the network has seen no data yet, so train or configure it first.");
  const inputs =
    X === undefined
      ? X
      : applySteps(parts.input.steps, toQueries("plotsompos", parts, toJoined(X, "plotsompos: X")));
  return drawPanels([network], [560, 420], (axes) => {
    if (inputs) plot(axes, ...planeOf(wrap(inputs)), "g.", "MarkerSize", 10);
    drawLinked(axes, transpose(network.IW.items[0]), dist(grid.positions), 1);
    caption(axes, "SOM Weight Positions", "Weight 1", "Weight 2");
  });
}

/** The outline of each neuron's cell, a column each, at a share of its full size. */
function cellsOf({ topology, positions }: Grid, shares: ArrayLike<number>): [x: Matrix, y: Matrix] {
  const [corners, reach] = topology === "hextop" ? [6, 1 / Math.sqrt(3)] : [4, Math.SQRT1_2];
  const outline = (centres: Float64Array, wave: (angle: number) => number): Matrix => {
    const corner = (k: number): number => reach * wave((Math.PI * (2 * k + 1)) / corners);
    const data = Float64Array.from({ length: corners * centres.length }, (_, at) => {
      const neuron = Math.floor(at / corners);
      return centres[neuron] + shares[neuron] * corner(at % corners);
    });
    return new Matrix(corners, centres.length, data);
  };
  const [x, y] = planeOf(positions);
  return [outline(x, Math.cos), outline(y, Math.sin)];
}

/**
 * Draws a map's grid, with the number of the inputs `X` that each neuron wins.
 * @command
 */
export function plotsomhits(net: Value, X: Value): Graphic {
  const { network, grid } = toMap("plotsomhits", net);
  if (grid.sides.length > 2) throw new MatlabError("plotsomhits: the map must have one or two dimensions.");
  if (network.numLayers > 1) throw new MatlabError("plotsomhits: the network must have a single layer.");
  const winners = network(toJoined(X, "plotsomhits: X"));
  const hits = new Float64Array(winners.rows);
  for (let j = 0; j < winners.columns; j++) hits[largestRow(winners, j)]++;
  const most = hits.reduce((largest, count) => Math.max(largest, count), 1);
  return drawPanels([network], [560, 420], (axes) => {
    patch(
      axes,
      ...cellsOf(
        grid,
        hits.map(() => 1),
      ),
      "w",
      "EdgeColor",
      "#cccccc",
    );
    patch(
      axes,
      ...cellsOf(
        grid,
        hits.map((count) => Math.sqrt(count / most)),
      ),
      "w",
      "FaceColor",
      "#9999cc",
      "EdgeColor",
      "none",
    );
    const [x, y] = planeOf(grid.positions);
    for (const [i, count] of hits.entries())
      text(axes, x[i], y[i], String(count), "HorizontalAlignment", "center", "FontWeight", "bold");
    caption(axes.put({ DataAspectRatio: [1, 1, 1] }), "Hits", "", "");
  });
}

/**
 * The older plot of a map, in the current axes: `plotsom(positions)` draws its grid, and
 * `plotsom(W, distances, radius)` its weight vectors, joined to those within `radius` (1) on the grid.
 * @command
 */
export function plotsom(W: Value, distances?: Value, radius: Value = 1): void {
  const points =
    distances === undefined
      ? toNumericMatrix(W, "plotsom: the positions")
      : transpose(toNumericMatrix(W, "plotsom: W"));
  const links = distances === undefined ? dist(points) : toNumericMatrix(distances, "plotsom: the distances");
  if (points.count === 0 || links.rows !== points.columns || links.columns !== points.columns)
    throw new MatlabError("plotsom: the distances must have a row and a column for each row of W.");
  const axes = begin(currentAxes());
  const next = axes.getField("NextPlot");
  drawLinked(axes.put({ NextPlot: "add" }), points, links, toNumber(radius, "plotsom: the radius"));
  if (distances === undefined) caption(axes, "Neuron Positions", "position(1,i)", "position(2,i)", false);
  else caption(axes, "Weight Vectors", "W(i,1)", "W(i,2)", false);
  axes.put({ NextPlot: next });
}
