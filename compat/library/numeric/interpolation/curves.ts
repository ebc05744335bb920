/** Curves through points whose sites increase. Beyond the ends they continue the outermost piece. */

import { mismatch } from "../../../language/values/convert.ts";
import { edgesUpTo } from "../summaries/bins.ts";
import type { SlopeRule } from "./slopes.ts";
import { akimaSlopes, parabolicSlopes, shapePreservingSlopes, splineSlopes } from "./slopes.ts";

export type Curve = "linear" | "nearest" | "previous" | "next" | "spline" | "pchip" | "makima" | "cubic";

/** The curves that suit any spacing of the sites. */
export const CURVES: readonly Curve[] = [
  "linear",
  "nearest",
  "previous",
  "next",
  "spline",
  "pchip",
  "makima",
];

/** The piecewise cubics. On evenly spaced sites, parabolic slopes give Keys' cubic convolution. */
export const SLOPE_RULES: Readonly<Partial<Record<Curve, SlopeRule>>> = {
  spline: splineSlopes,
  pchip: shapePreservingSlopes,
  makima: akimaSlopes,
  cubic: parabolicSlopes,
};

/** Sites in increasing order, and the position from 0 that each had. */
export interface Knots {
  readonly x: Float64Array;
  readonly order: Int32Array;
}

export function toKnots(sites: Float64Array, subject: string): Knots {
  if (sites.length < 2) throw mismatch(subject, "at least two points", sites);
  const order = new Int32Array(sites.length).map((_, k) => k);
  if (sites.some((site, k) => site < sites[k - 1])) order.sort((i, j) => sites[i] - sites[j]);
  const x = sites.map((_, k) => sites[order[k]]);
  const flaw = x.find((site, k) => !Number.isFinite(site) || site === x[k - 1]);
  if (flaw !== undefined) throw mismatch(`${subject}: every point`, "finite and unlike the others", flaw);
  return { x, order };
}

/** The piece, from 0, that holds `q` or is nearest to it. */
export function pieceAt(x: Float64Array, q: number): number {
  return Math.max(0, Math.min(x.length - 2, edgesUpTo(x, q) - 1));
}

/** The value a fraction `t` of the way from `a` to `b`. At either end the other has no part, even if it is NaN. */
export function blend(a: number, b: number, t: number): number {
  return t === 0 ? a : t === 1 ? b : (1 - t) * a + t * b;
}

/** The cubic from `a` to `b` at the fraction `t`, given its slopes there multiplied by the width. */
export function hermite(a: number, b: number, slopeA: number, slopeB: number, t: number): number {
  const rise = b - a;
  return t === 1
    ? b
    : a + t * (slopeA + t * (3 * rise - 2 * slopeA - slopeB + t * (slopeA + slopeB - 2 * rise)));
}

function stepValue(curve: Curve, a: number, b: number, t: number): number {
  if (curve === "nearest") return t < 0.5 ? a : t >= 0.5 ? b : NaN;
  if (curve === "previous") return t >= 1 ? b : t >= 0 ? a : NaN;
  return t <= 0 ? a : t <= 1 ? b : NaN;
}

export function sampleCurve(
  curve: Curve,
  x: Float64Array,
  y: Float64Array,
  queries: Float64Array,
): Float64Array {
  const slopes = SLOPE_RULES[curve]?.(x, y);
  const results = new Float64Array(queries.length);
  for (let i = 0; i < queries.length; i++) {
    const k = pieceAt(x, queries[i]);
    const width = x[k + 1] - x[k];
    const t = (queries[i] - x[k]) / width;
    if (slopes) results[i] = hermite(y[k], y[k + 1], width * slopes[k], width * slopes[k + 1], t);
    else results[i] = curve === "linear" ? blend(y[k], y[k + 1], t) : stepValue(curve, y[k], y[k + 1], t);
  }
  return results;
}
