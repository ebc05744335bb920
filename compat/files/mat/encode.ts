/** A value as the bytes of a Level 5 array. */
import { ComplexArray } from "../../language/complex/complex-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import { classOf, isFunctionHandle } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { joinBytes, pack, type Storage } from "../../library/arrays/bytes.ts";
import { MAX_BYTES } from "../access.ts";
import { type ArrayClass, CLASSES, COMPLEX_FLAG, LOGICAL_FLAG, TYPES } from "./format.ts";
import { MAX_NESTING } from "./reading.ts";
import { toTagged } from "./tagged.ts";

/** The identifier of the error for a value that a MAT-file cannot take. */
export const UNSAVABLE: string = "radbas:unsavable";

/** The two little-endian words that open an element. */
export function tag(type: number, length: number): Uint8Array {
  return new Uint8Array(Uint32Array.of(type, length).buffer);
}

const MOST_NAMED: number = 5;

type Storable = Matrix | ComplexArray | StructArray | Cell;

/** The array that stands for a value in a MAT-file, if there is one. */
function toStorable(value: Value): Storable | undefined {
  const stored = toTagged(value);
  if (stored instanceof ComplexArray) return stored;
  if (isFunctionHandle(stored) || stored instanceof Instance) return undefined;
  const array = toArrayValue(stored, "save: each value");
  return array instanceof Matrix || array instanceof StructArray || array instanceof Cell ? array : undefined;
}

class Encoder {
  readonly pieces: Uint8Array[] = [];
  /** The place and the class of each value inside the variable that cannot be stored. */
  readonly omitted: [place: string, className: string][] = [];
  readonly #variable: string;
  /** The subscripts and fields that lead to the value being written. */
  readonly #path: string[] = [];
  #length: number = 0;

  constructor(variable: string) {
    this.#variable = variable;
  }

  #push(bytes: Uint8Array): void {
    this.pieces.push(bytes);
    this.#length += bytes.length;
    if (this.#length > MAX_BYTES) {
      throw new MatlabError(`save: '${this.#variable}' is over the limit of 2 GiB for one variable.`);
    }
  }

  #element(type: number, bytes: Uint8Array): void {
    if (bytes.length > 0 && bytes.length <= 4) {
      const small = tag(type + (bytes.length << 16), 0);
      small.set(bytes, 4);
      this.#push(small);
      return;
    }
    this.#push(tag(type, bytes.length));
    this.#push(bytes);
    if (bytes.length % 8 > 0) this.#push(new Uint8Array(8 - (bytes.length % 8)));
  }

  #numbers(storage: Storage, numbers: Float64Array | readonly number[]): void {
    this.#element(
      TYPES[storage],
      pack(numbers instanceof Float64Array ? numbers : Float64Array.from(numbers), storage),
    );
  }

  #head(kind: ArrayClass, size: Size, name: string, flags: number = 0, capacity: number = 0): void {
    this.#numbers("uint32", [CLASSES.indexOf(kind) + flags, capacity]);
    this.#numbers("int32", size);
    this.#element(TYPES.int8, new TextEncoder().encode(name));
  }

  #sparse({ rows, columns, data, class: kind }: Matrix, name: string): void {
    const values = data.filter((x) => x !== 0);
    const indices = new Float64Array(values.length);
    const starts = new Float64Array(columns + 1);
    for (let j = 0, k = 0; j < columns; j++) {
      for (let i = 0; i < rows; i++) if (data[i + j * rows] !== 0) indices[k++] = i;
      starts[j + 1] = k;
    }
    this.#head(
      "sparse",
      [rows, columns],
      name,
      kind === "logical" ? LOGICAL_FLAG : 0,
      Math.max(1, values.length),
    );
    this.#numbers("int32", indices);
    this.#numbers("int32", starts);
    this.#numbers(kind === "logical" ? "uint8" : "double", values);
  }

  #full({ size, data, class: kind }: Matrix, name: string): void {
    const stored = kind === "logical" ? "uint8" : kind;
    this.#head(stored, size, name, kind === "logical" ? LOGICAL_FLAG : 0);
    if (stored !== "char") this.#numbers(stored, data);
    else if (data.every((code) => code < 128)) this.#element(TYPES.utf8, pack(data, "uint8"));
    else this.#element(TYPES.utf16, pack(data, "uint16"));
  }

  #complex({ size, planes, className }: ComplexArray, name: string): void {
    const kind = className === "single" ? className : "double";
    this.#head(kind, size, name, COMPLEX_FLAG);
    for (const { data } of planes) this.#numbers(kind, data);
  }

  #struct({ size, fields, items }: StructArray, name: string): void {
    const names = fields.map((field) => new TextEncoder().encode(field));
    const width = 1 + names.reduce((longest, { length }) => Math.max(longest, length), 31);
    const padded = new Uint8Array(width * names.length);
    for (const [k, bytes] of names.entries()) padded.set(bytes, k * width);
    this.#head("struct", size, name);
    this.#numbers("int32", [width]);
    this.#element(TYPES.int8, padded);
    for (const [k, struct] of items.entries()) {
      for (const field of fields)
        this.#member(struct[field], `${items.length > 1 ? `(${k + 1})` : ""}.${field}`);
    }
  }

  #member(value: Value, step: string): void {
    if (this.#path.push(step) > MAX_NESTING) {
      throw new MatlabError(`save: '${this.#variable}' is nested more than ${MAX_NESTING} deep.`);
    }
    const array = toStorable(value);
    if (!array) this.omitted.push([this.#variable + this.#path.join(""), classOf(value)]);
    this.array(array ?? new Matrix(0, 0), "");
    this.#path.pop();
  }

  array(array: Storable, name: string): void {
    const slot = this.pieces.length;
    this.#push(tag(TYPES.matrix, 0));
    const start = this.#length;
    if (array instanceof Matrix && array.sparse) this.#sparse(array, name);
    else if (array instanceof Matrix) this.#full(array, name);
    else if (array instanceof ComplexArray) this.#complex(array, name);
    else if (array instanceof StructArray) this.#struct(array, name);
    else {
      this.#head("cell", array.size, name);
      for (const [k, item] of array.items.entries()) this.#member(item, `{${k + 1}}`);
    }
    this.pieces[slot] = tag(TYPES.matrix, this.#length - start);
  }
}

/** A value inside a struct or a cell that cannot be stored becomes `[]`, with a warning. */
export function encodeVariable(name: string, value: Value): Uint8Array {
  const array = toStorable(value);
  if (!array)
    throw new MatlabError(
      `save: '${name}' cannot be saved, because it holds a value of class ${classOf(value)}.`,
      UNSAVABLE,
    );
  const encoder = new Encoder(name);
  encoder.array(array, name);
  const { omitted } = encoder;
  if (omitted.length > 0) {
    const named = omitted
      .slice(0, MOST_NAMED)
      .map(([place, className]) => `'${place}' (of class ${className})`);
    const more = omitted.length > MOST_NAMED ? ` and ${omitted.length - MOST_NAMED} more` : "";
    warn(
      `save: ${named.join(", ")}${more} cannot be saved, and became []. The rest of '${name}' was saved.`,
      UNSAVABLE,
    );
  }
  return joinBytes(encoder.pieces);
}
