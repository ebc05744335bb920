import { toChoice } from "../../../language/options.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Size } from "../../../language/values/size.ts";
import type { Value } from "../../../language/values/value.ts";
import { padSize } from "../../arrays/along-dimension.ts";
import { toPlaneMatrix } from "../../arrays/diagonals.ts";
import { bilinearly, isComplex } from "../../complex/lift.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { likeFloats } from "../result-class.ts";
import { toVector } from "../shapes.ts";

type Shape = "full" | "same" | "valid";

function toShape(name: string, shape: Value): Shape {
  return toChoice(shape, `${name}: the shape`, ["full", "same", "valid"]);
}

/** Where a shape starts within the full convolution of `m` and `n` elements, and its length. */
function extent(shape: Shape, m: number, n: number): [start: number, length: number] {
  if (shape === "same") return [Math.floor(n / 2), m];
  return shape === "full" ? [0, Math.max(m + n - 1, m, n)] : [n - 1, Math.max(0, m - Math.max(0, n - 1))];
}

function convolve(a: Matrix, b: Matrix, shape: Shape): Matrix {
  const [top, rows] = extent(shape, a.rows, b.rows);
  const [left, columns] = extent(shape, a.columns, b.columns);
  const result = new Matrix(rows, columns);
  // The operation is symmetric, so the inner loop may run down the longer columns.
  const [signal, kernel] = a.rows >= b.rows ? [a, b] : [b, a];
  for (let j = 0; j < columns; j++) {
    for (let q = Math.max(0, j + left - signal.columns + 1); q < kernel.columns && q <= j + left; q++) {
      for (let p = 0; p < kernel.rows; p++) {
        const first = Math.max(0, p - top);
        const count = Math.min(rows, signal.rows + p - top) - first;
        const from = (j + left - q) * signal.rows + first + top - p;
        addMultiple(
          kernel.data[p + q * kernel.rows],
          signal.data,
          from,
          result.data,
          j * rows + first,
          count,
        );
      }
    }
  }
  return likeFloats(result, a, b);
}

function asColumn({ count, data, class: elementClass }: Matrix): Matrix {
  return new Matrix(count, 1, data, elementClass);
}

/**
 * The convolution of two vectors, or the product of two polynomials. The shape is `'full'`, `'same'` or `'valid'`.
 * @gives same class
 */
export function conv(u: Value, v: Value, shape: Value = "full"): Matrix {
  if (isComplex(u) || isComplex(v)) return bilinearly(u, v, (a, b) => conv(a, b, shape));
  const [a, b] = [toVector(u, "conv: u"), toVector(v, "conv: v")];
  const kind = toShape("conv", shape);
  const result = convolve(asColumn(a), asColumn(b), kind);
  const model = kind !== "full" || a.count > b.count ? a : b;
  return model.rows === 1 ? new Matrix(1, result.count, result.data, result.class) : result;
}

/**
 * Two-dimensional convolution: `conv2(A, B, shape)`, or `conv2(u, v, A, shape)` for the kernel `u(:) * v(:)'`.
 * @gives same class
 */
export function conv2(a: Value, b: Value, ...options: Value[]): Matrix {
  const shape = toShape("conv2", (isText(options.at(-1)) ? options.pop() : undefined) ?? "full");
  if (options.length === 0 && (isComplex(a) || isComplex(b)))
    return bilinearly(a, b, (u, v) => conv2(u, v, shape));
  if (options.length === 0)
    return convolve(toPlaneMatrix(a, "conv2: A"), toPlaneMatrix(b, "conv2: B"), shape);
  if (options.length > 1) throw mismatch("conv2: the fourth argument", "a shape", options[1]);
  const [down, across] = [toVector(a, "conv2: u"), toVector(b, "conv2: v")];
  const columnsDone = convolve(toPlaneMatrix(options[0], "conv2: A"), asColumn(down), shape);
  return convolve(columnsDone, across.copy([1, across.count]), shape);
}

/** Convolves along the last dimension slice by slice, until two dimensions are left. */
function convolveAll(a: Matrix, b: Matrix, shape: Shape, dimensions: number): Matrix {
  if (dimensions === 2) return convolve(a, b, shape);
  const [sizeA, sizeB] = [padSize(a.size, dimensions), padSize(b.size, dimensions)];
  const extents = sizeA.map((length, d) => extent(shape, length, sizeB[d]));
  const result = Matrix.of(extents.map(([, length]) => length));
  const [start, length] = extents[dimensions - 1];
  const slicesOf = ({ data }: Matrix, size: Size): Matrix[] => {
    const count = data.length / size[dimensions - 1];
    return Array.from({ length: size[dimensions - 1] }, (_, k) =>
      Matrix.of(size.slice(0, -1), data.subarray(k * count, (k + 1) * count)),
    );
  };
  const kernels = slicesOf(b, sizeB);
  for (const [i, slice] of slicesOf(a, sizeA).entries()) {
    for (let j = Math.max(0, start - i); j < kernels.length && i + j - start < length; j++) {
      const { data, count } = convolveAll(slice, kernels[j], shape, dimensions - 1);
      addMultiple(1, data, 0, result.data, (i + j - start) * count, count);
    }
  }
  return likeFloats(result, a, b);
}

/**
 * The convolution of arrays of any number of dimensions. The shape is `'full'`, `'same'` or `'valid'`.
 * @gives same class
 */
export function convn(a: Value, b: Value, shape: Value = "full"): Matrix {
  const [signal, kernel] = [toMatrix(a, "convn: A"), toMatrix(b, "convn: B")];
  return convolveAll(
    signal,
    kernel,
    toShape("convn", shape),
    Math.max(signal.size.length, kernel.size.length),
  );
}

/**
 * The two-dimensional correlation of `X` with the kernel `H`. The shape is `'same'` by default.
 * @gives same class
 */
export function filter2(h: Value, x: Value, shape: Value = "same"): Matrix {
  const kernel = toPlaneMatrix(h, "filter2: H").copy();
  kernel.data.reverse();
  return convolve(toPlaneMatrix(x, "filter2: X"), kernel, toShape("filter2", shape));
}
