/** Level curves of a grid, and the bands between them. */
import { contours } from "d3-contour";
import { MatlabError } from "../../language/errors.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Graphic } from "../model/graphic.ts";
import { gridOf } from "./fields.ts";
import { rangeOf } from "./limits.ts";
import { type Mark, type Points, penOf, points, scaled } from "./mark.ts";
import { multiplesIn, shortNumber, tickStep } from "./ticks.ts";
import { spansOf, Trace } from "./trace.ts";

/** A curve of fewer points than this is too short to carry a label. */
const SHORTEST_LABELLED: number = 12;
const MOST_LEVELS: number = 10_000;

interface Level {
  readonly value: number;
  /** The outline of where the values reach the level. */
  readonly rings: Points;
  /** The same, without what runs along the grid's border or its gaps. */
  readonly curves: Points;
}

/** The distance between round levels. */
export function levelStep(plot: Graphic): number {
  const [low, high] = rangeOf([plot.prop("ZData").data]);
  return low < high ? tickStep([low, high], 12, false) : 0;
}

function steppedLevels(low: number, high: number, plot: Graphic): number[] {
  const step = plot.prop("LevelStep");
  if (!plot.isSet("LevelStep")) return multiplesIn([low, high], step);
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  if (count <= MOST_LEVELS) return Array.from({ length: count }, (_, k) => (first + k) * step);
  throw new MatlabError(`A LevelStep of ${step} would give more than ${MOST_LEVELS} contour levels.`);
}

/** Round levels, or `count` evenly spaced ones. Filled contours also need the lowest value. */
export function autoLevels(plot: Graphic, count?: number): Matrix {
  const [low, high] = rangeOf([plot.prop("ZData").data]);
  if (!(low <= high)) return Matrix.row([]);
  const inner =
    low === high
      ? []
      : count === undefined
        ? steppedLevels(low, high, plot)
        : Array.from({ length: count }, (_, k) => low + ((k + 1) * (high - low)) / (count + 1));
  return Matrix.row(plot.isOn("Fill") ? [low, ...inner.filter((level) => level > low)] : inner);
}

function traceLevel({ x, y, z }: Points, rows: number, value: number): Level {
  const columns = z.length / rows;
  const [rings, curves] = [new Trace(), new Trace()];
  // d3 only indexes the values, though its types ask for an array. Its first coordinate is the row here.
  const polygons = contours()
    .size([rows, columns])
    .contour(z as unknown as number[], value);
  for (const ring of polygons.coordinates.flat()) {
    for (const [down, across] of ring) {
      const i = Math.min(Math.max(down - 0.5, 0), rows - 1);
      const j = Math.min(Math.max(across - 0.5, 0), columns - 1);
      // A point lies on an edge of the grid, so at most one of i and j has a fraction.
      const [from, to] = [Math.floor(i) + Math.floor(j) * rows, Math.ceil(i) + Math.ceil(j) * rows];
      const t = (i % 1) + (j % 1);
      const [px, py] = [x[from] + t * (x[to] - x[from]), y[from] + t * (y[to] - y[from])];
      rings.add(px, py);
      const isBorder = down === 0 || across === 0 || down === rows || across === columns;
      if (isBorder || Number.isNaN(z[from] + z[to])) curves.lift();
      else curves.add(px, py, value);
    }
    rings.lift();
    curves.lift();
  }
  return { value, rings: rings.points, curves: curves.points };
}

function levelsOf(plot: Graphic): Level[] {
  return plot.cached(levelsOf, () => {
    const grid = gridOf(plot);
    const values = [...new Set(plot.prop("LevelList").data.toSorted())].filter(Number.isFinite);
    return values.map((value) => traceLevel(grid, plot.prop("ZData").rows, value));
  });
}

/** MATLAB's contour matrix: for each curve, a column of its level and its length, and then its points. */
export function contourMatrix(plot: Graphic): Matrix {
  const data: number[] = [];
  for (const { value, curves } of levelsOf(plot)) {
    for (const [start, end] of spansOf(curves)) {
      data.push(value, end - start);
      for (let i = start; i < end; i++) data.push(curves.x[i], curves.y[i]);
    }
  }
  return new Matrix(2, data.length / 2, Float64Array.from(data));
}

function labelsOf({ value, curves }: Level, turn: number): Mark {
  const long = spansOf(curves).filter(([start, end]) => end - start >= SHORTEST_LABELLED);
  // Neighbouring levels are labelled at different places along their curves, to keep them apart.
  const at = long.map(([start, end]) => Math.floor(start + (end - start) * (0.2 + ((0.23 * turn) % 0.6))));
  const [x, y] = [curves.x, curves.y].map((values) => at.map((i) => values[i]));
  return { kind: "notes", ...points(x, y), texts: at.map(() => shortNumber(value)) };
}

export function contourMarks(plot: Graphic): Mark[] {
  const levels = levelsOf(plot);
  const location = plot.prop("ZLocation");
  const placed = (at: Points): Points =>
    location === "level" ? at : { ...at, z: Float64Array.from(location === "zmin" ? [-Infinity] : []) };
  const { x, y } = gridOf(plot);
  const pen = { ...penOf(plot, "LineColor"), tint: undefined };
  const bands = levels.map(
    ({ value, rings }): Mark => ({ kind: "rings", ...placed(rings), pen, fill: scaled(value) }),
  );
  const curves = levels.map(
    ({ value, curves }): Mark => ({
      kind: "lines",
      ...placed(curves),
      pen: penOf(plot, "LineColor", scaled(value)),
    }),
  );
  return [
    ...(plot.isOn("Fill") ? bands : []),
    ...curves,
    ...(plot.isOn("ShowText") ? levels.map(labelsOf) : []),
    { kind: "extent", ...points(rangeOf([x]), rangeOf([y])) },
  ];
}
