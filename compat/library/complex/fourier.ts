/** Fourier transforms along one or more dimensions. */
import { complexOf, toComplex } from "../../language/complex/complex-array.ts";
import { toChoice } from "../../language/options.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { chooseAxis } from "../arrays/along-dimension.ts";
import { circshift } from "../arrays/reshape.ts";
import { axisOf, mapLanes, withLength } from "../numeric/reductions/lanes.ts";
import { planTransform } from "./dft.ts";

/** A dimension to transform, counted from 0, and the length to which it is padded or cut. */
type Extent = readonly [dimension: number, length: number | undefined];

type Parts = [re: Matrix, im: Matrix];

function fitted(part: Matrix, [dimension, length]: Extent): Matrix {
  const axis = axisOf(part, dimension);
  if (length === undefined || length === axis.length) return part;
  const data = mapLanes(axis, length, (x, y) => y.set(x.subarray(0, length)));
  return Matrix.of(withLength(part.size, dimension, length), data, part.class);
}

/** For each offset, that of the element at the opposite frequency in each of `dimensions`. */
function oppositeOffsets({ size, count }: Matrix, dimensions: readonly number[]): Int32Array {
  const offsets = new Int32Array(count).map((_, k) => k);
  for (const dimension of dimensions) {
    const { inner, length } = axisOf({ size, data: new Float64Array(0) }, dimension);
    for (let k = 0; k < count; k++) {
      const position = Math.floor(k / inner) % length;
      if (position > 0) offsets[k] += (length - 2 * position) * inner;
    }
  }
  return offsets;
}

/** Makes the later element of each opposite pair the conjugate of the earlier one. */
function symmetrize([{ data: re }, { data: im }]: Parts, opposite: Int32Array): void {
  opposite.forEach((other, k) => {
    if (other > k) return;
    re[k] = re[other];
    im[k] = other === k ? 0 : -im[other];
  });
}

/** Transforms each lane along one dimension, in place. */
function transformLanes([real, { data: im }]: Parts, dimension: number, divides: boolean): void {
  const { data: re, inner, length, outer } = axisOf(real, dimension);
  const transform = planTransform(length);
  const divisor = divides ? length : 1;
  const lane = new Float64Array(2 * length);
  for (let page = 0; page < outer; page++) {
    for (let start = page * inner * length, end = start + inner; start < end; start++) {
      for (let k = 0; k < length; k++) {
        lane[2 * k] = re[start + k * inner];
        lane[2 * k + 1] = im[start + k * inner];
      }
      const result = transform(lane);
      for (let k = 0; k < length; k++) {
        re[start + k * inner] = result[2 * k] / divisor;
        im[start + k * inner] = result[2 * k + 1] / divisor;
      }
    }
  }
}

/**
 * The transform of real data is made exactly conjugate symmetric, and the inverse of such data exactly real, so that
 * `ifft(fft(x))` is real, as in MATLAB.
 */
function transform(
  name: string,
  x: Value,
  extents: readonly Extent[],
  isInverse: boolean,
  isSymmetric: boolean,
): Numeric {
  const source = x instanceof Matrix && x.class !== "single" ? Matrix.of(x.size, x.data) : x;
  const prepared = (part: Matrix): Matrix => Matrix.of(part.size, new Float64Array(part.data), part.class);
  const [re, im] = toComplex(source, `${name}: the array`).planes.map((part) =>
    prepared(extents.reduce(fitted, part)),
  );
  const dimensions = extents.map(([dimension]) => dimension);
  const opposite = oppositeOffsets(re, dimensions);
  if (isSymmetric) symmetrize([re, im], opposite);
  const [a, b] = [re.data, im.data];
  const isReal = b.every((part) => part === 0);
  const givesReal = isInverse && opposite.every((other, k) => a[k] === a[other] && b[k] === -b[other]);

  // Exchanging the parts before and after turns the transform into its inverse.
  for (const dimension of dimensions) transformLanes(isInverse ? [im, re] : [re, im], dimension, isInverse);
  if (isReal) symmetrize([re, im], opposite);
  if (givesReal) b.fill(0);
  for (const part of [a, b]) fitToClass(part, re.class);
  return complexOf(re, im);
}

function toLength(name: string, n: Value | undefined): number | undefined {
  return n === undefined || countOf(n) === 0 ? undefined : toInteger(n, `${name}: the length`, 0);
}

type ExtentReader = (name: string, size: Size, args: readonly Value[]) => Extent[];

const oneDimension: ExtentReader = (name, size, [n, dim]) => [
  [chooseAxis(size, dim, name), toLength(name, n)],
];

const twoDimensions: ExtentReader = (name, _size, args) => {
  if (args.length === 1)
    throw mismatch(`${name}: the number of columns`, "given with that of rows", undefined);
  return [0, 1].map((dimension) => [dimension, toLength(name, args[dimension])]);
};

const allDimensions: ExtentReader = (name, size, [lengths]) => {
  const wanted = lengths === undefined ? size : toMatrix(lengths, `${name}: the size`).data;
  if (wanted.length < size.length)
    throw mismatch(`${name}: the size`, "a length for each dimension", lengths);
  return Array.from(wanted, (length, dimension) => [dimension, toLength(name, length)]);
};

/** The arguments up to the last that is given. One that is left out before it keeps its place, as `[]`. */
function givenOf(args: readonly (Value | undefined)[]): Value[] {
  return args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1).map((arg) => arg ?? []);
}

function forward(name: string, x: Value, args: readonly (Value | undefined)[], read: ExtentReader): Numeric {
  return transform(name, x, read(name, sizeOf(x), givenOf(args)), false, false);
}

function inverse(name: string, x: Value, args: readonly (Value | undefined)[], read: ExtentReader): Numeric {
  const last = givenOf(args).length - 1;
  const flag =
    isText(args[last]) && toChoice(args[last] ?? "", `${name}: the symmetry`, ["symmetric", "nonsymmetric"]);
  const lengths = givenOf(flag ? args.slice(0, last) : args);
  return transform(name, x, read(name, sizeOf(x), lengths), true, flag === "symmetric");
}

/**
 * The discrete Fourier transform of each column, or along `dim`, after padding or cutting to `n` points.
 * @gives complex, same class
 */
export function fft(x: Value, n?: Value, dim?: Value): Numeric {
  return forward("fft", x, [n, dim], oneDimension);
}

/**
 * The inverse of `fft`, with its arguments. A last argument `'symmetric'` makes the result real.
 * @gives complex, same class
 */
export function ifft(x: Value, n?: Value, dim?: Value, symmetry?: Value): Numeric {
  return inverse("ifft", x, [n, dim, symmetry], oneDimension);
}

/**
 * The Fourier transform of columns and rows, after padding or cutting to `rows` by `columns`.
 * @gives complex, same class
 */
export function fft2(x: Value, rows?: Value, columns?: Value): Numeric {
  return forward("fft2", x, [rows, columns], twoDimensions);
}

/**
 * The inverse of `fft2`.
 * @gives complex, same class
 */
export function ifft2(x: Value, rows?: Value, columns?: Value, symmetry?: Value): Numeric {
  return inverse("ifft2", x, [rows, columns, symmetry], twoDimensions);
}

/** The Fourier transform along every dimension, after padding or cutting to `size`. */
export function fftn(x: Value, size?: Value): Numeric {
  return forward("fftn", x, [size], allDimensions);
}

/** The inverse of `fftn`. */
export function ifftn(x: Value, size?: Value, symmetry?: Value): Numeric {
  return inverse("ifftn", x, [size, symmetry], allDimensions);
}

function shiftedByHalves(name: string, x: Value, dim: Value | undefined, sign: number): Value {
  const size = sizeOf(x);
  const only = dim === undefined ? undefined : chooseAxis(size, dim, name);
  return circshift(
    x,
    size.map((length, d) => (d === (only ?? d) ? sign * Math.floor(length / 2) : 0)),
  );
}

/**
 * Moves the zero frequency to the centre, along every dimension or along `dim`.
 * @gives same class
 */
export function fftshift(x: Numeric, dim?: Value): Numeric;
export function fftshift(x: Value, dim?: Value): Value;
export function fftshift(x: Value, dim?: Value): Value {
  return shiftedByHalves("fftshift", x, dim, 1);
}

/**
 * Undoes `fftshift`.
 * @gives same class
 */
export function ifftshift(x: Numeric, dim?: Value): Numeric;
export function ifftshift(x: Value, dim?: Value): Value;
export function ifftshift(x: Value, dim?: Value): Value {
  return shiftedByHalves("ifftshift", x, dim, -1);
}
