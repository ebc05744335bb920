/** Piecewise polynomials, held in MATLAB's `pp` struct. */

import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { normalSize } from "../../../language/values/size.ts";
import { isStruct, type Struct } from "../../../language/values/struct.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isvector } from "../../arrays/size.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { toPlanar, toVector } from "../shapes.ts";
import { pieceAt, toKnots } from "./curves.ts";
import { akimaSlopes, intervalsOf, shapePreservingSlopes, splineSlopes } from "./slopes.ts";

/** A piecewise polynomial with `dim` values (by default 1). `coefs` has a row for each value of each piece. */
export function mkpp(breaks: Value, coefs: Value, dim: Value = 1): Struct {
  const sites = toVector(breaks, "mkpp: the breaks");
  const terms = toMatrix(coefs, "mkpp: the coefficients");
  const values = toInteger(dim, "mkpp: dim", 1);
  const pieces = sites.count - 1;
  const order = terms.count / (pieces * values);
  if (!(Number.isInteger(order) && order > 0))
    throw mismatch("mkpp: the coefficients", `${pieces * values} rows long`, coefs);
  return {
    form: "pp",
    breaks: Matrix.row(sites.data),
    coefs: terms.copy([pieces * values, order]),
    pieces,
    order,
    dim: values,
  };
}

/**
 * The values at `xq` of a piecewise polynomial from `spline`, `pchip` or `mkpp`.
 * @gives same class
 */
export function ppval(pp: Value, xq: Value): Numeric {
  if (!isStruct(pp)) throw mismatch("ppval: pp", "a struct from spline, pchip or mkpp", pp);
  const breaks = toVector(pp.breaks, "ppval: pp.breaks").data;
  const { data: terms, rows } = toMatrix(pp.coefs, "ppval: pp.coefs");
  const dim = toInteger(pp.dim, "ppval: pp.dim", 1);
  if (rows !== dim * (breaks.length - 1))
    throw mismatch("ppval: pp.coefs", "a row for each value of each piece", pp.coefs);
  const queries = toMatrix(xq, "ppval: xq");
  const result = Matrix.of(
    dim === 1 ? queries.size : normalSize([dim, ...(isvector(queries) ? [queries.count] : queries.size)]),
  );
  for (let i = 0; i < result.count; i++) {
    const q = queries.data[Math.floor(i / dim)];
    const piece = pieceAt(breaks, q);
    let value = 0;
    for (let at = piece * dim + (i % dim); at < terms.length; at += rows)
      value = value * (q - breaks[piece]) + terms[at];
    result.data[i] = value;
  }
  return simplifyNumeric(result);
}

function cubicThrough(
  name: "spline" | "pchip" | "makima",
  x: Value,
  y: Value,
  xq: Value | undefined,
): Struct | Numeric {
  const knots = toKnots(toVector(x, `${name}: x`).data, `${name}: x`);
  const values = toPlanar(y, `${name}: y`);
  const axis = axisOf(values, isvector(values) ? 0 : 1, 1);
  const clamped = name === "spline" && axis.length === knots.x.length + 2;
  if (!clamped && axis.length !== knots.x.length)
    throw mismatch(`${name}: y`, `${knots.x.length} values or columns long, as x is`, y);
  if (values.data.includes(NaN)) throw mismatch(`${name}: y`, "free of NaN (interp1 skips it)", y);
  const pieces = knots.x.length - 1;
  const coefs = mapLanes(axis, 4 * pieces, (lane, terms) => {
    const heights = knots.x.map((_, k) => lane[knots.order[k] + (clamped ? 1 : 0)]);
    const ends = clamped ? ([lane[0], lane[lane.length - 1]] as const) : undefined;
    const slopes = { spline: splineSlopes, pchip: shapePreservingSlopes, makima: akimaSlopes }[name](
      knots.x,
      heights,
      ends,
    );
    const [h, secants] = intervalsOf(knots.x, heights);
    for (let k = 0; k < pieces; k++) {
      terms[k] = (slopes[k] + slopes[k + 1] - 2 * secants[k]) / h[k] ** 2;
      terms[k + pieces] = (3 * secants[k] - 2 * slopes[k] - slopes[k + 1]) / h[k];
      terms[k + 2 * pieces] = slopes[k];
      terms[k + 3 * pieces] = heights[k];
    }
  });
  const pp = mkpp(knots.x, coefs, axis.inner);
  return xq === undefined ? pp : ppval(pp, xq);
}

/**
 * The not-a-knot cubic spline through `y` (or each of its rows) at `xq`; without `xq`, a struct for `ppval`.
 * If `y` has two more values than `x`, its first and last are the end slopes.
 * @gives same class
 */
export function spline(x: Value, y: Value): Struct;
export function spline(x: Value, y: Value, xq: Value): Numeric;
export function spline(x: Value, y: Value, xq?: Value): Struct | Numeric {
  return cubicThrough("spline", x, y, xq);
}

/**
 * The shape-preserving cubic through `y` (or each of its rows) at `xq`; without `xq`, a struct for `ppval`.
 * @gives same class
 */
export function pchip(x: Value, y: Value): Struct;
export function pchip(x: Value, y: Value, xq: Value): Numeric;
export function pchip(x: Value, y: Value, xq?: Value): Struct | Numeric {
  return cubicThrough("pchip", x, y, xq);
}

/**
 * The modified Akima cubic, in the forms of `pchip`. It overshoots less than a spline, and flattens less than `pchip`.
 * @gives same class
 */
export function makima(x: Value, y: Value): Struct;
export function makima(x: Value, y: Value, xq: Value): Numeric;
export function makima(x: Value, y: Value, xq?: Value): Struct | Numeric {
  return cubicThrough("makima", x, y, xq);
}
