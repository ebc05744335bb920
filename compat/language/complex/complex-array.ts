import { CodedArray, type Planes } from "../coded-array.ts";
import { MatlabError } from "../errors.ts";
import { expandedOffsets } from "../operators/broadcast.ts";
import { arithmeticClass } from "../operators/promotion.ts";
import { transpose } from "../operators/transpose.ts";
import { fitToClass, isIntegerClass, isMatrixClass, type MatrixClass } from "../values/classes.ts";
import { simplifyLogical, simplifyNumeric, toMatrix } from "../values/convert.ts";
import { classOf } from "../values/inspect.ts";
import { Matrix } from "../values/matrix.ts";
import { type Size, sameSize } from "../values/size.ts";
import type { Struct } from "../values/struct.ts";
import type { FunctionHandle, Logical, Numeric, Value } from "../values/value.ts";
import { complexBody } from "./display.ts";
import { ELEMENTARY } from "./elementary.ts";
import { add, type Complex, divide, multiply, raise, subtract } from "./scalar.ts";

const ARITHMETIC: Readonly<Record<string, (a: Complex, b: Complex) => Complex>> = {
  plus: add,
  minus: subtract,
  times: multiply,
  rdivide: divide,
  ldivide: (a, b) => divide(b, a),
  power: raise,
};

/** Equality is of both parts, and order of the real ones. */
const COMPARISONS: Readonly<Record<string, (a: Complex, b: Complex) => boolean>> = {
  eq: (a, b) => a.re === b.re && a.im === b.im,
  ne: (a, b) => a.re !== b.re || a.im !== b.im,
  lt: (a, b) => a.re < b.re,
  le: (a, b) => a.re <= b.re,
  gt: (a, b) => a.re > b.re,
  ge: (a, b) => a.re >= b.re,
};

const PREDICATES: Readonly<Record<string, (z: Complex) => boolean>> = {
  isnan: ({ re, im }) => Number.isNaN(re) || Number.isNaN(im),
  isinf: ({ re, im }) => Math.abs(re) === Infinity || Math.abs(im) === Infinity,
  isfinite: ({ re, im }) => Number.isFinite(re) && Number.isFinite(im),
};

/**
 * An array of complex numbers, held as its real and imaginary parts. It is not a `Matrix`, so a function that is
 * written for real numbers refuses it, and an imaginary part is never dropped.
 */
export class ComplexArray extends CodedArray {
  get re(): Matrix {
    return this.planes[0];
  }

  get im(): Matrix {
    return this.planes[1];
  }

  override get className(): string {
    return this.re.class;
  }

  /** `sqrt` and its kin are declared to give real values. Code that relies on that is stopped here. */
  get data(): never {
    return this.valueOf();
  }

  override valueOf(): never {
    throw new MatlabError(
      "A complex value was used where a real one is needed. Take its real part or abs.",
      "radbas:complexResult",
    );
  }

  override withPlanes(planes: Planes): ComplexArray {
    return new ComplexArray(planes);
  }

  protected override unify(values: readonly Value[]): ComplexArray[] | undefined {
    return values.every(isNumbers) ? values.map((value) => toComplex(value, "Each part")) : undefined;
  }

  protected override simplified(): Value {
    return this.im.data.every((x) => x === 0) ? simplifyNumeric(this.re) : this;
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    if (hasComplexForm(name) && args.length === 1) return (x) => applyComplex(name, x);
    if (Object.hasOwn(PREDICATES, name)) return () => test(this.size, (k) => PREDICATES[name](this.at(k)));
    if (name === "ctranspose") return () => applyComplex("conj", transpose(this));
    if (name === "double" || name === "single")
      return () => new ComplexArray(this.planes.map((plane) => floats(plane, name).copy()));
    if (!args.every(isNumbers)) return undefined;
    if (name === "isequal" || name === "isequaln") return (a, b) => areEqual(a, b, name === "isequaln");
    if (Object.hasOwn(ARITHMETIC, name)) return (a, b) => combineComplex(name, a, b);
    if (Object.hasOwn(COMPARISONS, name)) return (a, b) => compare(name, a, b);
    return super.overload(name, args);
  }

  /** The element at a 0-based offset. */
  at(offset: number): Complex {
    return { re: this.re.data[offset], im: this.im.data[offset] };
  }

  override toStruct(): Struct {
    return { real: this.re, imag: this.im };
  }

  override toString(): string {
    return complexBody(this.re, this.im).slice(0, -1);
  }

  override toShortString(): string | undefined {
    return this.re.count === 1 ? this.toString().trim() : undefined;
  }
}

/** An argument that is left out is none. */
function isNumbers(value: Value | undefined): boolean {
  return value !== undefined && isMatrixClass(classOf(value));
}

function floats(matrix: Matrix, elementClass: MatrixClass): Matrix {
  if (matrix.class === elementClass && !matrix.sparse) return matrix;
  return Matrix.of(matrix.size, fitToClass(matrix.data.slice(), elementClass), elementClass);
}

/** Any numeric value as a complex array, even if it has no imaginary part. Only read it. */
export function toComplex(value: Value, subject: string): ComplexArray {
  if (value instanceof ComplexArray) return value;
  const matrix = toMatrix(value, subject);
  if (isIntegerClass(matrix.class))
    throw new MatlabError(
      `${subject} is ${matrix.class}, and complex integers are not supported. Convert it with double.`,
    );
  const re = floats(matrix, matrix.class === "single" ? "single" : "double");
  return new ComplexArray([re, Matrix.of(re.size, undefined, re.class)]);
}

/**
 * A result with these parts, of which it takes ownership: real if every imaginary part is zero. Library functions are
 * declared by their real results, and a complex one passes under that type.
 */
export function complexOf<Result extends Numeric = Numeric>(re: Numeric, im: Numeric): Result {
  const planes = [re, im].map((part) => toMatrix(part, "Each part"));
  return (
    planes[1].data.every((x) => x === 0) ? simplifyNumeric(planes[0]) : new ComplexArray(planes)
  ) as Result;
}

/** The array whose element at each offset is given by `elementAt`. */
export function tabulateComplex(
  size: Size,
  elementClass: MatrixClass,
  elementAt: (offset: number) => Complex,
): Numeric {
  const [re, im] = [Matrix.of(size, undefined, elementClass), Matrix.of(size, undefined, elementClass)];
  const [x, y] = [re.data, im.data];
  for (let k = 0; k < x.length; k++) ({ re: x[k], im: y[k] } = elementAt(k));
  fitToClass(x, elementClass);
  fitToClass(y, elementClass);
  return complexOf(re, im);
}

function test(size: Size, holdsAt: (offset: number) => boolean): Logical {
  const result = Matrix.of(size, undefined, "logical");
  const { data } = result;
  for (let k = 0; k < data.length; k++) data[k] = +holdsAt(k);
  return simplifyLogical(result);
}

/** Whether the element-wise function `name` has complex values. `realsqrt`, for one, refuses them. */
export function hasComplexForm(name: string): boolean {
  return Object.hasOwn(ELEMENTARY, name);
}

/** The element-wise function `name`, taken in the complex plane. */
export function applyComplex<Result extends Numeric = Numeric>(name: string, x: Value): Result {
  const z = toComplex(x, `${name}: the argument`);
  const f = ELEMENTARY[name];
  // A real NaN stays real, as it does in an array without complex numbers.
  const elementAt = (k: number): Complex => {
    const element = z.at(k);
    return Number.isNaN(element.re) && element.im === 0 && name !== "imag" ? element : f(element);
  };
  return tabulateComplex(z.size, z.re.class, elementAt) as Result;
}

/** Two operands under implicit expansion: the result's size and class, and what `f` gives at each of its offsets. */
function paired<Result>(
  name: string,
  a: Value,
  b: Value,
  f: (a: Complex, b: Complex) => Result,
): [Size, MatrixClass, (offset: number) => Result] {
  const [x, y] = [toComplex(a, `${name}: the first argument`), toComplex(b, `${name}: the second argument`)];
  const { size, data: left } = expandedOffsets(name, x.size, y.size);
  const right = expandedOffsets(name, y.size, x.size).data;
  return [size, arithmeticClass(name, x.re.class, y.re.class), (k) => f(x.at(left[k]), y.at(right[k]))];
}

/** The element-wise operator `name`, taken in the complex plane. */
export function combineComplex<Result extends Numeric = Numeric>(name: string, a: Value, b: Value): Result {
  return tabulateComplex(...paired(name, a, b, ARITHMETIC[name])) as Result;
}

function compare(name: string, a: Value, b: Value): Logical {
  const [size, , holdsAt] = paired(name, a, b, COMPARISONS[name]);
  return test(size, holdsAt);
}

function areEqual(a: Value, b: Value, nanEqual: boolean): boolean {
  const [x, y] = [toComplex(a, "isequal: each value"), toComplex(b, "isequal: each value")];
  const same = (p: number, q: number): boolean => p === q || (nanEqual && Object.is(p, q));
  return (
    sameSize(x.size, y.size) &&
    x.planes.every(({ data }, part) => data.every((p, k) => same(p, y.planes[part].data[k])))
  );
}
