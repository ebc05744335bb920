/** Lines as lists of points, in which NaN lifts the pen. */
import type { Points } from "../geometry/mark.ts";
import { Trace } from "../geometry/trace.ts";
import { round } from "./drawing.ts";
import { EDGE_SLACK, isInCube, isInDisc } from "./projection.ts";

/** How far along a segment it enters and leaves the disc on the cube's floor. Both are NaN if it misses. */
function crossDisc(x: number, y: number, dx: number, dy: number): number[] {
  const [square, middle] = [dx * dx + dy * dy, (0.5 - x) * dx + (0.5 - y) * dy];
  const root = Math.sqrt(middle ** 2 - square * ((x - 0.5) ** 2 + (y - 0.5) ** 2 - (0.5 + EDGE_SLACK) ** 2));
  return [(middle - root) / square, (middle + root) / square];
}

/** The parts of a polyline that are inside the unit cube, by Liang and Barsky's method, or inside its disc. */
export function clipToCube({ x, y, z }: Points, isDisc: boolean): Points {
  const trace = new Trace();
  const coordinates = [x, y, z];
  const addBetween = (i: number, t: number): void =>
    trace.add(
      x[i - 1] + t * (x[i] - x[i - 1]),
      y[i - 1] + t * (y[i] - y[i - 1]),
      z[i - 1] + t * (z[i] - z[i - 1]),
    );
  for (let i = 1; i < x.length; i++) {
    if (trace.isDown && (isDisc ? isInDisc(x[i], y[i]) : isInCube(x[i], y[i], z[i]))) {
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
    if (isDisc) {
      const [into, out] = crossDisc(x[i - 1], y[i - 1], x[i] - x[i - 1], y[i] - y[i - 1]);
      [enter, leave] = [Math.max(enter, into), Math.min(leave, out)];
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
