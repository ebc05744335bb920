import { MatlabError } from "../../language/errors.ts";
import { isColon, positionAt, select } from "../../language/indexing/selection.ts";
import { join } from "../../language/operators/join.ts";
import { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import { type Change, Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { changeVariable, deletePart, setVariable, writeContents, writePart } from "./assignment.ts";
import { lightest, takeRows, toColumn } from "./columns.ts";
import { tableBody } from "./display.ts";
import { tableOverload } from "./overloads.ts";
import { propertiesOf, setProperty, TableProperties } from "./properties.ts";
import {
  checkNames,
  freeName,
  rowSubscript,
  twoSubscripts,
  unknownName,
  variablePositions,
} from "./subscripts.ts";
import { copyVariable, type Variable } from "./variable.ts";

/** The properties that belong to no row or variable. They are replaced and never changed, so tables share them. */
interface Notes {
  readonly description: string;
  readonly userData: Value;
  readonly dimensionNames: readonly string[];
}

/** Named variables of one height, each an array of its own class. */
export class Table extends Collection {
  variables: Variable[];
  height: number;
  /** One for each row, or none. */
  rowNames: readonly string[] = [];
  notes: Notes = { description: "", userData: new Matrix(0, 0), dimensionNames: ["Row", "Variables"] };

  /** Takes ownership of the variables' values. */
  constructor(variables: Variable[], height: number = variables[0]?.values.size[0] ?? 0) {
    super();
    const odd = variables.find(({ values }) => values.size[0] !== height);
    if (odd) {
      throw new MatlabError(
        `All table variables must have the same number of rows, but ${odd.name} has ${odd.values.size[0]} and not ${height}.`,
        "MATLAB:table:UnequalVarLengths",
      );
    }
    this.variables = variables;
    this.height = height;
    checkNames("variable", this.names);
  }

  /** A table that takes ownership of the values, which are given by name. */
  static of(
    entries: Iterable<readonly [name: string, values: Value]>,
    rowNames: readonly string[] = [],
  ): Table {
    const table = new Table(Array.from(entries, ([name, values]) => ({ name, values: toColumn(values) })));
    setProperty(table, "RowNames", Cell.column([...rowNames]));
    return table;
  }

  override get className(): string {
    return "table";
  }

  override get size(): Size {
    return [this.height, this.variables.length];
  }

  get names(): string[] {
    return this.variables.map(({ name }) => name);
  }

  /** Another table, for the modules that this one imports. */
  like(variables: Variable[], height?: number): Table {
    return new Table(variables, height);
  }

  /** A table with this one's rows and notes, which takes ownership of other variables. */
  withVariables(variables: Variable[]): Table {
    return Object.assign(new Table(variables, this.height), { rowNames: this.rowNames, notes: this.notes });
  }

  /** The variables that a subscript picks, not copies. */
  pick(subscript: Value): Variable[] {
    return variablePositions(this, subscript).map((j) => this.variables[j]);
  }

  /** Some rows, by a subscript that has no names. What is picked twice gets a new name. */
  rowsAt(rows: Value, variables: readonly Variable[] = this.variables): Table {
    const selection = select(rows, this.height);
    const [takenNames, takenRows] = [new Set<string>(), new Set<string>()];
    const table = new Table(
      variables.map((variable) => ({
        ...variable,
        name: freeName(variable.name, takenNames),
        values: isColon(rows) ? toColumn(copy(variable.values)) : takeRows(variable.values, rows),
      })),
      selection.count,
    );
    table.notes = this.notes;
    if (this.rowNames.length > 0) {
      table.rowNames = Array.from({ length: selection.count }, (_, k) =>
        freeName(this.rowNames[positionAt(selection, k)], takenRows),
      );
    }
    return table;
  }

  /** `repmat`, `flipud` and whatever else keeps rows and variables whole. */
  override rearranged(rearrange: (matrix: Matrix) => Matrix): Table {
    const { height, size } = this;
    const moved = rearrange(
      Matrix.of(
        size,
        new Float64Array(height * size[1]).map((_, k) => k),
      ),
    );
    const { data, rows, columns } = moved;
    const rowOf = data.slice(0, rows).map((k) => k % height);
    const variableOf = Array.from({ length: columns }, (_, j) =>
      rows > 0 ? Math.floor(data[j * rows] / height) : j % size[1],
    );
    if (
      moved.size.length > 2 ||
      data.some((from, k) => from !== rowOf[k % rows] + height * variableOf[Math.floor(k / rows)])
    )
      throw new MatlabError(
        "A table can be rearranged only by whole rows and variables. Take its contents first, with T{:, :}.",
      );
    return this.rowsAt(
      Matrix.column(rowOf.map((i) => i + 1)),
      variableOf.map((j) => this.variables[j]),
    );
  }

  override copy(): Table {
    return this.withVariables(this.variables.map(copyVariable));
  }

  override read(subscripts: readonly Value[]): Table {
    const [rows, variables] = twoSubscripts(subscripts);
    return this.rowsAt(rowSubscript(this, rows), this.pick(variables));
  }

  override readContents(subscripts: readonly Value[]): Value {
    const [given, picked] = twoSubscripts(subscripts);
    const [rows, variables] = [rowSubscript(this, given), this.pick(picked)];
    if (variables.length === 0) return new Matrix(select(rows, this.height).count, 0);
    const [first] = variables;
    if (variables.length === 1) return lightest(takeRows(first.values, rows));
    const odd = variables.find(({ values }) => values instanceof Cell !== first.values instanceof Cell);
    if (odd) {
      throw new MatlabError(
        `Unable to concatenate the table variables '${first.name}' and '${odd.name}', because their types are ${classOf(first.values)} and ${classOf(odd.values)}.`,
        "MATLAB:table:ExtractDataIncompatibleTypeError",
      );
    }
    return join(
      "horzcat",
      1,
      variables.map(({ values }) => (isColon(rows) ? values : takeRows(values, rows))),
    );
  }

  override write(subscripts: readonly Value[], value: Value): Table {
    writePart(this, twoSubscripts(subscripts), value);
    return this;
  }

  override writeContents(subscripts: readonly Value[], value: Value): Table {
    writeContents(this, twoSubscripts(subscripts), value);
    return this;
  }

  /** `x(rows, :) = T` makes a table of an `x` that is unset or `[]`. */
  override writeInto(target: Value | undefined, subscripts: readonly Value[]): Value | undefined {
    const isVacant = target === undefined || (target instanceof Matrix && target.count === 0);
    return isVacant ? new Table([]).write(subscripts, this) : undefined;
  }

  override delete(subscripts: readonly Value[]): Table {
    return deletePart(this, twoSubscripts(subscripts));
  }

  override fieldNames(): readonly string[] {
    return [...this.names, "Properties", ...this.notes.dimensionNames];
  }

  override fieldAt(position: Value): string {
    if (isText(position)) return toText(position, "A variable's name");
    const variables = this.pick(position);
    if (variables.length === 1) return variables[0].name;
    throw mismatch("The variable after a table's dot", "one name or number", position);
  }

  override getField(name: string): Value {
    const variable = this.variables.find((candidate) => candidate.name === name);
    if (variable) return lightest(variable.values);
    if (name === "Properties") return new TableProperties(this);
    if (name === this.notes.dimensionNames[0]) return propertiesOf(this).RowNames;
    if (name === this.notes.dimensionNames[1]) return this.readContents([":", ":"]);
    throw unknownName("variable", name, this.names);
  }

  #isSpecial(name: string): boolean {
    return name === "Properties" || (this.notes.dimensionNames.includes(name) && !this.names.includes(name));
  }

  override setField(name: string, value: Value): void {
    if (!this.#isSpecial(name)) setVariable(this, name, value);
    else if (name === this.notes.dimensionNames[0]) setProperty(this, "RowNames", value);
    else if (name === this.notes.dimensionNames[1]) writeContents(this, [":", ":"], value);
    else {
      const properties = value instanceof Instance ? value.toStruct?.() : value;
      if (!isStruct(properties)) throw mismatch("A table's Properties", "those of a table", value);
      const changed = this.withVariables(this.variables);
      for (const [key, property] of Object.entries(properties)) setProperty(changed, key, property);
      Object.assign(this, changed);
    }
  }

  override changeField(name: string, change: Change): void {
    if (name === "Properties") change(new TableProperties(this));
    else if (this.#isSpecial(name)) this.setField(name, change(this.getField(name)));
    else changeVariable(this, name, change);
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    return tableOverload(this, name, args);
  }

  override toStruct(): Struct {
    return {
      ...propertiesOf(this),
      height: this.height,
      data: Cell.row(this.variables.map(({ values }) => values)),
    };
  }

  override toString(): string {
    return tableBody(this);
  }
}
