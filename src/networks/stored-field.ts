import type { Dense } from "../dense.ts";
import { DataError } from "../errors.ts";

const SPECIAL_NUMBERS: readonly unknown[] = ["NaN", "Infinity", "-Infinity", "-0"];

/** A part of a stored network that has not been checked yet. Each reader checks it, and an error names its place. */
export class StoredField {
  readonly value: unknown;
  readonly #place: string;

  constructor(value: unknown, place: string = "") {
    this.value = value;
    this.#place = place;
  }

  damaged(cause: string): DataError {
    const problem = this.value === undefined ? "is missing" : cause;
    return new DataError(`the network is damaged: ${this.#place || "it"} ${problem}.`);
  }

  get(name: string): StoredField {
    const record = Object(this.value);
    const value = Object.hasOwn(record, name) ? record[name] : undefined;
    return new StoredField(value, this.#place ? `${this.#place}.${name}` : name);
  }

  optional(name: string): StoredField | undefined {
    const field = this.get(name);
    return field.value === undefined ? undefined : field;
  }

  list(): StoredField[] {
    if (!Array.isArray(this.value)) throw this.damaged("is not a list");
    return this.value.map((item, i) => new StoredField(item, `${this.#place}{${i + 1}}`));
  }

  text(): string {
    if (typeof this.value === "string") return this.value;
    throw this.damaged("is not text");
  }

  choice<const Choice extends string>(choices: readonly Choice[]): Choice {
    const found = choices.find((choice) => choice === this.value);
    if (found) return found;
    throw this.damaged(`is ${JSON.stringify(this.value)}, not one of ${choices.join(", ")}`);
  }

  number(): number {
    if (typeof this.value === "number" || SPECIAL_NUMBERS.includes(this.value)) return Number(this.value);
    throw this.damaged(`holds ${JSON.stringify(this.value)} where a number should be`);
  }

  integer(least: number, greatest: number = 2 ** 31): number {
    const number = this.number();
    if (Number.isInteger(number) && number >= least && number <= greatest) return number;
    throw this.damaged(`is ${number}, not a whole number from ${least} to ${greatest}`);
  }

  /** The size of an array with these elements, in any number of dimensions. */
  size(elements: unknown): number[] {
    const size = this.get("size").value;
    const isSize =
      Array.isArray(size) && size.length >= 2 && size.every((n) => Number.isInteger(n) && n >= 0);
    if (!isSize || !(Array.isArray(elements) || elements instanceof Float64Array))
      throw this.damaged("lacks its size or its elements");
    if (elements.length === size.reduce((count, n) => count * n)) return size;
    throw this.damaged(`is ${size.join("×")} but has ${elements.length} elements`);
  }

  /** A copy of an array of numbers, in any number of dimensions. A number stands for a 1×1 array. */
  array(): { size: number[]; data: Float64Array } {
    if (typeof this.value === "number") return { size: [1, 1], data: Float64Array.of(this.value) };
    const data = this.get("data").value as unknown[] | Float64Array;
    const size = this.size(data);
    if (data instanceof Float64Array) return { size, data: data.slice() };
    const numbers = new Float64Array(data.length);
    for (const [i, x] of data.entries())
      numbers[i] = typeof x === "number" ? x : new StoredField(x, this.#place).number();
    return { size, data: numbers };
  }

  /** Any empty array serves for a matrix that is empty. */
  matrix(rows: number, columns: number): Dense {
    const { size, data } = this.array();
    if (data.length === rows * columns && (data.length === 0 || size[0] === rows))
      return { rows, columns, data };
    throw this.damaged(`is ${size.join("×")}, but must be ${rows}×${columns} to fit the other weights`);
  }

  /** A row or a column. */
  vector(length: number): Float64Array {
    const { data } = this.array();
    if (data.length === length) return data;
    throw this.damaged(`has ${data.length} elements, but must have ${length}`);
  }
}
