import { viewOf, widthOf } from "../../library/arrays/bytes.ts";
import { STORAGE_OF_TYPE, TYPES } from "./format.ts";
import type { Reading } from "./reading.ts";

export interface Element {
  readonly type: number;
  readonly bytes: Uint8Array;
}

/** Doubles above this many bytes are worth using where they lie. */
const LARGE: number = 2 ** 16;

/** A cursor over the tagged data elements of a Level 5 MAT-file. */
export class Elements {
  readonly reading: Reading;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #littleEndian: boolean;
  #position: number = 0;

  /** The bytes must be the reader's own: a large array of doubles keeps them as its storage. */
  constructor(reading: Reading, bytes: Uint8Array, littleEndian: boolean) {
    this.reading = reading;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#littleEndian = littleEndian;
  }

  /** A new cursor at the start, on bytes of its own, for an array that may be read more than once. */
  reopened(): Elements {
    this.reading.reserveNumbers(this.#bytes.length / 8);
    return new Elements(this.reading, new Uint8Array(this.#bytes), this.#littleEndian);
  }

  get isEmpty(): boolean {
    return this.#bytes.length === 0;
  }

  next(): Element {
    const tag = this.#position;
    if (tag + 8 > this.#bytes.length) throw this.reading.damaged("an array ends early");
    const first = this.#view.getUint32(tag, this.#littleEndian);
    // Up to four bytes of data may share the tag, whose first word then holds their number too.
    const isSmall = first > 0xffff;
    const start = tag + (isSmall ? 4 : 8);
    const length = isSmall ? first >>> 16 : this.#view.getUint32(tag + 4, this.#littleEndian);
    if (length > (isSmall ? 4 : this.#bytes.length - start)) {
      throw this.reading.damaged("an element is longer than the array that holds it");
    }
    this.#position = isSmall ? tag + 8 : start + 8 * Math.ceil(length / 8);
    return { type: first & 0xffff, bytes: this.#bytes.subarray(start, start + length) };
  }

  /** The parts of the next element, which must be an array. */
  array(): Elements {
    const { type, bytes } = this.next();
    if (type !== TYPES.matrix) throw this.reading.damaged(`an element of type ${type} is not an array`);
    return new Elements(this.reading, bytes, this.#littleEndian);
  }

  numbers({ type, bytes }: Element = this.next()): Float64Array {
    const storage = STORAGE_OF_TYPE[type];
    if (storage === undefined) throw this.reading.damaged(`an element of type ${type} should hold numbers`);
    const count = Math.floor(bytes.length / widthOf(storage));
    this.reading.reserveNumbers(count);
    const fillsBuffer = bytes.length > LARGE && 2 * bytes.length > bytes.buffer.byteLength;
    if (storage === "double" && this.#littleEndian && fillsBuffer && bytes.byteOffset % 8 === 0) {
      return new Float64Array(bytes.buffer, bytes.byteOffset, count);
    }
    return this.reading.unpack(bytes, storage, this.#littleEndian);
  }
}
