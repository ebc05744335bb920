/** Ways to extend a function of real arrays to complex ones, by what kind of function it is. */
import { ComplexArray, complexOf, tabulateComplex, toComplex } from "../../language/complex/complex-array.ts";
import { magnitude, phase } from "../../language/complex/scalar.ts";
import { minus, plus, uminus } from "../../language/operators/arithmetic.ts";
import { horzcat, vertcat } from "../../language/operators/concatenate.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";

export function isComplex(x: unknown): x is ComplexArray {
  return x instanceof ComplexArray;
}

/** A linear function, such as `sum`, acts on each part alone. An element that is NaN in one part is so in both. */
export function linearly<Result extends Numeric>(
  { re, im }: ComplexArray,
  f: (part: Matrix) => Result,
): Result {
  const withNaNsOf = (part: Matrix, other: Matrix): Matrix =>
    other.data.some(Number.isNaN)
      ? Matrix.of(
          part.size,
          part.data.map((x, k) => (Number.isNaN(other.data[k]) ? NaN : x)),
          part.class,
        )
      : part;
  return complexOf(f(withNaNsOf(re, im)), f(withNaNsOf(im, re)));
}

/** A function that only arranges the elements of two arrays does so for each part. */
export function byParts(a: Value, b: Value, f: (a: Matrix, b: Matrix) => Matrix): Matrix {
  const [x, y] = [toComplex(a, "The first argument"), toComplex(b, "The second argument")];
  return complexOf(f(x.re, y.re), f(x.im, y.im));
}

/** A function that is linear in each of two arguments, such as a product or a convolution. */
export function bilinearly<Result extends Numeric>(
  a: Value,
  b: Value,
  f: (a: Value, b: Value) => Result,
): Result {
  if (!isComplex(a)) return linearly(toComplex(b, "The second argument"), (part) => f(a, part));
  if (!isComplex(b)) return linearly(a, (part) => f(part, b));
  return complexOf(minus(f(a.re, b.re), f(a.im, b.im)), plus(f(a.re, b.im), f(a.im, b.re)));
}

/** The magnitudes, for a function that asks only whether or how far each element is from zero. */
export function magnitudes(z: ComplexArray): Matrix {
  return Matrix.of(
    z.size,
    z.re.data.map((_, k) => magnitude(z.at(k))),
    z.re.class,
  );
}

/** The real matrix `[re -im; im re]`. Sums, products, inverses and singular values carry over to it. */
export function asRealBlocks(A: Value, subject: string): Matrix {
  const { re, im } = toComplex(A, subject);
  return toMatrix(vertcat(horzcat(re, uminus(im)), horzcat(im, re)), subject);
}

/** The complex matrix that real blocks stand for. Of the blocks, the left half or the whole may be given. */
export function fromRealBlocks({ rows, data, class: elementClass }: Matrix, columns: number): Numeric {
  const height = rows / 2;
  return tabulateComplex([height, columns], elementClass, (k) => {
    const at = k + height * Math.floor(k / height);
    return { re: data[at], im: data[at + height] };
  });
}

/** Real stand-ins for complex arrays, in the same order, and the way back from a result made of them. */
export interface Ranking {
  readonly ranks: Matrix[];
  restore(result: Value): Numeric;
}

/** Ranks the elements of several arrays together as MATLAB orders complex numbers: by magnitude, then by angle. */
export function ranked(values: readonly Value[], subject: string): Ranking {
  const arrays = values.map((value) => toComplex(value, subject));
  const ranks = arrays.map(({ size }) => Matrix.of(size));
  const elements = arrays.flatMap((array, which) => {
    const { data } = ranks[which];
    data.fill(NaN);
    return Array.from(data, (_, offset) => {
      const z = array.at(offset);
      return { z, size: magnitude(z), angle: phase(z), data, offset };
    });
  });
  const order = (a: (typeof elements)[number], b: typeof a): number =>
    a.size - b.size || a.angle - b.angle || 0;
  const sorted = elements.filter(({ size }) => !Number.isNaN(size)).sort(order);
  for (let k = 0, rank = 0; k < sorted.length; k++) {
    if (order(sorted[rank], sorted[k]) !== 0) rank = k;
    sorted[k].data[sorted[k].offset] = rank;
  }
  const elementClass = arrays.some(({ className }) => className === "single") ? "single" : "double";
  return {
    ranks,
    restore(result: Value): Numeric {
      const { size, data } = toMatrix(result, subject);
      return tabulateComplex(size, elementClass, (k) => sorted[data[k]]?.z ?? { re: NaN, im: 0 });
    },
  };
}
