/** Nonlinear least squares within bounds, by Levenberg and Marquardt's method. */

import { allFinite } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { vertcat } from "../../language/operators/concatenate.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { lsqminnorm } from "../linear/pinv.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { begin } from "./fmincon.ts";
import { Region } from "./region.ts";
import { dotOf } from "./vectors.ts";

type Residuals = (x: Float64Array) => Matrix;

/** The residuals' derivatives, by differences that stay within the bounds. */
function jacobianOf(f: Residuals, x: Float64Array, r: Float64Array, { lower, upper }: Region): Matrix {
  const jacobian = new Matrix(r.length, x.length);
  x.forEach((entry, j) => {
    const size = Math.sqrt(Number.EPSILON) * Math.max(1, Math.abs(entry));
    const [up, down] = [Math.min(size, upper[j] - entry), Math.min(size, entry - lower[j])];
    const step = up >= down ? up : -down;
    if (step === 0) return;
    const slopes = f(x.with(j, entry + step)).data.map((moved, i) => (moved - r[i]) / step);
    jacobian.data.set(slopes, j * r.length);
  });
  return jacobian;
}

/** The point after a damped step. A variable that the slope presses against its bound stays there. */
function stepFrom(
  x: Float64Array,
  r: Float64Array,
  J: Matrix,
  damping: number,
  region: Region,
): Float64Array {
  const [scaled, brake] = [new Matrix(J.rows, J.columns), new Matrix(x.length, x.length)];
  const lengths = x.map((entry, j) => {
    const column = columnOf(J, j);
    const isHeld = entry === (dotOf(column, r) > 0 ? region.lower : region.upper)[j];
    const length = (!isHeld && Math.sqrt(dotOf(column, column))) || Infinity;
    scaled.data.set(
      column.map((slope) => slope / length),
      j * J.rows,
    );
    brake.data[j + j * x.length] = Math.sqrt(damping);
    return length;
  });
  const right = vertcat(Matrix.column(r), new Matrix(x.length, 1));
  const { data } = toMatrix(lsqminnorm(vertcat(scaled, brake), right), "The step");
  return x.map((entry, j) =>
    Math.min(region.upper[j], Math.max(region.lower[j], entry - data[j] / lengths[j])),
  );
}

type Fit = [x: Numeric, resnorm: number, residual: Matrix, flag: number, output: Struct];

function fit(name: string, f: Value, x0: Value, bounds: Value[], rest: Value[], targets?: Matrix): Fit {
  const [search, start, shaped] = begin(name, f, x0, rest);
  if (search.isOn("GradObj"))
    throw new MatlabError(`${name}: a Jacobian from the function is not implemented.`);
  const region = new Region(name, start.length, [[], [], [], [], ...bounds], () => []);
  const residuals: Residuals = (x) => {
    const values = toMatrix(search.evaluateArray(shaped(x)), `${name}: the function's value`);
    if (targets && !sameSize(values.size, targets.size))
      throw mismatch(`${name}: the function's value`, `${formatSize(targets.size)}, as ydata is`, values);
    return toMatrix(minus(values, targets ?? 0), name);
  };
  const squares = ({ data }: Matrix): number => dotOf(data, data);

  let x: Float64Array = start.map((entry, j) => Math.min(region.upper[j], Math.max(region.lower[j], entry)));
  let r = residuals(x);
  if (!allFinite(r.data)) throw new MatlabError(`${name}: the function is NaN or Inf at x0.`);
  let [damping, hasSettled] = [0.01, false];
  search.report("init", shaped(x), { resnorm: squares(r) });
  while (!hasSettled && !search.exhausted) {
    const J = toFinite(jacobianOf(residuals, x, r.data, region), `${name}: the function's slope`);
    // More damping gives a shorter step, until one lowers the error or is too short to matter.
    for (; !hasSettled && !search.exhausted; damping *= 10) {
      const next = stepFrom(x, r.data, J, damping, region);
      const tried = residuals(next);
      hasSettled = next.every((entry, j) => Math.abs(entry - x[j]) <= search.tolX * (1 + Math.abs(x[j])));
      if (!(squares(tried) < squares(r))) continue;
      [x, r, damping] = [next, tried, Math.max(damping / 10, Number.EPSILON ** 2)];
      break;
    }
    search.step(squares(r));
    search.report("iter", shaped(x), { resnorm: squares(r) });
  }
  const ending = hasSettled ? ([2, "converged"] as const) : undefined;
  const [best, resnorm, flag, output] = search.finish(shaped(x), squares(r), "levenberg-marquardt", ending);
  return [best, resnorm, r, flag, output];
}

/**
 * `[x, resnorm, residual, exitflag, output] = lsqnonlin(f, x0, lb, ub, options)`: a local minimum of the sum of the
 * squares of `f(x)`.
 * @formula
 * @lookup
 * @calls gradients
 * @gives double; -
 */
export const lsqnonlin: Multiple<[f: Value, x0: Value, ...rest: Value[]], Fit> = multiple(
  "lsqnonlin",
  (_, f, x0, ...rest): Fit => fit("lsqnonlin", f, x0, rest.slice(0, 2), rest.slice(2)),
);

/**
 * `[x, resnorm, residual, exitflag, output] = lsqcurvefit(f, x0, xdata, ydata, lb, ub, options)`: the parameters near
 * `x0` that bring `f(x, xdata)` nearest to `ydata`.
 * @formula
 * @lookup
 * @calls gradients
 * @gives double; -
 */
export const lsqcurvefit: Multiple<[f: Value, x0: Value, xdata: Value, ydata: Value, ...rest: Value[]], Fit> =
  multiple("lsqcurvefit", (_, f, x0, xdata, ydata, ...rest): Fit => {
    const [lb = [], ub = [], options = [], ...parameters] = rest;
    const targets = toFinite(ydata, "lsqcurvefit: ydata");
    return fit("lsqcurvefit", f, x0, [lb, ub], [options, xdata, ...parameters], targets);
  });

type Root = [x: Numeric, value: Numeric, flag: number, output: Struct];

/**
 * `[x, value, exitflag, output] = fsolve(f, x0, options)`: a point near `x0` at which every element of `f(x)` is 0.
 * `exitflag` is −2 if the search ends at a minimum that is no root.
 * @formula
 * @lookup
 * @calls gradients
 * @gives double; -
 */
export const fsolve: Multiple<[f: Value, x0: Value, ...rest: Value[]], Root> = multiple(
  "fsolve",
  (_, f, x0, ...rest): Root => {
    const [x, squares, value, flag, output] = fit("fsolve", f, x0, [], rest);
    const isRoot = squares <= 1e-6;
    if (!isRoot) warn("fsolve: the search has ended at a point that is no root.", "radbas:noRoot");
    return [x, simplifyNumeric(value), isRoot ? 1 : flag > 0 ? -2 : flag, output];
  },
);
