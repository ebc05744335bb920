/** Plots in polar axes. Angles are in radians in the data, and in degrees on the ruler. */

import { MatlabError } from "../../language/errors.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { imag, real } from "../../library/numeric/elementwise/parts.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { POLAR_AXES } from "../model/kinds.ts";
import { LINE } from "../model/plots.ts";
import { addPlot } from "./add-plot.ts";
import { takeFigure } from "./axes.ts";
import { applyOptions, checkSpent, takeData } from "./options.ts";
import { takeLines } from "./plot.ts";
import { takeAxes } from "./targets.ts";

/** Makes way for a polar plot. Empty axes become polar even while `hold` is on. */
function beginPolar(caller: string, axes: Axes): void {
  const NextPlot = axes.prop("NextPlot");
  if (!axes.isHeld || (!axes.isPolar && axes.children.length === 0))
    axes.become(POLAR_AXES).put({ NextPlot });
  if (!axes.isPolar) throw new MatlabError(`${caller}: a polar plot cannot be added to axes of x and y.`);
}

function plotPolar(caller: string, args: Value[]): Handles {
  const axes = takeAxes(caller, args);
  const lines = takeLines(caller, args, 2);
  beginPolar(caller, axes);
  // Radii without angles are spread evenly from 0 to 2π.
  const evenly = (count: number): number[] =>
    Array.from({ length: count }, (_, k) => (2 * Math.PI * k) / Math.max(1, count - 1));
  const placed = lines.map((line) => ({ ...line, XData: line.XData ?? evenly(countOf(line.YData ?? [])) }));
  return handleColumn(placed.map((line) => addPlot(caller, axes, LINE, line, args, "Color")));
}

/**
 * Draws lines by angle, in radians, and radius: `polarplot(theta, rho, style, ...)` or `polarplot(rho)`.
 * @command
 */
export function polarplot(...args: Value[]): Handles {
  return plotPolar("polarplot", args);
}

/**
 * The older name of `polarplot`.
 * @command
 */
export function polar(...args: Value[]): Handles {
  return plotPolar("polar", args);
}

/**
 * Adds polar axes with the given properties, such as `'ThetaZeroLocation'` and `'ThetaDir'`.
 * @command
 */
export function polaraxes(...args: Value[]): Graphic {
  return applyOptions("polaraxes", takeFigure("polaraxes", args).addAxes().become(POLAR_AXES), args);
}

/** An arrow from the origin, as the complex factors of its tip. */
const ARROW: readonly (readonly [re: number, im: number])[] = [
  [0, 0],
  [1, 0],
  [0.8, 0.08],
  [1, 0],
  [0.8, -0.08],
];

/**
 * Draws arrows from the origin to the points `u, v`, or to complex numbers, in polar axes.
 * @command
 */
export function compass(...args: Value[]): Handles {
  const axes = takeAxes("compass", args);
  const [first, second] = takeData("compass", args, 1, 2);
  const [u, v] = (second === undefined ? [real(first), imag(first)] : [first, second]).map(
    (part) => toMatrix(part, "compass: each coordinate").data,
  );
  if (u.length !== v.length) throw mismatch("compass: v", `${u.length} numbers, as u is`, second);
  const style = args.splice(0, 1);
  checkSpent("compass", args);
  const arrows = Array.from(u).flatMap((x, k) => [
    ARROW.map(([re, im]) => Math.atan2(v[k], x) + Math.atan2(im, re)),
    ARROW.map(([re, im]) => Math.hypot(x, v[k]) * Math.hypot(re, im)),
    ...style,
  ]);
  return plotPolar("compass", [axes, ...arrows]);
}
