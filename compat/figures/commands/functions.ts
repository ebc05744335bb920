/** Plots of a function handle. */

import { call } from "../../language/call.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { LINE } from "../model/plots.ts";
import { toLimits, toNumeric, toRow } from "../model/readers.ts";
import { addPlot, begin } from "./add-plot.ts";
import { lineStyle, takeStyle } from "./options.ts";
import { contour, mesh, surf } from "./surfaces.ts";
import { takeAxes } from "./targets.ts";

const CURVE_POINTS: number = 1001;
const MARKED_POINTS: number = 41;
const SURFACE_POINTS: number = 35;
const IMPLICIT_POINTS: number = 251;

function takeFunction(caller: string, args: Value[]): FunctionHandle {
  const f = args.shift();
  if (typeof f === "function") return f;
  throw mismatch(`${caller}: the function`, "a handle such as @(x) x.^2", f);
}

/** Removes and gives leading limits for x and y, or else gives ±`reach` for both. */
function takeDomain(caller: string, args: Value[], reach: number): Float64Array[] {
  const subject = `${caller}: the interval`;
  const { data } = toRow(
    args.length > 0 && !isText(args[0]) ? args.splice(0, 1)[0] : [-reach, reach],
    subject,
  );
  return [data.subarray(0, 2), data.subarray(-2)].map((ends) => toLimits(ends, subject).data);
}

function spaced([low, high]: Float64Array, count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, k) => low + (k / (count - 1)) * (high - low));
}

/**
 * A function's values, point by point, as it may not have been written for arrays. There is a list of them for
 * each number that it gives.
 */
function evaluate(caller: string, f: FunctionHandle, ...inputs: Float64Array[]): Float64Array[] {
  const subject = `${caller}: the function's result`;
  const results = Array.from(
    inputs[0],
    (_, k) => toNumeric(call(f, ...inputs.map((values) => values[k])), subject).data,
  );
  if (results[0].length === 0) throw mismatch(subject, "a number", []);
  return Array.from(results[0], (_, j) => Float64Array.from(results, (result) => result[j]));
}

function plotFunction(caller: string, args: Value[], reach: number): Graphic[] {
  const axes = takeAxes(caller, args);
  const f = takeFunction(caller, args);
  const g = typeof args[0] === "function" ? takeFunction(caller, args) : undefined;
  const t = spaced(takeDomain(caller, args, reach)[0], CURVE_POINTS);
  const [XData] = g ? evaluate(caller, f, t) : [t];
  const curves = evaluate(caller, g ?? f, t);
  const MarkerIndices = spaced(Float64Array.of(1, CURVE_POINTS), MARKED_POINTS).map(Math.round);
  const style = { MarkerIndices, ...lineStyle(takeStyle(args)) };
  begin(axes, g ? { Box: "on" } : { Box: "on", XLimitMethod: "tight" });
  return curves.map((YData) => addPlot(caller, axes, LINE, { XData, YData, ...style }, args, "Color"));
}

/**
 * Draws a function over an interval, [-5 5] by default: `fplot(f, [a b], style)`, or the curve `fplot(fx, fy, [a b])`.
 * @command
 * @formula
 */
export function fplot(...args: Value[]): Handles {
  return handleColumn(plotFunction("fplot", args, 5));
}

/**
 * Like `fplot`, over [-2π 2π] by default, with the function as the title. One of two variables is drawn where it is 0.
 * @command
 * @formula
 */
export function ezplot(...args: Value[]): Graphic {
  const source = args.find((arg): arg is FunctionHandle => typeof arg === "function")?.source ?? "";
  const zeroLevel = (axes: Value, x: Value, y: Value, z: Value, ...style: Value[]): Graphic =>
    contour.outputs(2, axes, x, y, z, [0, 0], ...style)[1];
  const [plot] = /^@\(\w+,\s*\w+\)/.test(source)
    ? [plotSurface("ezplot", zeroLevel, args, 2 * Math.PI, IMPLICIT_POINTS)]
    : plotFunction("ezplot", args, 2 * Math.PI);
  plot.axes.part("title").put({ String: source.replace(/^@(\(.*?\))?|\.(?=[*/^])/g, "") });
  plot.axes.rulers[0].part("label").put({ String: "x" });
  return plot;
}

function plotSurface(
  caller: string,
  draw: (...args: Value[]) => Graphic,
  args: Value[],
  reach: number = 5,
  n: number = SURFACE_POINTS,
): Graphic {
  const axes = takeAxes(caller, args);
  const f = takeFunction(caller, args);
  const [x, y] = takeDomain(caller, args, reach).map((ends) => spaced(ends, n));
  const grid = new Float64Array(n * n);
  const [z] = evaluate(
    caller,
    f,
    grid.map((_, k) => x[Math.floor(k / n)]),
    grid.map((_, k) => y[k % n]),
  );
  return draw(axes, x, y, new Matrix(n, n, z), ...args);
}

/**
 * Draws the surface z = f(x, y) over `[a b]` or `[xmin xmax ymin ymax]`; [-5 5] by default.
 * @command
 * @formula
 */
export function fsurf(...args: Value[]): Graphic {
  return plotSurface("fsurf", surf, args);
}

/**
 * Like `fsurf`, as a mesh.
 * @command
 * @formula
 */
export function fmesh(...args: Value[]): Graphic {
  return plotSurface("fmesh", mesh, args);
}

/**
 * Like `fsurf`, over [-2π 2π] by default.
 * @command
 * @formula
 */
export function ezsurf(...args: Value[]): Graphic {
  return plotSurface("ezsurf", surf, args, 2 * Math.PI);
}

/**
 * Like `fmesh`, over [-2π 2π] by default.
 * @command
 * @formula
 */
export function ezmesh(...args: Value[]): Graphic {
  return plotSurface("ezmesh", mesh, args, 2 * Math.PI);
}

/**
 * Like `fsurf`, as contours.
 * @command
 * @formula
 */
export function fcontour(...args: Value[]): Graphic {
  return plotSurface("fcontour", (...data) => contour.outputs(2, ...data)[1], args);
}
