/** Arithmetic on polynomials, which are vectors of coefficients with the highest power first. */

import {
  ComplexArray,
  complexOf,
  tabulateComplex,
  toComplex,
} from "../../../language/complex/complex-array.ts";
import { type Complex, divide, magnitude, scaled } from "../../../language/complex/scalar.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toNumber } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { isvector } from "../../arrays/size.ts";
import { eigensystem } from "../../linear/eig.ts";
import { complexFactorOf, toSquareParts } from "../../linear/factors.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { likeFloats } from "../result-class.ts";
import { checkSquare, toFinite, toPlanar, toVector } from "../shapes.ts";
import { conv } from "../signals/convolution.ts";
import { characteristicPolynomial } from "./characteristic.ts";

function withoutLeadingZeros(coefficients: Float64Array): Float64Array {
  const first = coefficients.findIndex((value) => value !== 0);
  return first < 0 ? new Float64Array(1) : coefficients.subarray(first);
}

/**
 * The derivative of a polynomial, or of the product of two.
 * @gives same class
 */
export function polyder(p: Value, q: Value = 1): Matrix {
  const product = conv(toVector(p, "polyder: p"), toVector(q, "polyder: q"));
  const slopes = product.data.slice(0, -1).map((value, k) => value * (product.count - 1 - k));
  return likeFloats(Matrix.row(withoutLeadingZeros(slopes)), product);
}

/**
 * The integral of a polynomial, with a constant term that is 0 by default.
 * @gives same class
 */
export function polyint(p: Value, constant: Value = 0): Matrix {
  const source = toVector(p, "polyint: p");
  const terms = source.data.map((value, k) => value / (source.count - k));
  return likeFloats(Matrix.row([...terms, toNumber(constant, "polyint: the constant")]), source);
}

/**
 * A column of a polynomial's roots: any zeros, then the others by falling magnitude.
 * @gives complex, same class
 */
export function roots(p: Value): Matrix {
  const { re, im } = toComplex(p, "roots: p");
  const [source] = [re, im].map((part) => toVector(toFinite(part, "roots: p"), "roots: p"));
  const terms = Array.from(source.data, (x, k): Complex => ({ re: x, im: im.data[k] }));
  const first = terms.findIndex(magnitude);
  if (first < 0) return likeFloats(new Matrix(0, 1), source);
  const degree = terms.findLastIndex(magnitude) - first;
  const companion = tabulateComplex([degree, degree], "double", (k) =>
    k % degree === 0
      ? scaled(divide(terms[first + 1 + k / degree], terms[first]), -1)
      : { re: +(k % (degree + 1) === 1), im: 0 },
  );
  const { values } = eigensystem(
    "roots",
    toSquareParts(companion, "roots: p over its first coefficient"),
    false,
  );
  const sizes = values.re.map((x, k) => Math.hypot(x, values.im?.[k] ?? 0));
  const largestFirst = [...sizes.keys()].sort((i, j) => sizes[j] - sizes[i]);
  const count = terms.length - 1 - first;
  const arranged = (part: Float64Array): Float64Array =>
    Float64Array.from({ length: count }, (_, k) => part[largestFirst[k - (count - degree)]] ?? 0);
  return complexFactorOf({ re: arranged(values.re), im: values.im && arranged(values.im) }, count, 1, source);
}

/** The polynomial with complex roots. It is real if they come in conjugate pairs. */
function withComplexRoots(roots: ComplexArray): Matrix {
  const zeros = Array.from(toVector(roots.re, "poly: the roots").data, (re, k) => [re, roots.im.data[k]]);
  let [re, im] = [[1], [0]];
  for (const [a, b] of zeros) {
    const [x, y] = [
      [0, ...re],
      [0, ...im],
    ];
    [re, im] = [
      x.map((_, k) => (re[k] ?? 0) - a * x[k] + b * y[k]),
      y.map((_, k) => (im[k] ?? 0) - a * y[k] - b * x[k]),
    ];
  }
  const listed = (sign: number): string => String(zeros.map(([a, b]) => `${a} ${sign * b}`).sort());
  return listed(1) === listed(-1) ? Matrix.row(re) : complexOf<Matrix>(Matrix.row(re), Matrix.row(im));
}

/**
 * The polynomial with the given roots, or with a square matrix's eigenvalues as its roots.
 * @gives same class
 */
export function poly(r: Value): Matrix {
  if (r instanceof ComplexArray) return withComplexRoots(r);
  const source = toPlanar(r, "poly: the argument");
  if (!isvector(source))
    return likeFloats(
      Matrix.row(characteristicPolynomial(checkSquare(toFinite(source, "poly: A"), "poly: A"))),
      source,
    );
  let product = Matrix.row([1]);
  for (const zero of source.data) if (Number.isFinite(zero)) product = conv(product, [1, -zero]);
  return likeFloats(product, source);
}

/**
 * `[q, r] = deconv(b, a)`: the quotient and remainder of two polynomials, so that `b = conv(a, q) + r`.
 * @gives same class
 */
export const deconv: Multiple<[b: Value, a: Value], [Matrix, Matrix]> = multiple(
  "deconv",
  (_count: number, b: Value, a: Value): [Matrix, Matrix] => {
    const [dividend, divisor] = [toVector(b, "deconv: b"), toVector(a, "deconv: a")];
    if (!divisor.data[0]) throw mismatch("deconv: a", "a polynomial whose first coefficient is not 0", a);
    const rest = dividend.copy();
    const quotient = new Float64Array(Math.max(1, dividend.count - divisor.count + 1));
    for (let k = 0; k + divisor.count <= dividend.count; k++) {
      quotient[k] = rest.data[k] / divisor.data[0];
      addMultiple(-quotient[k], divisor.data, 0, rest.data, k, divisor.count);
      rest.data[k] = 0;
    }
    const oriented = dividend.rows === 1 ? Matrix.row(quotient) : Matrix.column(quotient);
    return [likeFloats(oriented, dividend, divisor), likeFloats(rest, dividend, divisor)];
  },
);
