/**
 * The nearest point that meets linear constraints, by the dual method of Goldfarb and Idnani (1983). Any strictly convex
 * quadratic programme takes this form in the coordinates that make its Hessian the identity.
 */

import { dotOf, moveAlong } from "./vectors.ts";

/** normal·x ≤ limit, or normal·x = limit. */
export interface Plane {
  readonly normal: Float64Array;
  readonly limit: number;
  readonly isEquality: boolean;
}

/** A plane that the point is held on. */
interface Active {
  readonly plane: number;
  /** −1 if the point came to an equality from below. */
  readonly side: number;
  multiplier: number;
  /** Its column of the QR factors of the active normals. */
  q: Float64Array;
  r: Float64Array;
}

const ROUNDING: number = 1e-11;

/** Splits a normal into its coordinates along the active planes' basis, and the rest. Two passes keep that orthogonal. */
function split(
  normal: Float64Array,
  side: number,
  active: readonly Active[],
): [along: Float64Array, rest: Float64Array] {
  const rest = normal.map((entry) => side * entry);
  const along = new Float64Array(active.length + 1);
  for (let pass = 0; pass < 2; pass++) {
    for (const [k, { q }] of active.entries()) {
      const part = dotOf(q, rest);
      along[k] += part;
      moveAlong(rest, -part, q);
    }
  }
  along[active.length] = Math.sqrt(dotOf(rest, rest));
  return [along, rest];
}

function activate(
  planes: readonly Plane[],
  active: Active[],
  { plane, side, multiplier }: Omit<Active, "q" | "r">,
): void {
  const [r, rest] = split(planes[plane].normal, side, active);
  active.push({ plane, side, multiplier, r, q: rest.map((entry) => entry / r[r.length - 1]) });
}

/** Removes an active plane. Rotating pairs of the basis makes the factor triangular again. */
function release(active: Active[], leaving: number): void {
  let [{ q: spare }] = active.splice(leaving, 1);
  for (let k = leaving; k < active.length; k++) {
    const { q, r } = active[k];
    const length = Math.hypot(r[k], r[k + 1]);
    const [cos, sin] = [r[k] / length, r[k + 1] / length];
    for (let j = k; j < active.length; j++) {
      const later = active[j].r;
      [later[k], later[k + 1]] = [cos * later[k] + sin * later[k + 1], cos * later[k + 1] - sin * later[k]];
    }
    for (let i = 0; i < q.length; i++) {
      const kept = cos * spare[i] + sin * q[i];
      q[i] = cos * q[i] - sin * spare[i];
      spare[i] = kept;
    }
    [active[k].q, spare] = [spare, q];
  }
}

/** The point nearest to `start`, and the multiplier of each plane; or `undefined` if no point meets them all. */
export function nearestPoint(
  start: Float64Array,
  planes: readonly Plane[],
): { point: Float64Array; multipliers: Float64Array } | undefined {
  const point = start.slice();
  const lengths = planes.map(({ normal }) => Math.sqrt(dotOf(normal, normal)));
  const excessOf = (k: number): number => dotOf(planes[k].normal, point) - planes[k].limit;
  const scale = Math.sqrt(dotOf(start, start));
  const active: Active[] = [];

  for (let round = 0; round < 10 * (planes.length + 1); round++) {
    // The plane that the point is furthest beyond enters next.
    let [plane, furthest] = [-1, 0];
    const size = Math.sqrt(dotOf(point, point)) + 1e-3 * scale;
    const held = new Set(active.map((entry) => entry.plane));
    for (const [k, { isEquality, limit }] of planes.entries()) {
      if (held.has(k)) continue;
      const excess = isEquality ? Math.abs(excessOf(k)) : excessOf(k);
      if (excess > ROUNDING * (lengths[k] * size + Math.abs(limit)) && excess / lengths[k] > furthest)
        [plane, furthest] = [k, excess / lengths[k]];
    }
    if (plane < 0) {
      const multipliers = new Float64Array(planes.length);
      for (const entry of active) multipliers[entry.plane] = entry.side * entry.multiplier;
      return { point, multipliers };
    }

    // Move towards it along the active planes, and let go of each whose multiplier reaches 0 on the way.
    const side = Math.sign(excessOf(plane));
    for (let multiplier = 0; ; ) {
      const [rates, direction] = split(planes[plane].normal, side, active);
      const free = rates[active.length];
      let step = free > ROUNDING * lengths[plane] ? (side * excessOf(plane)) / free ** 2 : Infinity;
      let leaving = -1;
      for (let k = active.length - 1; k >= 0; k--) {
        rates[k] /= active[k].r[k];
        for (let i = 0; i < k; i++) rates[i] -= rates[k] * active[k].r[i];
        if (rates[k] > 0 && !planes[active[k].plane].isEquality && active[k].multiplier / rates[k] < step)
          [step, leaving] = [active[k].multiplier / rates[k], k];
      }
      if (!(step < Infinity)) return undefined;
      moveAlong(point, -step, direction);
      multiplier += step;
      for (const [k, entry] of active.entries()) entry.multiplier -= step * rates[k];
      if (leaving < 0) {
        activate(planes, active, { plane, side, multiplier });
        break;
      }
      release(active, leaving);
    }
  }
  return undefined;
}
