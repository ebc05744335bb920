/** What a port needs because a MATLAB variable may not exist, and for `ans`. */

import { write } from "../console.ts";
import { echo } from "../display/index.ts";
import { MatlabError } from "../errors.ts";
import { type Multiple, multiple } from "../outputs.ts";
import { Cell } from "../values/cell.ts";
import { toText } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import { classOf, sizeOf } from "../values/inspect.ts";
import { Matrix } from "../values/matrix.ts";
import type { Struct } from "../values/struct.ts";
import { StructArray } from "../values/struct-array.ts";
import type { Value } from "../values/value.ts";

/**
 * `undefined` under a variable's own type, for one that a function shares with those nested in it: TypeScript
 * cannot follow when that is first assigned.
 * @helper
 */
export function unset<Declared = Value>(): Declared {
  return undefined as Declared;
}

/**
 * The value of a variable that may be unset, or MATLAB's error.
 * @helper
 */
export function defined<Declared>(value: Declared | undefined, name: string): Declared {
  if (value !== undefined) return value;
  throw new MatlabError(`Undefined function or variable '${name}'.`, "MATLAB:UndefinedFunction");
}

/**
 * Raises MATLAB's error if a variable is unset, and otherwise tells TypeScript that it is set.
 * @helper
 */
export function assertDefined<Declared>(
  value: Declared | undefined,
  name: string,
): asserts value is Declared {
  defined(value, name);
}

/**
 * Raises MATLAB's error for an array that started as 0×0 and that nothing has been assigned to since.
 * @helper
 */
export function assertGrown(arrays: Struct): void {
  for (const [name, array] of Object.entries(arrays))
    if (sizeOf(array).every((length) => length === 0)) defined(undefined, name);
}

/**
 * Stands where a script needs something that radbas lacks, and fails when it is reached.
 * @helper
 */
export function unsupported(reason: string): Value {
  throw new MatlabError(
    reason,
    reason.startsWith("Undefined") ? "MATLAB:UndefinedFunction" : "radbas:unsupported",
  );
}

/**
 * `exist` for a variable: 1 if it is set, else `otherwise`.
 * @helper
 */
export function existence(value: Value | undefined, otherwise: number = 0): number {
  return value === undefined ? otherwise : 1;
}

/**
 * `exist(name, 'var')` for a name that is computed: whether it is set among the `named` variables or the `others`.
 * @helper
 */
export function existsIn(name: Value, named: Record<string, Value | undefined>, others: Struct = {}): number {
  const text = toText(name, "exist: the name");
  return Object.hasOwn(named, text) ? existence(named[text]) : Number(Object.hasOwn(others, text));
}

/**
 * A struct that lends those of the variables that are set, in alphabetical order.
 * @helper
 */
export function workspaceOf(variables: Record<string, Value | undefined>): Struct {
  const workspace: Struct = {};
  for (const name of Object.keys(variables).sort()) {
    const value = variables[name];
    if (value !== undefined) workspace[name] = value;
  }
  return workspace;
}

/**
 * The same fields in an object that inherits none, such as `constructor`.
 * @helper
 */
export function ownFields(struct: Struct): Struct & Record<keyof typeof Object.prototype, Value> {
  return Object.assign(Object.create(null), struct);
}

/**
 * Gives back what a bare `load` or an `eval` brought in, unless it has a variable that later lines were translated to call.
 * @helper
 */
export function unshadowed(loaded: Struct, called: readonly string[], caller: string = "load"): Struct {
  const name = called.find((candidate) => Object.hasOwn(loaded, candidate));
  if (name === undefined) return loaded;
  if (caller === "eval")
    throw new MatlabError(
      `eval: the text sets '${name}', which the script seems to call as a function. Assign it before the eval.`,
    );
  throw new MatlabError(
    `load: the file has a variable '${name}', which the script seems to call as a function. ` +
      `List the variables that are meant, as in load(file, '${name}', ...).`,
  );
}

/**
 * Echoes each value as `ans`, and gives them back.
 * @helper
 */
export function echoEach(values: readonly Value[]): readonly Value[] {
  for (const value of values) echo("ans", value);
  return values;
}

/**
 * The value of `ans` after a statement that gave `values`.
 * @helper
 */
export function answer(values: readonly Value[], previous: Value = unset()): Value {
  return values.length > 0 ? copy(values[values.length - 1]) : previous;
}

/**
 * `who`: the names in a workspace, which are printed if no output is wanted.
 * @helper
 */
export const whoIn: Multiple<[workspace: Struct], [names?: Cell]> = multiple(
  "who",
  (count: number, workspace: Struct): [Cell?] => {
    const names = Object.keys(workspace);
    if (count > 0) return [Cell.column(names)];
    if (names.length > 0) write(`\nYour variables are:\n\n${names.join("  ")}\n\n`);
    return [];
  },
);

/**
 * `whos`: the name, size and class of each variable, which are printed if no output is wanted.
 * @helper
 */
export const whosIn: Multiple<[workspace: Struct], [variables?: StructArray]> = multiple(
  "whos",
  (count: number, workspace: Struct): [StructArray?] => {
    const items = Object.entries(workspace).map(([name, value]) => ({
      name,
      size: Matrix.row(sizeOf(value)),
      class: classOf(value),
    }));
    if (count > 0) return [new StructArray([items.length, 1], items, ["name", "size", "class"])];
    const rows = [
      ["Name", "Size", "Class"],
      ...items.map((item) => [item.name, item.size.data.join("x"), item.class]),
    ];
    const width = Math.max(...rows.flat().map((text) => text.length)) + 2;
    if (items.length > 0)
      write(
        `${rows
          .map(
            (row) =>
              `  ${row
                .map((text) => text.padEnd(width))
                .join("")
                .trimEnd()}\n`,
          )
          .join("")}\n`,
      );
    return [];
  },
);
