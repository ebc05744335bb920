import { broadcast, loopOf } from "../../../language/operators/broadcast.ts";
import { colon } from "../../../language/operators/colon.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { toChoice } from "../../../language/options.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
} from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { sameSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isvector } from "../../arrays/size.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { likeFloats } from "../result-class.ts";
import { toPlanar } from "../shapes.ts";
import { blend, hermite, type Knots, pieceAt, toKnots } from "./curves.ts";
import { isEven, parabolicSlopes, type SlopeRule, splineSlopes } from "./slopes.ts";

/** The value in the cell whose first corner is row `i` and column `j`, at fractions `s` down and `t` across. */
type Patch = (i: number, j: number, s: number, t: number) => number;

/** The coordinates along one dimension, from a vector or from a full grid of `meshgrid`. */
function toGridLine(grid: Value | undefined, v: Matrix, dimension: 0 | 1): Knots {
  const subject = `interp2: ${dimension === 0 ? "Y" : "X"}`;
  const length = v.size[dimension];
  const sites = toMatrix(grid ?? colon(1, length), subject);
  if (isvector(sites) && sites.count === length) return toKnots(sites.data, subject);
  const line = Float64Array.from({ length }, (_, k) => sites.data[dimension === 0 ? k : k * v.rows]);
  const position = (at: number): number => (dimension === 0 ? at % v.rows : Math.floor(at / v.rows));
  if (sameSize(sites.size, v.size) && sites.data.every((site, at) => site === line[position(at)]))
    return toKnots(line, subject);
  throw mismatch(subject, `a vector of ${length} points or a grid from meshgrid of the size of V`, grid);
}

function bicubic(rule: SlopeRule, x: Float64Array, y: Float64Array, v: Matrix): Patch {
  const slopes = (values: Matrix, dimension: 0 | 1): Matrix => {
    const sites = dimension === 0 ? y : x;
    return Matrix.of(
      v.size,
      mapLanes(axisOf(values, dimension), sites.length, (lane, out) => out.set(rule(sites, lane))),
    );
  };
  const [down, across] = [slopes(v, 0), slopes(v, 1)];
  const twist = slopes(across, 0);
  return (i, j, s, t) => {
    const [height, width] = [y[i + 1] - y[i], x[j + 1] - x[j]];
    const edge = ({ data }: Matrix, slope: Matrix, column: number): number => {
      const at = i + column * v.rows;
      return hermite(data[at], data[at + 1], height * slope.data[at], height * slope.data[at + 1], s);
    };
    return hermite(
      edge(v, down, j),
      edge(v, down, j + 1),
      width * edge(across, twist, j),
      width * edge(across, twist, j + 1),
      t,
    );
  };
}

function patchOf(method: string, x: Float64Array, y: Float64Array, v: Matrix): Patch {
  const { data, rows } = v;
  if (method === "nearest")
    return (i, j, s, t) => data[i + Math.round(s) + (j + Math.round(t)) * rows] ?? NaN;
  // On an even grid, parabolic slopes give Keys' cubic convolution. Elsewhere MATLAB takes the spline too.
  if (method !== "linear")
    return bicubic(method === "cubic" && isEven(x) && isEven(y) ? parabolicSlopes : splineSlopes, x, y, v);
  return (i, j, s, t) => {
    const at = i + j * rows;
    return blend(blend(data[at], data[at + 1], s), blend(data[at + rows], data[at + rows + 1], s), t);
  };
}

/** The arguments before the method in their full form: X, Y, V, Xq and Yq. */
function fullForm(args: readonly Value[]): readonly (Value | undefined)[] {
  if (args.length === 5) return args;
  if (args.length === 3) return [undefined, undefined, ...args];
  if (args.length > 2)
    throw mismatch("interp2: the number of arguments before the method", "1, 2, 3 or 5", args.length);
  const { rows, columns } = toPlanar(args[0], "interp2: V");
  const step = 2 ** -toInteger(args[1] ?? 1, "interp2: k", 0);
  return [undefined, undefined, args[0], colon(1, step, columns), transpose(colon(1, step, rows))];
}

/**
 * `interp2(X, Y, V, Xq, Yq, method, outside)`: values between the points of a grid, which is `1:n` and `1:m` if `X`
 * and `Y` are left out. `interp2(V, k)` halves the cells `k` times. The method is `'linear'` (the default),
 * `'nearest'`, `'cubic'` or `'spline'`. Outside the grid the result is NaN by default, but a spline extrapolates.
 * @gives same class
 */
export function interp2(...args: Value[]): Numeric {
  const named = args.findIndex(isText);
  const [name = "linear", outside, extra] = named < 0 ? [] : args.splice(named);
  if (extra !== undefined) throw mismatch("interp2: the argument after the value outside", "left out", extra);
  const method = toChoice(name, "interp2: the method", [
    "linear",
    "bilinear",
    "nearest",
    "cubic",
    "bicubic",
    "spline",
  ]).replace(/^bi/, "");
  const [gridX, gridY, values, xq, yq] = fullForm(args);
  const v = toPlanar(values, "interp2: V");
  const [down, across] = [toGridLine(gridY, v, 0), toGridLine(gridX, v, 1)];
  const sorted = v.pick(
    v.data.map((_, at) => down.order[at % v.rows] + across.order[Math.floor(at / v.rows)] * v.rows),
    v.size,
  );
  const [x, y] = [across.x, down.x];
  const patch = patchOf(method, x, y, sorted);
  const fill =
    method === "spline" && outside === undefined
      ? undefined
      : toNumber(outside ?? NaN, "interp2: the value outside");
  const valueAt = (p: number, q: number): number => {
    if (fill !== undefined && (p < x[0] || p > x[x.length - 1] || q < y[0] || q > y[y.length - 1]))
      return fill;
    const i = pieceAt(y, q);
    const j = pieceAt(x, p);
    return patch(i, j, (q - y[i]) / (y[i + 1] - y[i]), (p - x[j]) / (x[j + 1] - x[j]));
  };
  let [p, q] = [toMatrix(xq, "interp2: Xq"), toMatrix(yq, "interp2: Yq")];
  // A row and a column stand for a grid, whose columns go with x.
  if (p.columns === 1 && q.rows === 1 && p.count > 1 && q.count > 1) [p, q] = [transpose(p), transpose(q)];
  return simplifyNumeric(likeFloats(broadcast("interp2", p, q, loopOf(valueAt)), v));
}
