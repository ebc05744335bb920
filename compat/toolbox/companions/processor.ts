/** The calling forms that `mapminmax`, `mapstd` and `removeconstantrows` share. */

import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { mapData, toJoined } from "./data.ts";

/**
 * Finds settings from data and processes the data; then does or undoes the same on other data.
 * @methods
 */
export interface Processor<Settings> {
  (direction: string, X: Cell, settings: Value): Cell<Matrix>;
  (X: Cell, ...parameters: Value[]): Cell<Matrix>;
  (X: Plain, parameter?: Plain, ...parameters: Value[]): Matrix;
  (X: Value, ...parameters: Value[]): Data;
  outputs(
    count: number,
    X: Plain,
    parameter?: Plain,
    ...parameters: Value[]
  ): [Y: Matrix, settings: Settings];
  outputs(count: number, X: Value, ...parameters: Value[]): [Y: Data, settings: Settings];
  apply: Direction;
  reverse: Direction;
}

/** A matrix, or a row of cells with a matrix for each time step. */
type Data = Matrix | Cell<Matrix>;

interface Direction {
  (X: Plain, settings: Value): Matrix;
  (X: Value, settings: Value): Data;
}

/** Reads one field of the settings, which may have come from a file or been edited. */
type SettingsReader = (field: string) => Float64Array;

interface Definition<Settings> {
  /** The parameters in the order of the arguments, with their defaults. */
  readonly defaults: Readonly<Record<string, number>>;
  fit(X: Matrix, ...parameters: number[]): Settings;
  apply(X: Matrix, read: SettingsReader): Matrix;
  reverse(Y: Matrix, read: SettingsReader): Matrix;
}

function readerOf(name: string, settings: Value | undefined): SettingsReader {
  return (field) => {
    if (isStruct(settings) && Object.hasOwn(settings, field)) {
      return toMatrix(settings[field], `${name}: the settings' ${field}`).data;
    }
    throw mismatch(`${name}: the settings`, `the struct PS from [Y, PS] = ${name}(X)`, settings);
  };
}

/** Parameters come in order, as name-value pairs, or as the fields of a struct. */
function toParameters(
  name: string,
  defaults: Definition<unknown>["defaults"],
  args: readonly Value[],
): number[] {
  const names = Object.keys(defaults);
  const named = isText(args[0]) ? parseOptions(name, args, names) : isStruct(args[0]) ? args[0] : undefined;
  if (!isText(args[0]) && args.length > (named ? 1 : names.length)) {
    throw new MatlabError(`${name}: too many arguments; after X come ${names.join(" and ")}, or one struct.`);
  }
  return names.map((field, i) => {
    const number = toNumber((named ? named[field] : args[i]) ?? defaults[field], `${name}: ${field}`);
    if (Number.isFinite(number)) return number;
    throw mismatch(`${name}: ${field}`, "finite", number);
  });
}

/** @__NO_SIDE_EFFECTS__ */
export function processor<Settings extends Struct>(
  name: string,
  definition: Definition<Settings>,
): Processor<Settings> {
  const directions = {
    apply: (X: Value, settings: Value): Data =>
      mapData(X, `${name}: X`, (step) => definition.apply(step, readerOf(name, settings))),
    reverse: (Y: Value, settings: Value): Data =>
      mapData(Y, `${name}: Y`, (step) => definition.reverse(step, readerOf(name, settings))),
  };
  const main = multiple(name, (count, first: Value, ...args: Value[]): [Data, Settings?] => {
    if (isText(first)) {
      const direction = toChoice(first, `${name}: a first argument that is text`, ["apply", "reverse"]);
      if (args.length !== 2)
        throw new MatlabError(`${name}: '${direction}' takes the data and the settings.`);
      // Scripts often ask for a second output here too, which is the settings as they were given.
      return [directions[direction](args[0], args[1]), (count > 1 ? copy(args[1]) : undefined) as Settings];
    }
    if (first instanceof Cell && first.rows !== 1)
      throw mismatch(`${name}: X`, "a matrix or one row of cells", first);
    const X = toJoined(first, `${name}: X`);
    const settings = definition.fit(X, ...toParameters(name, definition.defaults, args));
    return [directions.apply(first, settings), settings];
  });
  return Object.assign(main, directions) as Processor<Settings>;
}
