/** Counting the inputs and outputs of a script's own functions. */
import { MatlabError } from "../errors.ts";
import { Cell } from "../values/cell.ts";
import { mismatch, toNumber } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import type { Value } from "../values/value.ts";

/**
 * Copies of the first `count` values of a list, as `[a, b] = c{:}` takes them. A count of 0 takes one, if there is one.
 * @helper
 */
export function firstOf(count: number, values: readonly Value[]): Value[] {
  if (values.length >= count) return values.slice(0, Math.max(count, 1)).map((value) => copy(value));
  throw new MatlabError(
    `The left side of this assignment takes ${count} values, but the right side gives ${values.length}.`,
    "MATLAB:needMoreRhsOutputs",
  );
}

/**
 * The value of an output that a function may not have set, or MATLAB's error.
 * @helper
 */
export function assigned<Declared>(value: Declared | undefined, name: string): Declared {
  if (value !== undefined) return value;
  throw new MatlabError(`The output '${name}' was not assigned.`, "MATLAB:unassignedOutputs");
}

/**
 * What a function returns when `nargout` outputs are wanted, from its output variables in order. As with
 * `.outputs`, only that many results are promised.
 * @helper
 */
export function outputsOf<Results extends Value[] = Value[]>(
  nargout: number,
  outputs: Record<string, Value | undefined>,
): Results {
  const entries = Object.entries(outputs).flatMap(([name, value]): [string, Value | undefined][] => {
    if (name !== "varargout" || value === undefined) return [[name, value]];
    if (!(value instanceof Cell)) throw mismatch("varargout", "a cell array", value);
    return value.items.map((item) => [name, item]);
  });
  const results: Value[] = [];
  for (let i = 0; i < Math.max(nargout, 1); i++) {
    const [name, value] = entries[i] ?? [`varargout{${i + 1}}`];
    if (value !== undefined || i < nargout) results.push(assigned(value, name));
  }
  return results as Results;
}

/**
 * `nargin`, from a function's parameters: those at the end that are `undefined` were left out.
 * @helper
 */
export function countGiven(parameters: readonly unknown[]): number {
  return parameters.findLastIndex((value) => value !== undefined) + 1;
}

function countFault(side: string, count: number, fewest: number, most: number): string {
  if (count < fewest) return `Not enough ${side} arguments.`;
  return count > most ? `Too many ${side} arguments.` : "";
}

/**
 * `narginchk` and `nargoutchk`: fails unless `count` is within the bounds.
 * @helper
 */
export function checkCount(name: "nargin" | "nargout", count: number, fewest: Value, most: Value): void {
  const [low, high] = [fewest, most].map((bound) => toNumber(bound, `${name}chk: a bound`));
  const fault = countFault(name === "nargin" ? "input" : "output", count, low, high);
  if (fault !== "") throw new MatlabError(fault, `MATLAB:${name}chk`);
}

/** The message for `error` if `count` is outside the bounds, or else empty text. */
export function nargchk(fewest: Value, most: Value, count: Value, _form?: Value): string {
  const [low, high, given] = [fewest, most, count].map((bound) => toNumber(bound, "nargchk: each argument"));
  return countFault("input", given, low, high);
}
