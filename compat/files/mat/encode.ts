/** A value as the bytes of a Level 5 array. */
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import { classOf, isFunctionHandle } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { joinBytes, pack, type Storage } from "../../library/arrays/bytes.ts";
import { MAX_BYTES } from "../access.ts";
import { type ArrayClass, CLASSES, LOGICAL_FLAG, TYPES } from "./format.ts";
import { MAX_NESTING } from "./reading.ts";
import { toTagged } from "./tagged.ts";

/** The identifier of the error for a value that a MAT-file cannot take. */
export const UNSAVABLE: string = "radbas:unsavable";

/** The two little-endian words that open an element. */
export function tag(type: number, length: number): Uint8Array {
  return new Uint8Array(Uint32Array.of(type, length).buffer);
}

class Encoder {
  readonly pieces: Uint8Array[] = [];
  readonly #variable: string;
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

  #head(kind: ArrayClass, size: Size, name: string, isLogical: boolean = false, capacity: number = 0): void {
    this.#numbers("uint32", [CLASSES.indexOf(kind) + (isLogical ? LOGICAL_FLAG : 0), capacity]);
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
    this.#head("sparse", [rows, columns], name, kind === "logical", Math.max(1, values.length));
    this.#numbers("int32", indices);
    this.#numbers("int32", starts);
    this.#numbers(kind === "logical" ? "uint8" : "double", values);
  }

  #full({ size, data, class: kind }: Matrix, name: string): void {
    const stored = kind === "logical" ? "uint8" : kind;
    this.#head(stored, size, name, kind === "logical");
    if (stored !== "char") this.#numbers(stored, data);
    else if (data.every((code) => code < 128)) this.#element(TYPES.utf8, pack(data, "uint8"));
    else this.#element(TYPES.utf16, pack(data, "uint16"));
  }

  #struct({ size, fields, items }: StructArray, name: string, depth: number): void {
    const names = fields.map((field) => new TextEncoder().encode(field));
    const width = 1 + names.reduce((longest, { length }) => Math.max(longest, length), 31);
    const padded = new Uint8Array(width * names.length);
    for (const [k, bytes] of names.entries()) padded.set(bytes, k * width);
    this.#head("struct", size, name);
    this.#numbers("int32", [width]);
    this.#element(TYPES.int8, padded);
    for (const struct of items) for (const field of fields) this.array(struct[field], "", depth + 1);
  }

  array(value: Value, name: string, depth: number): void {
    if (depth > MAX_NESTING) {
      throw new MatlabError(`save: '${this.#variable}' is nested more than ${MAX_NESTING} deep.`);
    }
    const array = isFunctionHandle(value)
      ? value
      : toArrayValue(toTagged(value), `save: '${this.#variable}'`);
    const slot = this.pieces.length;
    this.#push(tag(TYPES.matrix, 0));
    const start = this.#length;
    if (array instanceof Matrix && array.sparse) this.#sparse(array, name);
    else if (array instanceof Matrix) this.#full(array, name);
    else if (array instanceof StructArray) this.#struct(array, name, depth);
    else if (array instanceof Cell) {
      this.#head("cell", array.size, name);
      for (const item of array.items) this.array(item, "", depth + 1);
    } else {
      throw new MatlabError(
        `save: '${this.#variable}' cannot be saved, because it holds a ${classOf(value)}.`,
        UNSAVABLE,
      );
    }
    this.pieces[slot] = tag(TYPES.matrix, this.#length - start);
  }
}

export function encodeVariable(name: string, value: Value): Uint8Array {
  const encoder = new Encoder(name);
  encoder.array(value, name, 0);
  return joinBytes(encoder.pieces);
}
