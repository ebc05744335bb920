/** What the plotting functions share: pairing up their data, and adding plots to an axes. */

import { MatlabError } from "../../language/errors.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { RankedArray } from "../../library/arrays/ranked-array.ts";
import { CategoricalArray } from "../../library/categorical/categorical-array.ts";
import { isComplex } from "../../library/complex/lift.ts";
import type { PlotKind } from "../geometry/mark.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import type { Settings } from "../model/properties.ts";
import { toNumeric } from "../model/readers.ts";
import { applyOptions } from "./options.ts";

export const VIEW_3D: readonly number[] = [-37.5, 30];

export function isVector({ rows, columns }: Matrix): boolean {
  return rows === 1 || columns === 1;
}

export function toPlane(caller: string, value: Value): Matrix {
  if (isComplex(value)) {
    warn("Imaginary parts of complex X and/or Y arguments ignored.", "MATLAB:plot:IgnoreImaginaryXYPart");
    return toPlane(caller, value.re);
  }
  const matrix = toNumeric(value, `${caller}: the data`);
  if (matrix.size.length > 2)
    throw mismatch(`${caller}: the data`, "a vector or a matrix (try squeeze)", value);
  return matrix;
}

/** The series of `length` values that a matrix holds: its columns if they are that long, or else its rows. */
function lanes({ rows, columns, data }: Matrix, length: number): Float64Array[] {
  if (rows === length)
    return Array.from({ length: columns }, (_, j) => data.subarray(j * rows, (j + 1) * rows));
  if (rows === 1) return [data];
  return Array.from({ length: rows }, (_, i) => counting(columns).map((j) => data[i + (j - 1) * rows]));
}

/** The places of a series along one ruler, with the array that they stand for unless that is numeric. */
type Coordinates = Float64Array & { scale?: RankedArray };

/** The series in a matrix, each marked with the dates or categories from which the matrix came. */
function lanesOf(matrix: Matrix, length: number, source: Value): Coordinates[] {
  const all = lanes(matrix, length);
  return source instanceof RankedArray
    ? all.map((lane) => Object.assign(lane.slice(), { scale: source }))
    : all;
}

/**
 * Pairs up coordinates as `plot` does, and gives each series as a list of its coordinates. A vector goes with
 * each column of a matrix, or with each row if only the rows are as long. A lone argument is y.
 */
export function pairUp(caller: string, values: readonly Value[]): Float64Array[][] {
  const matrices = values.map((value) => toPlane(caller, value));
  const [first] = matrices;
  if (matrices.every((matrix) => matrix.count === 0)) return [];
  if (matrices.length === 1) {
    return lanesOf(first, isVector(first) ? first.count : first.rows, values[0]).map((y) => [
      counting(y.length),
      y,
    ]);
  }
  const length = matrices.some(isVector)
    ? Math.min(...matrices.filter(isVector).map((m) => m.count))
    : first.rows;
  const parts = matrices.map((matrix, k) => lanesOf(matrix, length, values[k]));
  const count = Math.max(...parts.map((part) => part.length));
  const fits = (matrix: Matrix, k: number): boolean =>
    (matrix.rows === length || (matrix.columns === length && matrices.some(isVector))) &&
    [1, count].includes(parts[k].length);
  if (matrices.every(fits))
    return Array.from({ length: count }, (_, j) => parts.map((part) => part[j % part.length]));
  const sizes = matrices.map((matrix) => formatSize(matrix.size)).join(" and ");
  throw new MatlabError(
    `${caller}: vectors must be the same length, but the data are ${sizes}.`,
    "MATLAB:samelen",
  );
}

/** Coordinates as the properties that hold them. */
export function dataSettings([XData, YData, ZData]: readonly Value[]): Settings {
  return { XData, YData, ZData };
}

/** Clears an axes for a new plot and sets it up, unless `hold` is on. */
export function begin(axes: Axes, settings: Record<string, Value> = { Box: "on" }): Axes {
  if (axes.isHeld) return axes;
  axes.prepare();
  for (const [name, value] of Object.entries(settings)) axes.setField(name, value);
  return axes;
}

export function begin3(axes: Axes): Axes {
  return begin(axes, { View: VIEW_3D, XGrid: "on", YGrid: "on", ZGrid: "on" });
}

/** Has a ruler show what some coordinates stand for. Categories join those that it already has, and are renumbered. */
function adoptScale(ruler: Graphic, coordinates: Value | undefined): Value | undefined {
  if (!(coordinates instanceof Float64Array)) return coordinates;
  const { scale }: Coordinates = coordinates;
  if (!scale) return coordinates;
  const { scales } = ruler.axes;
  const old = scales.get(ruler);
  if (!(scale instanceof CategoricalArray && old instanceof CategoricalArray)) {
    scales.set(ruler, old ?? scale);
    return coordinates;
  }
  const merged = scale
    .withPlanes([Matrix.row(coordinates)])
    .withCategories([...new Set([...old.categories, ...scale.categories])]);
  scales.set(ruler, merged);
  return merged.ranks;
}

/** Adds a plot. If `colored` names a property that nothing sets, it takes the axes' next colour. */
export function addPlot(
  caller: string,
  axes: Axes,
  kind: PlotKind,
  settings: Settings,
  options: readonly Value[] = [],
  colored?: "Color" | "FaceColor" | "BoxFaceColor" | "CData",
): Graphic {
  const [x, y] = settings.Horizontal === true ? [axes.rulers[1], axes.rulers[0]] : axes.rulers;
  const placed = { ...settings, XData: adoptScale(x, settings.XData), YData: adoptScale(y, settings.YData) };
  const plot = applyOptions(caller, axes.add(new Graphic(kind, axes)).put(placed), options);
  return colored && !plot.isSet(colored) ? plot.put({ [colored]: axes.nextColor() }) : plot;
}
