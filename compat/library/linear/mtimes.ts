import type { Dense } from "../../../src/dense.ts";
import { multiply } from "../../../src/linalg/product.ts";
import { dispatch } from "../../language/dispatch.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { isDoubles } from "../../language/operators/broadcast.ts";
import { refuseReduce } from "../../language/operators/chain.ts";
import { Formula } from "../../language/operators/fusion.ts";
import { Transposed } from "../../language/operators/transpose.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { asMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { repmat } from "../arrays/repeat.ts";
import { bilinearly, isComplex } from "../complex/lift.ts";
import { floatClass } from "../numeric/result-class.ts";
import { checkOperand } from "./operands.ts";
import { productWithPseudoinverse } from "./pinv.ts";
import { betterGrouping, type Grouping, MOST_FACTORS } from "./product-order.ts";
import { innerProduct } from "./vectors.ts";

const FIRST: string = "mtimes: the first argument";
const SECOND: string = "mtimes: the second argument";

/** A factor as it is stored, which for a deferred transpose is the matrix before transposing. */
function storedForm(factor: Matrix): Dense {
  const { rows, columns, deferred } = factor;
  return deferred instanceof Transposed ? deferred.source : { rows, columns, data: factor.elements };
}

function isOnes(vector: Matrix): boolean {
  if (vector.deferred instanceof Formula && vector.deferred.expression === 1) return true;
  const { elements } = vector;
  for (let i = 0; i < elements.length; i++) if (elements[i] !== 1) return false;
  return true;
}

/** A column times a row is an element-wise product with implicit expansion, and with ones it only repeats the other. */
function outerProduct(column: Matrix, row: Matrix): Matrix {
  if (isOnes(column)) return repmat(row, column.rows, 1);
  return isOnes(row) ? repmat(column, 1, row.columns) : times(column, row);
}

function product(left: Value, right: Value): Numeric {
  if (isPlain(left) && isPlain(right))
    return isScalar(left) || isScalar(right)
      ? times(left, right)
      : matrixProduct(left as Matrix, right as Matrix);
  const overloaded = dispatch("mtimes", left, right);
  if (overloaded !== undefined) return overloaded;
  if (countOf(left) === 1 || countOf(right) === 1) return times(left, right);
  if (isComplex(left) || isComplex(right)) return bilinearly(left, right, product);
  return matrixProduct(
    checkOperand(asMatrix(left, FIRST), FIRST),
    checkOperand(asMatrix(right, SECOND), SECOND),
  );
}

/** Whether a factor needs no check or conversion. */
function isPlain(factor: Value): factor is number | Matrix {
  return typeof factor === "number" || (isDoubles(factor) && factor.size.length === 2);
}

function isScalar(factor: number | Matrix): boolean {
  return typeof factor === "number" || factor.count === 1;
}

function matrixProduct(a: Matrix, b: Matrix): Matrix {
  if (a.columns !== b.rows) {
    throw new MatlabError(
      `mtimes: cannot multiply ${formatSize(a.size)} by ${formatSize(b.size)}; the first must have as many columns as ` +
        `the second has rows.${sameSize(a.size, b.size) ? " To multiply element by element, use .* instead." : ""}`,
      "MATLAB:innerdim",
    );
  }
  if (a.columns === 1 && isDoubles(a) && isDoubles(b)) return outerProduct(a, b);
  const factored = productWithPseudoinverse(a, b);
  if (factored) return factored;
  const result = Matrix.unwritten([a.rows, b.columns], floatClass(a, b));
  const into = result.writable();
  // Copying two vectors into the engine would take longer than their product.
  if (into.length === 1) into[0] = innerProduct(a.elements, 0, b.elements, 0, a.columns);
  else multiplyInto(into, a, b);
  if (result.class !== "double") fitToClass(into, result.class);
  result.sparse = a.sparse && b.sparse;
  return result;
}

function multiplyInto(into: Float64Array, a: Matrix, b: Matrix): void {
  const [transposeA, transposeB] = [a.deferred instanceof Transposed, b.deferred instanceof Transposed];
  compute("mtimes", () => multiply(storedForm(a), storedForm(b), { transposeA, transposeB, into }));
}

function groupedProduct(grouping: Grouping): Matrix {
  return grouping instanceof Matrix
    ? grouping
    : matrixProduct(groupedProduct(grouping[0]), groupedProduct(grouping[1]));
}

/** The plain matrices from `first` on, as far as their sizes agree. */
function runFrom(factors: readonly Value[], first: number): Matrix[] {
  const run: Matrix[] = [];
  for (let k = first; k < factors.length && run.length < MOST_FACTORS; k++) {
    const factor = factors[k];
    if (typeof factor === "number" || !isPlain(factor) || factor.count < 2) break;
    if (k > first && run[run.length - 1].columns !== factor.rows) break;
    run.push(factor);
  }
  return run;
}

function chainProduct(factors: Value[]): Numeric {
  let done = 0;
  while (done < factors.length - 1) {
    const run = runFrom(factors, done);
    const grouping = run.length > 2 ? betterGrouping(run) : undefined;
    const result = grouping ? groupedProduct(grouping) : mtimes(factors[done], factors[done + 1]);
    done += grouping ? run.length - 1 : 1;
    factors[done] = result;
  }
  return factors[done] as Numeric;
}

/** `a * b`, the matrix product. With further operands, large matrices are grouped as is cheapest. */
export function mtimes(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): number;
export function mtimes(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function mtimes(a: Value, b: Value, ...more: Value[]): Numeric;
export function mtimes(a: Value, b: Value, ...more: Value[]): Numeric {
  if (more.length === 0) return typeof a === "number" && typeof b === "number" ? a * b : product(a, b);
  refuseReduce(mtimes, more);
  return chainProduct([a, b, ...more]);
}
