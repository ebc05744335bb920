import { MatlabError } from "../../language/errors.ts";
import { INTEGER_RANGES, isIntegerClass, type MatrixClass } from "../../language/values/classes.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { drawingFrom, RandomStream } from "./rand-stream.ts";
import { requestedArray } from "./shape.ts";
import { stream } from "./stream.ts";

const CLASSES: readonly MatrixClass[] = [
  "double",
  "single",
  "int8",
  "uint8",
  "int16",
  "uint16",
  "int32",
  "uint32",
  "logical",
];

function toLimits(limits: Value): [low: number, high: number] {
  if (typeof limits === "number") return [1, toInteger(limits, "randi: imax", 1)];
  const { count, data } = toMatrix(limits, "randi: the range");
  if (count === 1) return toLimits(data[0]);
  if (count !== 2) throw mismatch("randi: the range", "imax or [imin imax]", limits);
  return [toInteger(data[0], "randi: imin"), toInteger(data[1], "randi: imax", data[0])];
}

function wholeRange(elementClass: MatrixClass): readonly [number, number] {
  if (isIntegerClass(elementClass)) return INTEGER_RANGES[elementClass];
  if (elementClass === "logical") return [0, 1];
  const limit = elementClass === "single" ? 2 ** 24 : 2 ** 53;
  return [-limit, limit];
}

/**
 * Whole numbers from 1 to `imax`, or in `[imin imax]`. The size, and then a class, follow as in `rand`. A `RandStream` may come first.
 * @gives same class, whole
 */
export function randi(limits: Value): number;
export function randi(limits: Value, ...size: [Value, ...Value[]]): Matrix;
export function randi(limits: Value, ...size: Value[]): Numeric;
export function randi(limits: Value, ...size: Value[]): Numeric {
  if (limits instanceof RandomStream)
    return drawingFrom(limits, () => toMatrix(randi(size[0], ...size.slice(1)), "randi"));
  const [low, high] = toLimits(limits);
  const count = high - low + 1;
  const source = stream().uniform;
  if (size.length === 0) return low + source.below(count);
  const result = requestedArray("randi", size, CLASSES);
  const [least, most] = wholeRange(result.class);
  if (low < least || high > most) {
    throw new MatlabError(`randi: the range ${low} to ${high} does not fit the class ${result.class}.`);
  }
  const { data } = result;
  for (let i = 0; i < data.length; i++) data[i] = low + source.below(count);
  return result.seal();
}
