/** Lines that MATLAB draws bit by bit. A figure shows how they end. */

import { horzcat } from "../../language/operators/concatenate.ts";
import type { Value } from "../../language/values/value.ts";
import type { Graphic } from "../model/graphic.ts";
import { LINE } from "../model/plots.ts";
import { toRow } from "../model/readers.ts";
import { addPlot } from "./add-plot.ts";
import { takeData } from "./options.ts";
import { plot } from "./plot.ts";
import { takeAxes, toGraphics } from "./targets.ts";

/**
 * Adds a line that `addpoints` extends: `animatedline(x, y)`, or without points, then properties.
 * @command
 */
export function animatedline(...args: Value[]): Graphic {
  const axes = takeAxes("animatedline", args);
  const points = takeData("animatedline", args, 0, 3);
  const curve = addPlot("animatedline", axes, LINE, { XData: [], YData: [], Color: "k" }, args);
  if (points.length > 0) addpoints(curve, points[0], points[1], points[2]);
  return curve;
}

/** Appends points to an `animatedline`. */
export function addpoints(curve: Value, x: Value, y: Value, z?: Value): void {
  const [target] = toGraphics(curve, "addpoints: the line");
  for (const [name, values] of [
    ["XData", x],
    ["YData", y],
    ["ZData", z],
  ] as const) {
    if (values !== undefined)
      target.put({ [name]: horzcat(target.prop(name), toRow(values, "addpoints: each coordinate")) });
  }
}

/** Draws the whole path of `comet(y)` or `comet(x, y)`. */
export function comet(x: Value, y?: Value, _tailLength?: Value): void {
  plot(...(y === undefined ? [x] : [x, y]));
}
