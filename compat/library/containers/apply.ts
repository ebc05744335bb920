/** Calling a function for each cell, element or field. */

import { call, callOutputs } from "../../language/call.ts";
import { CodedArray } from "../../language/coded-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { join } from "../../language/operators/join.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, simplify, toArrayValue, toNumber, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toAxis } from "../../language/values/dimensions.ts";
import { toFunction } from "../../language/values/handle.ts";
import { classOf, countOf, describe, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, formatSize, type Size, sameSize } from "../../language/values/size.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { islogical, isreal } from "../arrays/casts.ts";
import { reshape } from "../arrays/reshape.ts";
import { isempty, length, ndims, numel } from "../arrays/size.ts";
import { elementsOf, toCell } from "./cells.ts";

interface Settings {
  readonly uniform: boolean;
  readonly onError: FunctionHandle | undefined;
}

const OPTIONS = ["UniformOutput", "ErrorHandler"] as const;

function toSettings(caller: string, pairs: readonly Value[]): Settings {
  const { UniformOutput = true, ErrorHandler } = parseOptions(caller, pairs, OPTIONS);
  return {
    uniform: toNumber(UniformOutput, `${caller}: UniformOutput`) !== 0,
    onError: ErrorHandler === undefined ? undefined : toFunction(ErrorHandler, `${caller}: ErrorHandler`),
  };
}

/** Where the name-value pairs begin. An array of chars may be an input too, so only the options' names count. */
function optionsStart(args: readonly Value[]): number {
  const isName = (value: Value): boolean => {
    const text = isText(value) ? toText(value, "An option").toLowerCase() : "";
    return text.length > 1 && OPTIONS.some((name) => name.toLowerCase().startsWith(text));
  };
  let start = args.length;
  while (start > 2 && isName(args[start - 2])) start -= 2;
  return start;
}

/** For each output, its value in each of `total` calls. With `count` 0 the function may give none. */
function callEach(
  f: FunctionHandle,
  count: number,
  total: number,
  argumentsAt: (k: number) => Value[],
  { onError }: Settings,
): Value[][] {
  const outputs = Array.from({ length: Math.max(count, 1) }, (): Value[] => []);
  for (let k = 0; k < total; k++) {
    try {
      if (count === 1) outputs[0].push(call(f, ...argumentsAt(k)));
      else record(outputs, callOutputs(f, count, argumentsAt(k)));
    } catch (error) {
      if (!(onError && error instanceof MatlabError)) throw error;
      const failure = { message: error.message, identifier: error.identifier, index: k + 1 };
      record(outputs, callOutputs(onError, count, [failure, ...argumentsAt(k)]));
    }
  }
  return outputs[0].length === total ? outputs : [];
}

function record(outputs: readonly Value[][], results: readonly Value[]): void {
  for (let n = 0; n < outputs.length && n < results.length; n++) outputs[n].push(results[n]);
}

/** Results that are all 1×1 and of one class, as an array. */
function pack(caller: string, size: Size, results: readonly Value[]): Value {
  if (results.every((result) => typeof result === "number"))
    return simplify(Matrix.of(size, new Float64Array(results)));
  if (results.every((result) => typeof result === "boolean")) {
    return simplify(Matrix.of(size, Float64Array.from(results, Number), "logical"));
  }
  const resultClass = classOf(results[0]);
  const odd = results.findIndex((result) => countOf(result) !== 1 || classOf(result) !== resultClass);
  if (odd < 0) return reshape(join(caller, 0, results), ...size);
  throw new MatlabError(
    `${caller}: results must be 1×1 and of one class, but result ${odd + 1} is ${describe(results[odd])}. ` +
      "Add 'UniformOutput', false to collect them in a cell array.",
    `MATLAB:${caller}:NotAScalarOutput`,
  );
}

/** The body of `cellfun` and `arrayfun`, which differ in how an array gives up its elements. */
function mapArrays(
  caller: string,
  count: number,
  f: FunctionHandle,
  args: readonly Value[],
  elements: (array: Value) => readonly Value[],
): Value[] {
  const start = optionsStart(args);
  const settings = toSettings(caller, args.slice(start));
  const arrays = args.slice(0, start);
  const size = sizeOf(arrays[0]);
  const odd = arrays.find((array) => !sameSize(sizeOf(array), size));
  if (odd !== undefined) throw mismatch(`${caller}: each array`, `${formatSize(size)} like the first`, odd);
  const lists = arrays.map((array) => elements(array));
  const argumentsAt = (k: number): Value[] =>
    lists.length === 1 ? [lists[0][k]] : lists.map((list) => list[k]);
  return callEach(f, count, elementCount(size), argumentsAt, settings).map((results) =>
    settings.uniform
      ? pack(caller, size, results)
      : new Cell(
          size,
          results.map((result) => copy(result)),
        ),
  );
}

type Mapping = Multiple<[f: Value, first: Value, ...others: Value[]], Value[]>;

/** The functions that `cellfun` knows by name. */
function namedFunction(name: Value, args: Value[]): FunctionHandle {
  const simple = { isempty, islogical, isreal, length, ndims, numel, prodofsize: numel };
  const names = ["size", "isclass", ...(Object.keys(simple) as (keyof typeof simple)[])] as const;
  const choice = toChoice(name, "cellfun: the function, if not a handle,", names);
  if (choice !== "size" && choice !== "isclass") return simple[choice];
  const [extra] = args.splice(1, 1);
  if (choice === "isclass") return (x) => classOf(x) === toText(extra, "cellfun: the class");
  return (x) => sizeOf(x)[toAxis(extra, "cellfun: dim")] ?? 1;
}

/**
 * Calls `f` on the contents of each cell of one or more cell arrays, for as many outputs as are wanted. Options:
 * `'UniformOutput'` (by default true) and `'ErrorHandler'`. `f` may also be a name such as `'isempty'` or `'length'`.
 * @nargout
 * @forwards
 * @calls contents
 * @gives data
 */
export const cellfun: Mapping = multiple(
  "cellfun",
  (count: number, f: Value, ...args: [Value, ...Value[]]): Value[] => {
    const handle = typeof f === "function" ? f : namedFunction(f, args);
    return mapArrays("cellfun", count, handle, args, (array) => toCell(array, "cellfun: each array").items);
  },
);

/**
 * Calls `f` on each element of one or more arrays, with the outputs and options of `cellfun`.
 * @nargout
 * @forwards
 * @calls elements
 * @gives data
 */
export const arrayfun: Mapping = multiple(
  "arrayfun",
  (count: number, f: Value, ...args: [Value, ...Value[]]): Value[] =>
    mapArrays("arrayfun", count, toFunction(f, "arrayfun: the function"), args, (array) =>
      elementsOf(array instanceof CodedArray ? array : toArrayValue(array, "arrayfun: each array")),
    ),
);

/**
 * Calls `f` on each field of a 1×1 struct. The results form a column or, with `'UniformOutput', false`, a struct.
 * @nargout
 * @forwards
 */
export const structfun: Mapping = multiple(
  "structfun",
  (count: number, f: Value, s: Value, ...options: Value[]): Value[] => {
    if (!isStruct(s)) throw mismatch("structfun: the second argument", "a 1×1 struct", s);
    const settings = toSettings("structfun", options);
    const names = Object.keys(s);
    const outputs = callEach(
      toFunction(f, "structfun: the function"),
      count,
      names.length,
      (k) => [s[names[k]]],
      settings,
    );
    return outputs.map((results) =>
      settings.uniform
        ? pack("structfun", [names.length, 1], results)
        : Object.fromEntries(names.map((name, k) => [name, copy(results[k])])),
    );
  },
);
