import { type Outputs, withOutputs } from "../../language/outputs.ts";
import { fitToClass } from "../../language/values/classes.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isLegacyCall, legacyCall } from "./legacy.ts";
import { drawingFrom, RandomStream } from "./rand-stream.ts";
import { requestedArray } from "./shape.ts";
import { normalSource, stream } from "./stream.ts";

/** `rand` or `randn`: a number without arguments, else a matrix. */
export interface RandomArray extends Outputs<Value[], [values?: Numeric]> {
  (): number;
  (...size: [Value, ...Value[]]): Matrix;
  (...size: Value[]): Numeric;
}

/** The largest single below 1, which rounding must not pass. */
const LAST_SINGLE: number = 1 - 2 ** -24;

/** A call with any argument gives a `Matrix`, so a stream alone asks for a 1×1 one. */
function sizeAfterStream(args: readonly Value[]): Value[] {
  return args.length > 1 ? args.slice(1) : [1];
}

function uniform(): number;
function uniform(...args: [Value, ...Value[]]): Matrix;
function uniform(...args: Value[]): Numeric;
function uniform(...args: Value[]): Numeric {
  if (args.length === 0) return stream().uniform.uniform();
  if (args[0] instanceof RandomStream) return drawingFrom(args[0], () => uniform(...sizeAfterStream(args)));
  if (isLegacyCall(args)) return legacyCall("rand", args);
  const result = requestedArray("rand", args, ["double", "single"]);
  const data = stream().uniform.fill(result.writable());
  if (result.class === "single") {
    for (let i = 0; i < data.length; i++) data[i] = Math.min(Math.fround(data[i]), LAST_SINGLE);
  }
  return result;
}

function normal(): number;
function normal(...args: [Value, ...Value[]]): Matrix;
function normal(...args: Value[]): Numeric;
function normal(...args: Value[]): Numeric {
  if (args.length === 0) return normalSource().normal();
  if (args[0] instanceof RandomStream) return drawingFrom(args[0], () => normal(...sizeAfterStream(args)));
  if (isLegacyCall(args)) return legacyCall("randn", args);
  const result = requestedArray("randn", args, ["double", "single"]);
  fitToClass(normalSource().fillNormal(result.writable()), result.class);
  return result;
}

/** Seeding, as a statement, leaves no `ans`. */
function outputsOf(draw: (...args: Value[]) => Numeric, count: number, args: Value[]): [values?: Numeric] {
  const values = draw(...args);
  return count === 0 && args.length === 2 && isLegacyCall(args) ? [] : [values];
}

/**
 * Uniform numbers between 0 and 1, from MATLAB's stream: `rand`, `rand(n)` (n×n), `rand(m, n, ...)` or
 * `rand([m n ...])`, optionally with `'single'`, and with a `RandStream` first. `rand('state', s)`, `'seed'` and
 * `'twister'` choose and seed one of the retired generators.
 * @nargout
 * @gives same class, given size, nonnegative
 */
export const rand: RandomArray = withOutputs("rand", uniform, (count: number, ...args: Value[]) =>
  outputsOf(uniform, count, args),
);

/**
 * Normal numbers with mean 0 and variance 1, from MATLAB's stream, in the same forms as `rand`.
 * @nargout
 * @gives same class, given size
 */
export const randn: RandomArray = withOutputs("randn", normal, (count: number, ...args: Value[]) =>
  outputsOf(normal, count, args),
);
