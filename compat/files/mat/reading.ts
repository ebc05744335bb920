/** What the readers of every MAT-file version share: limits, errors, and the making of values. */

import { ComplexArray } from "../../language/complex/complex-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { simplify, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, formatSize, type Size } from "../../language/values/size.ts";
import { isValidName, type Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { pack, type Storage, unpack } from "../../library/arrays/bytes.ts";
import { fromMatlabNetwork } from "./matlab-network.ts";
import { fromTagged } from "./tagged.ts";
import type { Item } from "./unreadable.ts";
import { Damage, foreignObject, Unreadable } from "./unreadable.ts";

export const MAX_NESTING: number = 200;
/** The most numbers, and the most cells and fields, in one load. */
const MAX_NUMBERS: number = 2 ** 29;
const MAX_ITEMS: number = 5_000_000;
/** The most elements of a sparse matrix, which is stored full. */
const MAX_SPARSE: number = 2 ** 28;

/** The objects that a file keeps apart from its variables. */
export interface ObjectSource {
  read(number: number): Item;
  /** Whether an object's properties are being read. Among them, a reference is a plain array of numbers. */
  isReading(): boolean;
}

/** One load of one file. */
export class Reading {
  readonly subject: string;
  readonly wants: (name: string) => boolean;
  readonly variables: Struct = {};
  /** The name of every variable that was wanted and met, whether or not it could be held. */
  readonly met: string[] = [];
  /** What the user must be told, a sentence each. */
  readonly notes: string[] = [];
  objects: ObjectSource | undefined;
  /** The variable and the fields that lead to the value being read. */
  readonly #place: string[] = [];
  /** The arrays of which `unpack` had to round some number. */
  readonly #rounded: WeakSet<Float64Array> = new WeakSet();
  #numbers: number = 0;
  #items: number = 0;

  constructor(subject: string, wants: (name: string) => boolean) {
    this.subject = subject;
    this.wants = wants;
  }

  damaged(fault: string): Damage {
    return new Damage(this.subject, fault);
  }

  overLimit(excess: string): MatlabError {
    return new MatlabError(`${this.subject} is over a limit: ${excess}.`, "radbas:fileLimit");
  }

  /** Counts numbers against the limit, before memory is taken for them. */
  reserveNumbers(count: number): void {
    this.#numbers += count;
    if (!(this.#numbers <= MAX_NUMBERS)) throw this.overLimit("it holds more than 4 GiB of numbers");
  }

  /** The numbers in `bytes`, as doubles. */
  unpack(bytes: Uint8Array, storage: Storage, littleEndian: boolean): Float64Array {
    const data = unpack(bytes, storage, littleEndian);
    if (storage.endsWith("64") && data.some((x) => Math.abs(x) >= 2 ** 53)) {
      if (pack(data, storage, littleEndian).some((byte, k) => byte !== bytes[k])) this.#rounded.add(data);
    }
    return data;
  }

  reserveItems(count: number): void {
    this.#items += count;
    if (!(this.#items <= MAX_ITEMS)) throw this.overLimit(`it holds more than ${MAX_ITEMS} cells and fields`);
  }

  /** Reads one level deeper. */
  within(step: string, read: () => Item): Item {
    if (this.#place.length > MAX_NESTING) throw this.overLimit(`it is nested more than ${MAX_NESTING} deep`);
    this.#place.push(step);
    try {
      return read();
    } finally {
      this.#place.pop();
    }
  }

  #leaveOut(step: string, { reason }: Unreadable): void {
    this.notes.push(`'${this.#place.join("")}${step}' was left out, because ${reason}.`);
  }

  variable(name: string, read: () => Item): void {
    if (!this.wants(name)) return;
    this.met.push(name);
    const item = isValidName(name) ? this.within(name, read) : new Unreadable("that is not a valid name");
    if (item instanceof Unreadable) this.#leaveOut(name, item);
    else this.variables[name] = item;
  }

  matrix(size: Size, data: Float64Array, kind: MatrixClass): Item {
    if (data.length !== elementCount(size)) {
      throw this.damaged(`a ${formatSize(size)} array has ${data.length} elements`);
    }
    if (kind === "logical") for (let i = 0; i < data.length; i++) data[i] = data[i] === 0 ? 0 : 1;
    if (this.#rounded.has(data))
      return new Unreadable("it holds 64-bit integers that a double cannot hold exactly");
    return simplify(Matrix.of(size, data, kind).seal());
  }

  /** An array from its real part and, if it is complex, its imaginary one. A complex array is never sparse. */
  joinParts(parts: readonly Item[]): Item {
    const unreadable = parts.find((part) => part instanceof Unreadable);
    if (unreadable || parts.length === 1) return unreadable ?? parts[0];
    const planes = parts.map((part) => toMatrix(part as Value, this.subject));
    if (!["double", "single"].includes(planes[0].class))
      return new Unreadable(`it holds complex numbers of class ${planes[0].class}`);
    return new ComplexArray(planes.map(({ size, data, class: kind }) => Matrix.of(size, data, kind)));
  }

  /** A sparse matrix from its values, each at the 0-based row and column that `place` gives. */
  sparse(size: Size, values: Float64Array, kind: MatrixClass, place: (k: number) => [number, number]): Item {
    const [rows, columns] = size;
    if (!size.every((n) => Number.isInteger(n) && n >= 0))
      throw this.damaged("a sparse matrix has no valid size");
    if (rows * columns > MAX_SPARSE) {
      return new Unreadable(`it holds a ${formatSize(size)} sparse matrix, which is too large to store full`);
    }
    this.reserveNumbers(rows * columns);
    const result = new Matrix(rows, columns, undefined, kind);
    result.sparse = true;
    for (let k = 0; k < values.length; k++) {
      const [i, j] = place(k);
      if (!(i >= 0 && i < rows && j >= 0 && j < columns))
        throw this.damaged("a sparse index is out of range");
      result.data[i + j * rows] = kind === "logical" ? +(values[k] !== 0) : values[k];
    }
    return result;
  }

  /** A sparse matrix in compressed columns: `starts[j]` is where column j begins in `rows` and `values`. */
  sparseColumns(
    size: Size,
    rows: Float64Array,
    starts: Float64Array,
    values: Float64Array,
    kind: MatrixClass,
  ): Item {
    const count = starts[size[1]];
    if (!(count >= 0 && count <= values.length)) throw this.damaged("a sparse matrix lacks values");
    let column = 0;
    return this.sparse(size, values.subarray(0, count), kind, (k) => {
      while (starts[column + 1] <= k) column++;
      return [rows[k], column];
    });
  }

  /** A cell array is left out whole if any element is, since a gap in it would pass for data. */
  cell(size: Size, read: (offset: number) => Item): Item {
    const count = elementCount(size);
    this.reserveItems(count);
    const items: Value[] = [];
    for (let k = 0; k < count; k++) {
      const item = this.within(`{${k + 1}}`, () => read(k));
      if (item instanceof Unreadable) return item;
      items.push(item);
    }
    return new Cell(size, items);
  }

  #structs(
    size: Size,
    fields: readonly string[],
    read: (field: string, offset: number) => Item,
  ): StructArray {
    const count = elementCount(size);
    this.reserveItems(count * Math.max(1, fields.length));
    const lost = new Map<string, Unreadable>();
    const items = Array.from({ length: count }, (_, k) => {
      const struct: Struct = {};
      for (const name of fields) {
        const item = this.within(`.${name}`, () => read(name, k));
        if (item instanceof Unreadable) lost.set(name, item);
        else if (isValidName(name)) struct[name] = item;
        else lost.set(name, new Unreadable("that is not a valid name"));
      }
      return struct;
    });
    for (const [name, item] of lost) {
      this.#leaveOut(`.${name}`, item);
      for (const struct of items) delete struct[name];
    }
    return new StructArray(
      size,
      items,
      [...new Set(fields)].filter((name) => isValidName(name) && !lost.has(name)),
    );
  }

  /** A struct array, less the fields that cannot be held. Elements are read in order, each field by field. */
  struct(size: Size, fields: readonly string[], read: (field: string, offset: number) => Item): Item {
    const array = this.#structs(size, fields, read);
    return array.count === 1 ? this.revive(() => fromTagged(array.items[0])) : array;
  }

  /** An object, of which only networks can be held. */
  object(
    className: string,
    size: Size,
    fields: readonly string[],
    read: (field: string, offset: number) => Item,
  ): Item {
    if (className !== "network" || elementCount(size) !== 1) return foreignObject(className);
    const noted = this.notes.length;
    const [struct] = this.#structs(size, fields, read).items;
    // Training parameters are objects themselves, and have no bearing on the network's outputs.
    this.notes.length = noted;
    return this.revive(() => fromMatlabNetwork(struct));
  }

  /** What `build` makes, unless it refuses what the file holds. */
  revive(build: () => Value): Item {
    try {
      return build();
    } catch (error) {
      if (error instanceof MatlabError) return new Unreadable(error.message.replace(/\.$/, ""));
      throw error;
    }
  }
}
