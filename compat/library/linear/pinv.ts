/** The pseudoinverse. Scripts mostly want it for one product, so a large one stays in factors until it is read. */

import { unfilled } from "#platform/memory";
import { allFinite, type Dense } from "../../../src/dense.ts";
import {
  factorPseudoinverse,
  formPseudoinverse,
  multiplyByPseudoinverse,
  type Pseudoinverse,
  type Tolerance,
} from "../../../src/linalg/pseudoinverse.ts";
import { compute } from "../../language/engine.ts";
import { Transposed } from "../../language/operators/transpose.ts";
import { asMatrix, mismatch } from "../../language/values/convert.ts";
import { type Deferred, Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { toFinite, toPlanar } from "../numeric/shapes.ts";
import { shapeOf, throughBlocks } from "./complex.ts";
import { factorOf } from "./factors.ts";
import { toTolerance } from "./subspaces.ts";

/** A smaller pseudoinverse is formed at once. The elements of a larger one never move, as pooled ones do. */
const FEWEST_ELEMENTS: number = 2048;

/** A product uses the factors even after the elements have been read, so that looking at them changes no result. */
const factorsOfElements: WeakMap<Float64Array, Pseudoinverse> = /* @__PURE__ */ new WeakMap();

class Factored implements Deferred {
  readonly factors: Pseudoinverse;
  readonly remembersTarget: boolean = true;

  constructor(factors: Pseudoinverse) {
    this.factors = factors;
  }

  evaluate(target: Float64Array): void {
    formPseudoinverse(this.factors, target);
    factorsOfElements.set(target, this.factors);
  }
}

function factorsOf({ rows, count, deferred, stored }: Matrix): Pseudoinverse | undefined {
  if (count < FEWEST_ELEMENTS) return undefined;
  const factors = deferred instanceof Factored ? deferred.factors : stored && factorsOfElements.get(stored);
  // A reshaped copy has the same elements.
  return factors?.rows === rows ? factors : undefined;
}

/** `a * b`, if one of them is a pseudoinverse whose factors are known. */
export function productWithPseudoinverse(a: Matrix, b: Matrix): Matrix | undefined {
  const left = factorsOf(a);
  const factors = left ?? factorsOf(b);
  if (!factors) return undefined;
  allowedCount([a.rows, b.columns]);
  const other = (left ? b : a).borrow();
  // Infinities would spread through the reflections in other ways than through a product.
  if (!allFinite(other.data)) return undefined;
  const product = compute("mtimes", () => multiplyByPseudoinverse(factors, left ? "left" : "right", other));
  return factorOf(product, a, b);
}

function invert(a: Value, limit: Tolerance): Matrix {
  // The factors of a matrix that is not square are those of its transpose.
  const flipped =
    a instanceof Matrix && a.rows !== a.columns && a.deferred instanceof Transposed && a.deferred.source;
  const source = toFinite(flipped ? new Matrix(a.columns, a.rows, flipped.data, a.class) : a, "pinv: A");
  const found = compute("pinv", () => factorPseudoinverse(source, limit));
  const factors = flipped ? { ...found, rows: found.columns, columns: found.rows } : found;
  const { rows, columns } = factors;
  if (source.class !== "single" && rows !== columns && source.count >= FEWEST_ELEMENTS)
    return Matrix.defer([rows, columns], new Factored(factors), "double");
  const data = unfilled(source.count);
  formPseudoinverse(factors, data);
  return factorOf({ rows, columns, data }, source);
}

/**
 * The Moore-Penrose pseudoinverse. Singular values up to the tolerance of `rank` count as zero.
 * @gives same class, transposed size
 */
export function pinv(a: Value, tolerance?: Value): Matrix {
  const limit = toTolerance("pinv", asMatrix(shapeOf(a), "pinv: A"), tolerance);
  return isComplex(a) ? throughBlocks(a, "pinv: A", (blocks) => invert(blocks, limit)) : invert(a, limit);
}

/**
 * The least-squares solution of `A*X = B` that has the smallest norm, with the tolerance of `rank`.
 * @gives same class
 */
export function lsqminnorm(a: Value, b: Value, tolerance?: Value): Matrix {
  const [left, right] = [toFinite(a, "lsqminnorm: A"), toPlanar(b, "lsqminnorm: B")];
  if (left.rows !== right.rows) throw mismatch("lsqminnorm: B", `${left.rows} rows long, as A is`, b);
  allowedCount([left.columns, right.columns]);
  const limit = toTolerance("lsqminnorm", left, tolerance);
  const solve = (): Dense => multiplyByPseudoinverse(factorPseudoinverse(left, limit), "left", right);
  return factorOf(compute("lsqminnorm", solve), left, right);
}
