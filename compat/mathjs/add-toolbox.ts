import type { MathJsInstance } from "mathjs";
import { callOutputs } from "../language/call.ts";
import { Cell } from "../language/values/cell.ts";
import { mismatch, toInteger } from "../language/values/convert.ts";
import { Matrix } from "../language/values/matrix.ts";
import { isStruct } from "../language/values/struct.ts";
import type { FunctionHandle, Value } from "../language/values/value.ts";
import { toMathjs } from "../library/interchange/convert.ts";
import { rng } from "../library/random/rng.ts";
import * as companions from "../toolbox/companions/index.ts";
import * as networks from "../toolbox/networks/index.ts";

function mapFields(struct: object, convert: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(struct).map(([name, value]) => [name, convert(value)]));
}

function toArgument(math: MathJsInstance, value: unknown): unknown {
  if (typeof value === "number") return value;
  if (math.isMatrix(value)) return toArgument(math, value.valueOf());
  if (math.isBigNumber(value) || math.isFraction(value)) return Number(value);
  if (Array.isArray(value)) return value.map((item) => toArgument(math, item));
  return isStruct(value) ? mapFields(value, (field) => toArgument(math, field)) : value;
}

function toResult(math: MathJsInstance, value: unknown): unknown {
  if (value instanceof Matrix) return toMathjs(value, math);
  if (value instanceof Cell) return value.items.map((item) => toResult(math, item));
  return isStruct(value) ? mapFields(value, (field) => toResult(math, field)) : value;
}

/**
 * Adds the networks, their companions and `rng` to a mathjs instance, and returns the instance:
 * `addToolbox(create(all)).evaluate("sim(newgrnn(X, Y, 1), X)", { X, Y })`. They take and give mathjs
 * matrices. `output(n, "name", ...)` gives a function's nth output, as in `ps = output(2, "mapminmax", X)`.
 * A name that the instance already has is left alone.
 */
export function addToolbox<Math extends MathJsInstance>(math: Math): Math {
  // The folders export classes and helpers too; MATLAB's names are those in lower case.
  const functions = new Map(
    Object.entries({ ...networks, ...companions, rng }).filter(([name]) => name === name.toLowerCase()),
  ) as Map<string, FunctionHandle>;

  function output(n: unknown, name: string, ...args: unknown[]): unknown {
    const f = functions.get(name);
    if (f === undefined) throw mismatch("output: the name", "that of a toolbox function", name);
    const [position, ...values] = [n, ...args].map((arg) => toArgument(math, arg) as Value);
    const count = toInteger(position, "output: n", 1);
    return toResult(math, count === 1 ? f(...values) : callOutputs(f, count, values)[count - 1]);
  }

  const wrappers = [...functions.keys()].map((name) => [
    name,
    (...args: unknown[]) => output(1, name, ...args),
  ]);
  math.import({ ...Object.fromEntries(wrappers), output }, { silent: true });
  return math;
}
