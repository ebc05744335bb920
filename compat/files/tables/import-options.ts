/** Import options, and the functions that make and change them. */

import { isTrue } from "../../language/control.ts";
import { propertyListing } from "../../language/display/containers.ts";
import { MatlabError } from "../../language/errors.ts";
import { positionAt, select } from "../../language/indexing/selection.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toNumber, toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { isText } from "../../language/values/inspect.ts";
import { type Change, Instance } from "../../language/values/instance.ts";
import type { Value } from "../../language/values/value.ts";
import { asCellOfTexts } from "../../library/tables/properties.ts";
import { changeThrough } from "../../library/tables/stand-in.ts";
import { namesIn, positionsOfNames } from "../../library/tables/subscripts.ts";
import { uniqueNames, validName } from "../../library/text/valid-names.ts";
import { GRID_OPTIONS } from "../grids/open.ts";
import { checkType, type Field } from "./fields.ts";

/** What may be set both as a property and as an option of `readtable`. */
export const SETTINGS = [
  ...GRID_OPTIONS,
  "CommentStyle",
  "ThousandsSeparator",
  "DataLines",
  "DataRange",
  "VariableNamesLine",
  "VariableNamesRange",
  "ReadVariableNames",
  "ReadRowNames",
  "VariableNamingRule",
  "PreserveVariableNames",
  "MissingRule",
  "ImportErrorRule",
  "ExtraColumnsRule",
  "EmptyLineRule",
  "ConsecutiveDelimitersRule",
  "LeadingDelimitersRule",
  "MultipleDelimsAsOne",
  "UseExcel",
] as const;

export type Settings = Partial<Record<(typeof SETTINGS)[number], Value>>;

const LISTS: readonly string[] = ["VariableNames", "VariableTypes", "SelectedVariableNames"];

export function preservesNames({ VariableNamingRule, PreserveVariableNames }: Settings): boolean {
  if (VariableNamingRule === undefined) return isTrue(PreserveVariableNames ?? false);
  return (
    toChoice(VariableNamingRule, "readtable: 'VariableNamingRule'", ["modify", "preserve"]) === "preserve"
  );
}

function blankFields(count: number): Field[] {
  return Array.from({ length: count }, () => ({ heading: "", type: "char", missing: [] }));
}

/** How `readtable` reads a file: where the data are, and the name and type of each column. */
export class ImportOptions extends Instance {
  readonly isForSheet: boolean;
  settings: Settings;
  fields: readonly Field[];
  /** The positions of the fields that are read, if not all are. */
  selection: readonly number[] | undefined;

  constructor(isForSheet: boolean, settings: Settings, fields: readonly Field[]) {
    super();
    this.isForSheet = isForSheet;
    this.settings = settings;
    this.fields = fields;
  }

  override get className(): string {
    return this.isForSheet
      ? "matlab.io.spreadsheet.SpreadsheetImportOptions"
      : "matlab.io.text.DelimitedTextImportOptions";
  }

  get names(): string[] {
    const isPreserved = preservesNames(this.settings);
    const nameOf = ({ name, heading }: Field, j: number): string =>
      name ?? (heading === "" ? `Var${j + 1}` : isPreserved ? heading : validName(heading));
    return uniqueNames(
      this.fields.map(nameOf).map((name) => (name === "Properties" ? "Properties_1" : name)),
    );
  }

  positionsOf(selection: Value): number[] {
    const names = namesIn(selection);
    if (names) return positionsOfNames("variable", names, this.names);
    const picked = select(selection, this.fields.length);
    if (picked.extent > this.fields.length)
      throw mismatch("A variable's number", `at most ${this.fields.length}`, picked.extent);
    return Array.from({ length: picked.count }, (_, k) => positionAt(picked, k));
  }

  override fieldNames(): readonly string[] {
    return [...Object.keys(this.settings), ...LISTS];
  }

  override getField(name: string): Value {
    const { names, fields, selection, settings } = this;
    if (name === "VariableNames") return Cell.row(names);
    if (name === "VariableTypes") return Cell.row(fields.map(({ type }) => type));
    if (name === "SelectedVariableNames") return Cell.row(selection?.map((j) => names[j]) ?? names);
    if (name === "VariableNamingRule") return preservesNames(settings) ? "preserve" : "modify";
    const value = Object.hasOwn(settings, name) ? settings[name as keyof Settings] : undefined;
    if (value !== undefined) return value;
    throw new MatlabError(
      `These import options have no property ${name}. They have ${this.fieldNames().join(", ")}.`,
      "MATLAB:noSuchMethodOrField",
    );
  }

  override setField(name: string, value: Value): void {
    if (name === "SelectedVariableNames") this.selection = this.positionsOf(value);
    else if (name === "VariableNames") {
      const names = toTexts(value, name);
      const fields = [...this.fields, ...blankFields(Math.max(0, names.length - this.fields.length))];
      this.fields = fields.map((field, j) => ({ ...field, name: names[j] ?? field.name }));
    } else if (name === "VariableTypes") {
      const types = toTexts(value, name).map(checkType);
      if (types.length !== this.fields.length) throw mismatch(name, `a list of ${this.fields.length}`, value);
      this.fields = this.fields.map((field, j) => ({ ...field, type: types[j] }));
    } else {
      const setting = toChoice(name, "A property of import options", SETTINGS);
      this.settings = { ...this.settings, [setting]: copy(value) };
      if (setting === "PreserveVariableNames") delete this.settings.VariableNamingRule;
    }
  }

  override changeField(name: string, change: Change): void {
    const old = copy(this.getField(name));
    const reading = {
      locate: (subscripts: readonly Value[]): readonly Value[] => subscripts,
      convert: asCellOfTexts,
    };
    this.setField(name, LISTS.includes(name) ? changeThrough(old, reading, change) : change(old));
  }

  /** A copy in which some fields are read in another way. */
  withFields(selection: Value, change: (k: number) => Partial<Field>): ImportOptions {
    const positions = this.positionsOf(selection);
    const fields = this.fields.map((field, j) =>
      positions.includes(j) ? { ...field, ...change(positions.indexOf(j)) } : field,
    );
    return Object.assign(this.copy(), { fields });
  }

  override copy(): ImportOptions {
    return Object.assign(new ImportOptions(this.isForSheet, this.settings, this.fields), {
      selection: this.selection,
    });
  }

  override toString(): string {
    const properties = Object.fromEntries(this.fieldNames().map((name) => [name, this.getField(name)]));
    return propertyListing(this.className.replace(/^.*\./, ""), properties);
  }
}

function toImportOptions(value: Value, caller: string): ImportOptions {
  if (value instanceof ImportOptions) return value;
  throw mismatch(`${caller}: the first argument`, "import options, as from detectImportOptions", value);
}

function declared(
  caller: string,
  isForSheet: boolean,
  defaults: Settings,
  pairs: readonly Value[],
): ImportOptions {
  const lists = ["VariableNames", "VariableTypes", "SelectedVariableNames"] as const;
  const { NumVariables = 1, ...given } = parseOptions(caller, pairs, [...SETTINGS, ...lists, "NumVariables"]);
  const options = new ImportOptions(
    isForSheet,
    defaults,
    blankFields(toInteger(NumVariables, `${caller}: 'NumVariables'`, 0)),
  );
  for (const name of [...SETTINGS, ...lists])
    if (given[name] !== undefined) options.setField(name, given[name]);
  return options;
}

/** Import options for a text file, with `'NumVariables'` columns of text until their properties are set. */
export function delimitedTextImportOptions(...pairs: Value[]): ImportOptions {
  return declared("delimitedTextImportOptions", false, { Delimiter: ",", DataLines: 1 }, pairs);
}

/** Import options for a worksheet, with `'NumVariables'` columns of text until their properties are set. */
export function spreadsheetImportOptions(...pairs: Value[]): ImportOptions {
  return declared("spreadsheetImportOptions", true, { DataRange: "A1" }, pairs);
}

/** Import options with another type for some variables, or for all: `setvartype(options, variables, type)`. */
export function setvartype(options: Value, first: Value, second?: Value): ImportOptions {
  const types = toTexts(second ?? first, "setvartype: the type").map(checkType);
  const typeAt = (k: number): Partial<Field> => ({
    type: checkType(types[types.length === 1 ? 0 : k] ?? ""),
  });
  return toImportOptions(options, "setvartype").withFields(second === undefined ? ":" : first, typeAt);
}

/**
 * Import options with another `'Type'`, `'InputFormat'`, `'DatetimeFormat'`, `'DurationFormat'`, `'TreatAsMissing'`, `'FillValue'`,
 * `'EmptyFieldRule'` or `'WhitespaceRule'` for some variables, or for all: `setvaropts(options, variables, name, value)`.
 */
export function setvaropts(options: Value, ...args: Value[]): ImportOptions {
  const selection = args.length % 2 === 1 ? args[0] : ":";
  const given = parseOptions("setvaropts", args.slice(args.length % 2), [
    "Type",
    "InputFormat",
    "DatetimeFormat",
    "DurationFormat",
    "TreatAsMissing",
    "FillValue",
    "EmptyFieldRule",
    "WhitespaceRule",
  ]);
  const { Type, InputFormat, DatetimeFormat = given.DurationFormat, TreatAsMissing, FillValue } = given;
  const { EmptyFieldRule, WhitespaceRule } = given;
  const change: Partial<Field> = {
    ...(EmptyFieldRule !== undefined && {
      keepsEmpty: toChoice(EmptyFieldRule, "setvaropts: 'EmptyFieldRule'", ["auto", "missing"]) === "auto",
    }),
    ...(WhitespaceRule !== undefined && {
      isPadded: toChoice(WhitespaceRule, "setvaropts: 'WhitespaceRule'", ["trim", "preserve"]) === "preserve",
    }),
    ...(Type !== undefined && { type: checkType(toText(Type, "setvaropts: 'Type'")) }),
    ...(InputFormat !== undefined && { inputFormat: toText(InputFormat, "setvaropts: 'InputFormat'") }),
    ...(DatetimeFormat !== undefined && { displayFormat: toText(DatetimeFormat, "setvaropts: the format") }),
    ...(TreatAsMissing !== undefined && { missing: toTexts(TreatAsMissing, "setvaropts: 'TreatAsMissing'") }),
    ...(FillValue !== undefined && {
      fill: (isText(FillValue) ? toText : toNumber)(FillValue, "setvaropts: 'FillValue'"),
    }),
  };
  return toImportOptions(options, "setvaropts").withFields(selection, () => change);
}
