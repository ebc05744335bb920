import { toChoice } from "../../language/options.ts";
import { INTEGER_RANGES, type IntegerClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { binaryExponent } from "./elementwise/exponential.ts";

/** The ratio of a circle's circumference to its diameter. */
export const pi: number = Math.PI;

/** The bits after the point, and the smallest and largest exponent of a normal number. */
interface FloatFormat {
  readonly fraction: number;
  readonly lowest: number;
  readonly highest: number;
}

const FORMATS: Readonly<Record<"double" | "single", FloatFormat>> = {
  double: { fraction: 52, lowest: -1022, highest: 1023 },
  single: { fraction: 23, lowest: -126, highest: 127 },
};

function floatLimit(name: string, precision: Value, limit: (format: FloatFormat) => number): Numeric {
  const choice = toChoice(precision, `${name}: the class`, ["double", "single"]);
  const value = limit(FORMATS[choice]);
  return choice === "double" ? value : Matrix.row([value], choice);
}

function spacing(x: number, { fraction, lowest }: FloatFormat): number {
  if (!Number.isFinite(x)) return NaN;
  return 2 ** ((x === 0 ? lowest : Math.max(binaryExponent(x) - 1, lowest)) - fraction);
}

/**
 * The distance from `abs(x)` to the next larger number of its class. `x` is 1 by default, or a class's name.
 * @gives same class, nonnegative
 */
export function eps(x?: number): number;
export function eps(x: Value): Numeric;
export function eps(x: Value = 1): Numeric {
  if (typeof x === "number") return x === 1 ? Number.EPSILON : spacing(x, FORMATS.double);
  if (isText(x)) return floatLimit("eps", x, (format) => spacing(1, format));
  const { data, size, class: precision } = toMatrix(x, "eps: x");
  if (precision !== "double" && precision !== "single") throw mismatch("eps: x", "double or single", x);
  const spacings = data.map((value) => spacing(value, FORMATS[precision]));
  return Matrix.of(size, spacings, precision);
}

/**
 * The largest finite number of class `'double'` (the default) or `'single'`.
 * @gives same class, nonnegative
 */
export function realmax(): number;
export function realmax(precision: Value): Numeric;
export function realmax(precision: Value = "double"): Numeric {
  return floatLimit("realmax", precision, ({ fraction, highest }) => (2 - 2 ** -fraction) * 2 ** highest);
}

/**
 * The smallest positive normal number of class `'double'` (the default) or `'single'`.
 * @gives same class, nonnegative
 */
export function realmin(): number;
export function realmin(precision: Value): Numeric;
export function realmin(precision: Value = "double"): Numeric {
  return floatLimit("realmin", precision, ({ lowest }) => 2 ** lowest);
}

/** The largest of the consecutive whole numbers in class `'double'` (the default) or `'single'`. */
export function flintmax(): number;
export function flintmax(precision: Value): Numeric;
export function flintmax(precision: Value = "double"): Numeric {
  return floatLimit("flintmax", precision, ({ fraction }) => 2 ** (fraction + 1));
}

/** The integer class that `name` spells. */
function toIntegerClass(name: Value, subject: string): IntegerClass {
  return toChoice(name, subject, Object.keys(INTEGER_RANGES) as IntegerClass[]);
}

/** The largest value of an integer class, by default `'int32'`. */
export function intmax(name: Value = "int32"): Matrix {
  const integers = toIntegerClass(name, "intmax: the class");
  return Matrix.row([INTEGER_RANGES[integers][1]], integers);
}

/** The smallest value of an integer class, by default `'int32'`. */
export function intmin(name: Value = "int32"): Matrix {
  const integers = toIntegerClass(name, "intmin: the class");
  return Matrix.row([INTEGER_RANGES[integers][0]], integers);
}
