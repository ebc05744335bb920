import { colon } from "../../../language/operators/colon.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, simplifyNumeric, toMatrix, toNumber, toText } from "../../../language/values/convert.ts";
import { classOf, countOf, isText } from "../../../language/values/inspect.ts";
import { normalSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";
import { RankedArray } from "../../arrays/ranked-array.ts";
import { isvector } from "../../arrays/size.ts";
import { iscategorical } from "../../categorical/categories.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";
import { toVector } from "../shapes.ts";
import { CURVES, type Curve, SLOPE_RULES, sampleCurve, toKnots } from "./curves.ts";
import { isEven } from "./slopes.ts";

/** The curve through the points that are not NaN, if it is one on which a NaN would spread. */
function sampleKnown(curve: Curve, x: Float64Array, y: Float64Array, queries: Float64Array): Float64Array {
  if (!SLOPE_RULES[curve] || curve === "cubic" || !y.includes(NaN)) return sampleCurve(curve, x, y, queries);
  const known = (_: number, k: number): boolean => !Number.isNaN(y[k]);
  return sampleCurve(
    curve,
    toKnots(x.filter(known), "interp1: v without its NaNs").x,
    y.filter(known),
    queries,
  );
}

function convolutionOn(x: Float64Array): Curve {
  if (isEven(x)) return "cubic";
  warn(
    "interp1: 'cubic' needs evenly spaced points, so 'spline' is used.",
    "MATLAB:griddedInterpolant:CubicUniformOnlyWarnId",
  );
  return "spline";
}

/**
 * `interp1(x, v, xq, method, outside)`: the values at `xq` of a curve through `v`, or through each of its columns.
 * `x` is `1:n` if left out. The method is `'linear'` (the default), `'nearest'`, `'previous'`, `'next'`, `'spline'`,
 * `'pchip'`, `'makima'` or `'cubic'` (cubic convolution, as from R2020b). `outside` is a number or `'extrap'`; by default
 * only `'spline'`, `'pchip'` and `'makima'` extrapolate.
 * @gives same class
 */
export function interp1(first: Value, second: Value, ...rest: Value[]): Numeric {
  const [x, v, xq, method = "", outside, extra] =
    rest.length === 0 || isText(rest[0]) ? [undefined, first, second, ...rest] : [first, second, ...rest];
  if (extra !== undefined) throw mismatch("interp1: the argument after the value outside", "left out", extra);
  if (
    x instanceof RankedArray &&
    xq instanceof RankedArray &&
    classOf(x) === classOf(xq) &&
    !iscategorical(x)
  )
    return interp1(x.ranks, v, xq.ranks, ...rest.slice(1));
  const values = toFloats(v, "interp1: v");
  const queries = toMatrix(xq, "interp1: xq");
  const axis = axisOf(values, 0, isvector(values) ? 1 : 0);
  const sites = toVector(x ?? colon(1, axis.length), "interp1: x");
  if (sites.count !== axis.length)
    throw mismatch("interp1: v", `${sites.count} values or rows long, as x is`, v);
  const knots = toKnots(sites.data, "interp1: x");
  const choice =
    countOf(method) === 0
      ? "linear"
      : toChoice(toText(method, "interp1: the method").replace(/^\*/, ""), "interp1: the method", [
          ...CURVES,
          "cubic",
          "v5cubic",
        ]);
  const isConvolution = choice === "cubic" || choice === "v5cubic";
  const curve = isConvolution ? convolutionOn(knots.x) : choice;
  const extrapolates =
    outside === undefined
      ? !isConvolution && curve in SLOPE_RULES
      : isText(outside) && toChoice(outside, "interp1: the value outside", ["extrap"]) === "extrap";
  const fill = extrapolates ? NaN : toNumber(outside ?? NaN, "interp1: the value outside");

  const [low, high] = [knots.x[0], knots.x[axis.length - 1]];
  const points = queries.data;
  const data = mapLanes(axis, points.length, (lane, results) => {
    results.set(
      sampleKnown(
        curve,
        knots.x,
        lane.map((_, k) => lane[knots.order[k]]),
        points,
      ),
    );
    if (!extrapolates)
      for (let i = 0; i < points.length; i++) if (points[i] < low || points[i] > high) results[i] = fill;
  });
  const leading = isvector(queries) ? [queries.count] : queries.size;
  const size = isvector(values) ? queries.size : normalSize([...leading, ...values.size.slice(1)]);
  return simplifyNumeric(resultOf(size, data, floatClass(sites, values, queries)));
}
