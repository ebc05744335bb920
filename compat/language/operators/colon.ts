import { application, evaluate } from "../../../src/kernels/expression.ts";
import { dispatch } from "../dispatch.ts";
import { IndexRange } from "../indexing/range.ts";
import { fitToClass, isIntegerClass, type MatrixClass } from "../values/classes.ts";
import { mismatch, toMatrix } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { MAX_ELEMENTS } from "../values/size.ts";
import type { Value } from "../values/value.ts";
import { arithmeticClass } from "./promotion.ts";

/** How far rounding may have moved the end of a range. */
function slack(first: number, limit: number, epsilon: number): number {
  return 2 * epsilon * Math.max(Math.abs(first), Math.abs(limit));
}

/** The number of elements of `first:step:limit`. */
export function rangeCount(
  first: number,
  step: number,
  limit: number,
  epsilon: number = Number.EPSILON,
): number {
  if (Number.isNaN(first) || Number.isNaN(step) || Number.isNaN(limit)) return 1;
  if (step === 0 || (step > 0 ? first > limit : first < limit)) return 0;
  const steps = (limit - first) / step;
  if (Number.isNaN(steps)) return 1;
  if (Number.isInteger(first) && Number.isInteger(step)) {
    const wholeLimit = step > 0 ? Math.floor(limit) : Math.ceil(limit);
    return Math.floor((wholeLimit - first) / step) + 1;
  }
  const nearest = Math.round(steps);
  const overshoot = Math.sign(step) * (first + nearest * step - limit);
  return overshoot > slack(first, limit, epsilon) ? nearest : nearest + 1;
}

/** A long range of whole numbers is this many of them, and then shifted copies. */
const SEED: number = 1024;

function fillWhole(data: Float64Array, first: number, step: number): void {
  const isExact = Math.abs(first) + Math.abs(step) * data.length <= Number.MAX_SAFE_INTEGER;
  const seed = isExact ? Math.min(SEED, data.length) : data.length;
  for (let k = 0; k < seed; k++) data[k] = first + k * step;
  if (seed === data.length) return;
  const offsets = Float64Array.from({ length: Math.ceil(data.length / seed) }, (_, j) => j * seed * step);
  const shifted = application(
    "add",
    { kind: "column", data: data.slice(0, seed) },
    { kind: "row", data: offsets },
  );
  const columns = Math.floor(data.length / seed);
  evaluate(shifted, { rows: seed, columns }, data);
  for (let k = seed * columns; k < data.length; k++) data[k] = first + k * step;
}

function range(first: number, step: number, limit: number, epsilon: number): Matrix {
  const count = rangeCount(first, step, limit, epsilon);
  const result = Matrix.unwritten([1, Math.min(count, Number.MAX_SAFE_INTEGER)]);
  const data = result.writable();
  if (count <= 1) {
    data.fill(Number.isNaN(step) || Number.isNaN(limit - first) ? NaN : first);
  } else if (Number.isInteger(first) && Number.isInteger(step)) {
    fillWhole(data, first, step);
  } else {
    // Working inwards from both ends keeps a symmetric range symmetric, and its end exact.
    const steps = data.length - 1;
    const reached = first + steps * step;
    const last = Math.sign(step) * (reached - limit) > -slack(first, limit, epsilon) ? limit : reached;
    for (let k = 0; 2 * k < steps; k++) {
      data[k] = first + k * step;
      data[steps - k] = last - k * step;
    }
    if (steps % 2 === 0) data[steps / 2] = (first + last) / 2;
  }
  return result;
}

function rangeOfArrays(...operands: Value[]): Matrix {
  const matrices = operands.map((operand) => toMatrix(operand, "colon: an operand"));
  const [first, step, limit] = matrices;
  const resultClass =
    first.class === "char" && limit.class === "char"
      ? "char"
      : matrices.reduce<MatrixClass>((found, next) => arithmeticClass("colon", found, next.class), "double");
  if (matrices.some((matrix) => matrix.count === 0)) return new Matrix(1, 0, undefined, resultClass);
  const fraction = matrices.find((matrix) => !Number.isInteger(matrix.data[0]));
  if (fraction && isIntegerClass(resultClass)) {
    throw mismatch(`colon: an operand of a range of ${resultClass}`, "a whole number", fraction.data[0]);
  }
  const epsilon = resultClass === "single" ? 2 ** -23 : Number.EPSILON;
  const result = range(first.data[0], step.data[0], limit.data[0], epsilon);
  result.class = resultClass;
  fitToClass(result.writable(), resultClass);
  return result;
}

/** The row `first:limit`, or with three arguments `first:step:limit`. */
export function colon(first: Value, second: Value, third?: Value): Matrix {
  const step = third === undefined ? 1 : second;
  const limit = third ?? second;
  return typeof first === "number" && typeof step === "number" && typeof limit === "number"
    ? range(first, step, limit, Number.EPSILON)
    : (dispatch("colon", ...(third === undefined ? [first, second] : [first, second, third])) ??
        rangeOfArrays(first, step, limit));
}

function isIndex(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= MAX_ELEMENTS;
}

/**
 * `first:limit` or `first:step:limit` as a subscript of `index`, `assign` or `remove`. It picks what `colon` does,
 * without making the row of indices.
 * @helper
 */
export function through(first: Value, second: Value, third?: Value): IndexRange | Matrix {
  const step = third === undefined ? 1 : second;
  const limit = third ?? second;
  if (typeof first === "number" && typeof step === "number" && typeof limit === "number") {
    const count = rangeCount(first, step, limit);
    if (count > 1 && Number.isInteger(step) && isIndex(first) && isIndex(first + (count - 1) * step))
      return new IndexRange(first, step, count);
  }
  return colon(first, second, third);
}
