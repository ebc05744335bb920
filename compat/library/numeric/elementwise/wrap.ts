/** Angles brought into one turn. An angle that lies beyond it by whole turns goes to the nearer end. */

import { mod } from "./division.ts";
import { type Elementwise, unary } from "./unary.ts";

function wrapped(angle: number, least: number, turn: number): number {
  if (angle >= least && angle <= least + turn) return angle;
  const rest = mod(angle - least, turn);
  return least + (rest === 0 && angle > least ? turn : rest);
}

/** An angle in radians, from −π to π. */
export const wrapToPi: Elementwise = unary("wrapToPi", (x) => wrapped(x, -Math.PI, 2 * Math.PI));

/** An angle in radians, from 0 to 2π. */
export const wrapTo2Pi: Elementwise = unary("wrapTo2Pi", (x) => wrapped(x, 0, 2 * Math.PI));

/** An angle in degrees, from −180 to 180. */
export const wrapTo180: Elementwise = unary("wrapTo180", (x) => wrapped(x, -180, 360));

/** An angle in degrees, from 0 to 360. */
export const wrapTo360: Elementwise = unary("wrapTo360", (x) => wrapped(x, 0, 360));
