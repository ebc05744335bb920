import { largestMagnitude } from "../../../src/dense.ts";
import { isDoubles } from "../../language/operators/broadcast.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isvector } from "../arrays/size.ts";
import { isComplex, magnitudes } from "../complex/lift.ts";
import { axisOf, type LaneReducer, reduceLanes } from "../numeric/reductions/lanes.ts";
import { reduced, toReduction } from "../numeric/reductions/reduction.ts";
import { floatClass, scalarLike, toFloats } from "../numeric/result-class.ts";
import { checkSquare, toFinite, toPlanar } from "../numeric/shapes.ts";
import { shapeOf } from "./complex.ts";
import { inv } from "./inverse.ts";
import { singularValues } from "./svd.ts";
import { lengthOf } from "./vectors.ts";

function sumOfMagnitudes(x: Float64Array, start: number, end: number): number {
  let total = 0;
  for (let i = start; i < end; i++) total += Math.abs(x[i]);
  return total;
}

function vectorNorm(p: number): LaneReducer {
  if (p === 2) return lengthOf;
  if (p === 1) return sumOfMagnitudes;
  if (p === Infinity) return largestMagnitude;
  return (x, start, end) => {
    const magnitudes = x.slice(start, end).map(Math.abs);
    if (p === -Infinity) return magnitudes.reduce((least, value) => Math.min(least, value), Infinity);
    const scale = largestMagnitude(x, start, end);
    if (scale === 0 || !Number.isFinite(scale)) return scale;
    return scale * magnitudes.reduce((total, value) => total + (value / scale) ** p, 0) ** (1 / p);
  };
}

function toOrder(name: string, p: Value): number | "fro" {
  if (!isText(p)) return toNumber(p, `${name}: p`);
  return ({ fro: "fro", inf: Infinity, "-inf": -Infinity } as const)[
    toChoice(p, `${name}: p`, ["fro", "inf", "-inf"])
  ];
}

/** Every norm but a matrix's 2-norm depends only on the magnitudes of the elements. */
function realOrMagnitudes(x: Value): Value {
  return isComplex(x) ? magnitudes(x) : x;
}

/** The norm of `x`, which is given again as the matrix `a` of `realOrMagnitudes`. */
function normOf(name: string, x: Value, a: Matrix, p: number | "fro"): number {
  const { data, count } = a;
  if (p === "fro" || count === 0) return lengthOf(data, 0, count);
  if (isvector(a)) return vectorNorm(p)(data, 0, count);
  if (p === 2) {
    const largest = largestMagnitude(data, 0, count);
    return Number.isFinite(largest) ? singularValues(x, name)[0] : largest;
  }
  if (p !== 1 && p !== Infinity) throw mismatch(`${name}: p`, "1, 2, Inf or 'fro' for a matrix", p);
  const sums = reduceLanes(axisOf(a, p === 1 ? 0 : 1), sumOfMagnitudes);
  return largestMagnitude(sums);
}

/**
 * The `p`-norm, by default the 2-norm. For a matrix `p` is 1, 2, `Inf` or `'fro'`.
 * @gives same class, real, scalar, nonnegative
 */
export function norm(x: Value, p: Value = 2): Numeric {
  if (p === 2 && isDoubles(x) && isvector(x)) return lengthOf(x.elements, 0, x.count);
  const order = toOrder("norm", p);
  const source = (order === "fro" ? toFloats : toPlanar)(realOrMagnitudes(x), "norm: the array");
  return scalarLike(normOf("norm", x, source, order), source);
}

/**
 * The `p`-norm (by default 2) of each column, or along `dim`.
 * @gives same class
 */
export function vecnorm(x: Value, p: Value = 2, dim?: Value): Numeric {
  const order = toOrder("vecnorm", p);
  if (order === "fro" || !(order > 0)) throw mismatch("vecnorm: p", "positive or Inf", p);
  const reduction = toReduction(
    "vecnorm",
    toFloats(realOrMagnitudes(x), "vecnorm: the array"),
    dim === undefined ? [] : [dim],
    ["all"],
  );
  return reduced(reduction, reduceLanes(reduction.axis, vectorNorm(order)), floatClass(reduction.source));
}

/**
 * The condition number in the 2-norm, or for a square matrix in the norm `p`.
 * @gives same class, real, nonnegative
 */
export function cond(a: Value, p: Value = 2): Numeric {
  const order = toOrder("cond", p);
  if (order !== 2) {
    const source = checkSquare(toPlanar(realOrMagnitudes(a), "cond: A"), "cond: A");
    const inverse = inv(a);
    return scalarLike(
      normOf("cond", a, source, order) *
        normOf("cond", inverse, toPlanar(realOrMagnitudes(inverse), "cond: A"), order),
      source,
    );
  }
  const source = toFinite(shapeOf(a), "cond: A");
  const values = singularValues(a, "cond");
  const smallest = values.at(-1);
  return scalarLike(smallest === undefined ? 0 : smallest === 0 ? Infinity : values[0] / smallest, source);
}
