/** Lines as lists of points, in which NaN lifts the pen. */
import type { Points } from "../geometry/mark.ts";
import { Trace } from "../geometry/trace.ts";
import { round } from "./canvas.ts";
import { EDGE_SLACK, isInCube } from "./projection.ts";

/** The parts of a polyline that are inside the unit cube, by Liang and Barsky's method. */
export function clipToCube({ x, y, z }: Points): Points {
  const trace = new Trace();
  const coordinates = [x, y, z];
  const addBetween = (i: number, t: number): void =>
    trace.add(
      x[i - 1] + t * (x[i] - x[i - 1]),
      y[i - 1] + t * (y[i] - y[i - 1]),
      z[i - 1] + t * (z[i] - z[i - 1]),
    );
  for (let i = 1; i < x.length; i++) {
    if (trace.isDown && isInCube(x[i], y[i], z[i])) {
      trace.add(x[i], y[i], z[i]);
      continue;
    }
    let enter = 0;
    let leave = 1;
    for (let d = 0; d < 3; d++) {
      const from = coordinates[d][i - 1];
      const step = coordinates[d][i] - from;
      const low = (-EDGE_SLACK - from) / step;
      const high = (1 + EDGE_SLACK - from) / step;
      enter = Math.max(enter, Number.isFinite(step) ? Math.min(low, high) : NaN);
      leave = Math.min(leave, Math.max(low, high));
    }
    if (enter <= leave) {
      if (!trace.isDown) addBetween(i, enter);
      addBetween(i, leave);
    }
    if (!(enter <= leave && leave === 1)) trace.lift();
  }
  return trace.points;
}

/** The `d` of a path through pixels. `end` follows each piece: `"Z"` closes it. */
export function pathData({ x, y }: Points, end: string = ""): string {
  let path = "";
  let isDown = false;
  for (let i = 0; i <= x.length; i++) {
    const isPoint = Number.isFinite(x[i] + y[i]);
    if (isPoint) path += `${isDown ? "L" : "M"}${round(x[i])} ${round(y[i])}`;
    else if (isDown) path += end;
    isDown = isPoint;
  }
  return path;
}
