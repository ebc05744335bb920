import { propertyListing } from "../../language/display/containers.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { type Change, Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { changeThrough } from "./stand-in.ts";
import { checkNames, namesIn, positionsOfNames } from "./subscripts.ts";
import type { Table } from "./table.ts";

const PROPERTY_NAMES = [
  "Description",
  "UserData",
  "DimensionNames",
  "VariableNames",
  "VariableDescriptions",
  "VariableUnits",
  "RowNames",
] as const;

type PropertyName = (typeof PROPERTY_NAMES)[number];

const PER_VARIABLE = {
  VariableNames: "name",
  VariableDescriptions: "description",
  VariableUnits: "unit",
} as const;

function toPropertyName(name: string): PropertyName {
  const known = PROPERTY_NAMES.find((candidate) => candidate === name);
  if (known) return known;
  throw new MatlabError(
    `A table has no property '${name}'. Its properties are ${PROPERTY_NAMES.join(", ")}.`,
    "MATLAB:table:UnknownProperty",
  );
}

function toList(value: Value, name: string, count: number, mayBeEmpty: boolean): string[] {
  const texts = countOf(value) === 0 ? [] : toTexts(value, `The table's ${name}`);
  if (texts.length === count || (mayBeEmpty && texts.length === 0)) return texts;
  throw mismatch(`The table's ${name}`, `a list of ${count}`, value);
}

export function setProperty(table: Table, given: string, value: Value): void {
  const name = toPropertyName(given);
  if (name === "Description") table.notes = { ...table.notes, description: toText(value, name) };
  else if (name === "UserData") table.notes = { ...table.notes, userData: copy(value) };
  else if (name === "DimensionNames")
    table.notes = { ...table.notes, dimensionNames: toList(value, name, 2, false) };
  else if (name === "RowNames") {
    const isShapeless = table.variables.length === 0 && table.height === 0;
    const names = toList(value, name, isShapeless ? countOf(value) : table.height, true).map((text) =>
      text.trim(),
    );
    checkNames("row", names);
    table.rowNames = names;
    table.height ||= names.length;
  } else {
    const texts = toList(value, name, table.variables.length, name !== "VariableNames");
    if (name === "VariableNames") checkNames("variable", texts);
    table.variables = table.variables.map((variable, j) => ({ ...variable, [PER_VARIABLE[name]]: texts[j] }));
  }
}

function getProperty({ notes, rowNames, variables }: Table, name: PropertyName): Value {
  if (name === "Description") return notes.description;
  if (name === "UserData") return notes.userData;
  if (name === "DimensionNames") return Cell.row([...notes.dimensionNames]);
  if (name === "RowNames") return rowNames.length > 0 ? Cell.column([...rowNames]) : new Cell([0, 0], []);
  const texts = variables.map((variable) => variable[PER_VARIABLE[name]] ?? "");
  return name === "VariableNames" || texts.some(Boolean) ? Cell.row(texts) : new Cell([0, 0], []);
}

/** A list of names takes strings too. */
export function asCellOfTexts(value: Value): Value {
  return value instanceof StringArray || isText(value) ? Cell.row(toTexts(value, "A name")) : value;
}

/** All of a table's properties. */
export function propertiesOf(table: Table): Struct {
  return Object.fromEntries(PROPERTY_NAMES.map((name) => [name, getProperty(table, name)]));
}

/** `T.Properties`: a view that reads and changes its table. */
export class TableProperties extends Instance {
  readonly table: Table;

  constructor(table: Table) {
    super();
    this.table = table;
  }

  override get className(): string {
    return "matlab.tabular.TableProperties";
  }

  override fieldNames(): readonly string[] {
    return PROPERTY_NAMES;
  }

  override getField(name: string): Value {
    return getProperty(this.table, toPropertyName(name));
  }

  override setField(name: string, value: Value): void {
    setProperty(this.table, name, value);
  }

  /** An entry of a list may be picked by its name, as in `VariableUnits{'Age'} = 'years'`. */
  override changeField(name: string, change: Change): void {
    const old = copy(this.getField(name));
    if (name === "UserData" || !(old instanceof Cell)) {
      this.setField(name, change(old));
      return;
    }
    const [kind, known] =
      name === "RowNames"
        ? (["row", this.table.rowNames] as const)
        : (["variable", this.table.names] as const);
    const locate = (subscripts: readonly Value[]): Value[] =>
      subscripts.map((subscript) => {
        const names = namesIn(subscript);
        return names ? Matrix.row(positionsOfNames(kind, names, known).map((k) => k + 1)) : subscript;
      });
    const list = old.count > 0 ? old : Cell.row(known.map(() => ""));
    this.setField(name, changeThrough(list, { locate, convert: asCellOfTexts }, change));
  }

  override copy(): TableProperties {
    return new TableProperties(this.table.copy());
  }

  override toStruct(): Struct {
    return propertiesOf(this.table);
  }

  override toString(): string {
    return propertyListing("TableProperties", this.toStruct());
  }
}
