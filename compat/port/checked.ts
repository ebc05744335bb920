/** Giving a type to what was read from a file. */
import { MatlabError } from "../language/errors.ts";
import { Cell } from "../language/values/cell.ts";
import { describe } from "../language/values/inspect.ts";
import { Matrix } from "../language/values/matrix.ts";
import { isStruct } from "../language/values/struct.ts";
import type { Value } from "../language/values/value.ts";
import { Network } from "../toolbox/networks/network.ts";

/** The type of each kind of data. */
interface DataTypes {
  number: number;
  row: Matrix;
  column: Matrix;
  matrix: Matrix;
  doubles: Matrix;
  array: Matrix;
  text: string;
  cell: Cell;
  network: Network;
  value: Value;
}

export type DataKind = keyof DataTypes;

/** A kind of data, or for a struct what some of its fields hold. */
export type Description = DataKind | { readonly [field: string]: Description };

export type Described<Kind extends Description> = Kind extends DataKind
  ? DataTypes[Kind]
  : { -readonly [Name in keyof Kind]: Kind[Name] extends Description ? Described<Kind[Name]> : never };

function isDoubles(value: Value): value is Matrix {
  return value instanceof Matrix && value.class === "double";
}

function isTable(value: Value): value is Matrix {
  return isDoubles(value) && value.size.length === 2 && value.count > 0;
}

/** What each kind is in words, and its test. The narrowest come first. */
const KINDS: Readonly<Record<DataKind, readonly [string, (value: Value) => boolean]>> = {
  number: ["one number", (value) => typeof value === "number"],
  row: ["a row of doubles", (value) => isTable(value) && value.rows === 1],
  column: ["a column of doubles", (value) => isTable(value) && value.columns === 1],
  matrix: ["a matrix of doubles", isTable],
  doubles: ["an array of doubles", isDoubles],
  array: ["an array of numbers", (value) => value instanceof Matrix],
  text: ["a line of text", (value) => typeof value === "string"],
  cell: ["a cell array", (value) => value instanceof Cell],
  network: ["a network", (value) => value instanceof Network],
  value: ["there", () => true],
};

/** The narrowest kind that a value is of. */
export function kindOf(value: Value): DataKind {
  return (Object.keys(KINDS) as DataKind[]).find((kind) => KINDS[kind][1](value)) ?? "value";
}

function check(given: Value | undefined, description: Description, path: string): Value {
  const [words, fits] = typeof description === "string" ? KINDS[description] : ["a struct", isStruct];
  const value = description === "doubles" && typeof given === "number" ? Matrix.row([given]) : given;
  if (value === undefined || !fits(value)) {
    throw new MatlabError(
      `${path || "The data"} must be ${words}, but it is ${value === undefined ? "missing" : describe(value)}. ` +
        "The program was written for other data: port the script again with this file beside it.",
      "radbas:otherData",
    );
  }
  if (typeof description === "string" || !isStruct(value)) return value;
  const fields = Object.entries(description).map(([name, inner]) => [
    name,
    check(Object.hasOwn(value, name) ? value[name] : undefined, inner, path ? `${path}.${name}` : name),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}

/**
 * Checks what a reader gave against a description, and gives it with the type that this implies:
 * `checked(load("data.mat"), { P: "matrix", T: "row" })`.
 * @helper
 */
export function checked<const Kind extends Description>(value: Value, description: Kind): Described<Kind>;
export function checked(value: Value, description: Description): Value {
  return check(value, description, "");
}
