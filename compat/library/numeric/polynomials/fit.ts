import { indicesBelow, pickColumns, pickRows } from "../../../../src/dense.ts";
import { tabulateComplex, toComplex } from "../../../language/complex/complex-array.ts";
import { add, type Complex, multiply } from "../../../language/complex/scalar.ts";
import { minus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { type Multiple, multiple, type Outputs, withOutputs } from "../../../language/outputs.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
} from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../../language/values/struct.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";
import { isComplex } from "../../complex/lift.ts";
import { factorOf } from "../../linear/factors.ts";
import { mldivide, mtimes, rcond } from "../../linear/index.ts";
import { qr } from "../../linear/qr.ts";
import { lengthOf } from "../../linear/vectors.ts";
import { std } from "../reductions/spread.ts";
import { floatClass, likeFloats, resultOf, toFloats } from "../result-class.ts";
import { columnOf, toVector } from "../shapes.ts";

/** A row of falling powers, from `degree` to 0, for each element of `x`. */
export function powersOf(x: Float64Array, degree: number): Matrix {
  const powers = new Matrix(x.length, degree + 1);
  const data = powers.data.fill(1, degree * x.length);
  for (let top = (degree - 1) * x.length; top >= 0 && x.length > 0; top -= x.length) {
    for (let i = 0; i < x.length; i++) data[top + i] = data[top + x.length + i] * x[i];
  }
  return powers;
}

function warnIfUncertain(r: Matrix): void {
  if (r.rows < r.columns) {
    warn(
      "polyfit: the polynomial is not unique, because its degree is not below the number of points.",
      "MATLAB:polyfit:PolyNotUnique",
    );
  } else if (rcond(r) < 1e-10) {
    warn(
      "polyfit: the polynomial is badly conditioned. Lower the degree, or ask for three outputs to centre and scale x.",
      "MATLAB:polyfit:RepeatedPointsOrRescale",
    );
  }
}

type Fit = [p: Matrix, s?: Struct, mu?: Matrix];

/**
 * The least-squares polynomial of a degree, highest power first. In `[p, S, mu] = polyfit(x, y, n)`, `S` is for
 * `polyval`'s error estimates, and the polynomial is in `(x - mu(1)) / mu(2)`.
 * @gives same class
 */
export const polyfit: Multiple<[x: Value, y: Value, degree: Value], Fit> = multiple(
  "polyfit",
  (count: number, x: Value, y: Value, degree: Value): Fit => {
    const [sites, heights] = [toFloats(x, "polyfit: x"), toFloats(y, "polyfit: y")];
    if (sites.count !== heights.count) throw mismatch("polyfit: y", `${sites.count} numbers, as x is`, y);
    const n = toInteger(degree, "polyfit: the degree", 0);
    const [scale, centre] = count > 2 ? std.outputs(2, sites.data).map(Number) : [1, 0];
    const powers = powersOf(count > 2 ? scaledSites(sites, [centre, scale]).data : sites.data, n);
    const targets = Matrix.column(heights.data);
    // The triangular factor of [V y] holds R, and beside it Q'*y.
    const top = pickRows(qr(horzcat(powers, targets), "econ"), indicesBelow(Math.min(powers.rows, n + 1)));
    const r = factorOf(pickColumns(top, indicesBelow(n + 1)));
    warnIfUncertain(r);
    const solution = mldivide(r, factorOf(pickColumns(top, [n + 1])));
    const p = likeFloats(transpose(solution), sites, heights);
    if (count < 2) return [p];
    const normr = lengthOf(minus(targets, mtimes(powers, solution)).data, 0, targets.count);
    return [p, { R: r, df: Math.max(0, targets.count - n - 1), normr }, Matrix.column([centre, scale])];
  },
);

function scaledSites(x: Value, mu: Value | undefined): Matrix {
  const sites = toFloats(x, "polyval: x");
  if (mu === undefined) return sites;
  const { data, count } = toMatrix(mu, "polyval: mu");
  if (count !== 2) throw mismatch("polyval: mu", "the third output of polyfit", mu);
  return rdivide(minus(sites, data[0]), data[1]);
}

function evaluateComplex(p: Value, x: Value, mu: Value | undefined): Numeric {
  const polynomial = toComplex(p, "polyval: p");
  const { count } = toVector(polynomial.re, "polyval: p");
  const { re, im } = toComplex(x, "polyval: x");
  const sites = [
    scaledSites(re, mu),
    mu === undefined ? im : rdivide(im, toMatrix(mu, "polyval: mu").data[1]),
  ];
  return tabulateComplex(re.size, floatClass(polynomial.re, re), (i) => {
    const site = { re: sites[0].data[i], im: sites[1].data[i] };
    let value: Complex = { re: 0, im: 0 };
    for (let k = 0; k < count; k++) value = add(multiply(value, site), polynomial.at(k));
    return value;
  });
}

function evaluate(p: Value, x: Matrix, s?: Value, mu?: Value): Matrix;
function evaluate(p: Value, x: Value, s?: Value, mu?: Value): Numeric;
function evaluate(p: Value, x: Value, _s?: Value, mu?: Value): Numeric {
  if (isComplex(p) || isComplex(x)) return evaluateComplex(p, x, mu);
  const polynomial = toVector(p, "polyval: p");
  const sites = scaledSites(x, mu);
  const [coefficients, points] = [polynomial.data, sites.data];
  const y = new Float64Array(points.length);
  for (let i = 0; i < y.length && coefficients.length > 0; i++) {
    let value = coefficients[0];
    for (let k = 1; k < coefficients.length; k++) value = value * points[i] + coefficients[k];
    y[i] = value;
  }
  const result = resultOf(sites.size, y, floatClass(polynomial, sites));
  return x instanceof Matrix ? result : simplifyNumeric(result);
}

function predictionError(p: Value, sites: Matrix, s: Value | undefined): Numeric {
  if (!isStruct(s)) throw mismatch("polyval: S", "the second output of polyfit", s);
  const leverages = mldivide(
    transpose(toMatrix(s.R, "polyval: S.R")),
    transpose(powersOf(sites.data, countOf(p) - 1)),
  );
  const freedom = toNumber(s.df, "polyval: S.df");
  const deviation = freedom === 0 ? Infinity : toNumber(s.normr, "polyval: S.normr") / Math.sqrt(freedom);
  const factors = sites.data.map((_, j) => Math.hypot(1, ...columnOf(leverages, j)));
  return simplifyNumeric(times(Matrix.of(sites.size, factors), deviation));
}

type Prediction = [y: Numeric, delta?: Numeric];

/**
 * A polynomial's values at `x`. `[y, delta] = polyval(p, x, S, mu)` takes `polyfit`'s further outputs, and gives
 * the standard error of a prediction.
 * @gives same class
 */
export const polyval: typeof evaluate & Outputs<[p: Value, x: Value, s?: Value, mu?: Value], Prediction> =
  withOutputs(
    "polyval",
    evaluate,
    (count: number, p: Value, x: Value, s?: Value, mu?: Value): Prediction =>
      count < 2
        ? [evaluate(p, x, s, mu)]
        : [evaluate(p, x, s, mu), predictionError(p, scaledSites(x, mu), s)],
  );
