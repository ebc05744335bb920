import { MatlabError } from "../../language/errors.ts";
import { unknownField } from "../../language/indexing/contents.ts";
import { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { simplify, simplifyLogical, toNumber, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { describe, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { cast } from "../arrays/casts.ts";

type Key = string | number;

/** A `containers.Map`: a handle to values stored under text or numeric keys, which are listed in sorted order. */
export class KeyMap extends Collection {
  readonly #entries: Map<Key, Value> = new Map();
  readonly #keyType: string;
  readonly #valueType: string;

  constructor(keyType: string, valueType: string) {
    super();
    this.#keyType = keyType;
    this.#valueType = valueType;
  }

  override get className(): string {
    return "containers.Map";
  }

  get count(): number {
    return this.#entries.size;
  }

  override get size(): Size {
    return [this.count, 1];
  }

  #toKey(keys: readonly Value[]): Key {
    if (keys.length !== 1) throw new MatlabError(`containers.Map: give one key, not ${keys.length}.`);
    const subject = "containers.Map: a key of this map";
    return this.#keyType === "char" ? toText(keys[0], subject) : toNumber(keys[0], subject);
  }

  /** A value as the map's value type holds it. */
  #toStored(value: Value): Value {
    const type = this.#valueType;
    if (type === "any") return copy(value);
    const subject = `containers.Map: a value of this map, whose ValueType is ${type},`;
    return type === "char" ? toText(value, subject) : simplify(cast(toNumber(value, subject), type));
  }

  override has(keys: readonly Value[]): boolean {
    return isText(keys[0]) === (this.#keyType === "char") && this.#entries.has(this.#toKey(keys));
  }

  override read(keys: readonly Value[]): Value {
    const key = this.#toKey(keys);
    const value = this.#entries.get(key);
    if (value !== undefined) return copy(value);
    throw new MatlabError(
      `The given key is not present in the container: it is ${describe(key)}.`,
      "MATLAB:Containers:Map:NoKey",
    );
  }

  override write(keys: readonly Value[], value: Value): this {
    this.#entries.set(this.#toKey(keys), this.#toStored(value));
    return this;
  }

  /** Removes a key, or each key of a cell array. An unknown key is an error, and then none is removed. */
  remove(keys: Value): this {
    const list = isCell(keys) ? asCell(keys).items : [keys];
    for (const key of list) this.read([key]);
    for (const key of list) this.#entries.delete(this.#toKey([key]));
    return this;
  }

  isKey(given: Value): Logical {
    const keys = asCell(given);
    if (!(keys instanceof Cell)) return this.has([keys]);
    return simplifyLogical(
      Matrix.of(
        keys.size,
        Float64Array.from(keys.items, (key) => +this.has([key])),
        "logical",
      ),
    );
  }

  keys(): Cell {
    const sorted = [...this.#entries.keys()].sort((a, b) => (a < b ? -1 : 1));
    return Cell.row(
      sorted.map((key) => (typeof key === "string" ? key : simplify(cast(key, this.#keyType)))),
    );
  }

  values(keys: Cell = this.keys()): Cell {
    return new Cell(
      keys.size,
      keys.items.map((key) => this.read([key])),
    );
  }

  override fieldNames(): readonly string[] {
    return ["Count", "KeyType", "ValueType"];
  }

  override getField(name: string): Value {
    switch (name) {
      case "Count":
      case "length":
        return this.count;
      case "KeyType":
        return this.#keyType;
      case "ValueType":
        return this.#valueType;
      case "keys":
        return this.keys();
      case "values":
        return this.values();
      case "isKey":
        return (keys: Value): Value => this.isKey(keys);
      case "remove":
        return (keys: Value): Value => this.remove(keys);
      default:
        throw unknownField(name, this.fieldNames());
    }
  }

  override setField(name: string): void {
    throw new MatlabError(`containers.Map: ${name} cannot be set. To store a value, write map(key) = value.`);
  }

  override copy(): this {
    return this;
  }

  override toStruct(): Struct {
    return { keys: this.keys(), values: this.values(), KeyType: this.#keyType, ValueType: this.#valueType };
  }

  override toString(): string {
    return [
      "  Map with properties:",
      "",
      `        Count: ${this.count}`,
      `      KeyType: ${this.#keyType}`,
      `    ValueType: ${this.#valueType}`,
    ].join("\n");
  }
}
