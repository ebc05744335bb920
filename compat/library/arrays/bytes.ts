/** Numbers as files store them. */
import { fitToClass, type IntegerClass } from "../../language/values/classes.ts";

export type Storage = IntegerClass | "single" | "double";

const ARRAYS = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  single: Float32Array,
  double: Float64Array,
} as const;

export function isStorage(name: string): name is Storage {
  return Object.hasOwn(ARRAYS, name);
}

/** The bytes in one number. */
export function widthOf(storage: Storage): number {
  return ARRAYS[storage].BYTES_PER_ELEMENT;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Typed arrays are little-endian on every platform that has WebAssembly SIMD. */
function swapOrder(bytes: Uint8Array, width: number): void {
  for (let start = 0; start < bytes.length; start += width) {
    for (let i = start, j = start + width - 1; i < j; i++, j--) {
      const byte = bytes[i];
      bytes[i] = bytes[j];
      bytes[j] = byte;
    }
  }
}

/** The numbers in `bytes`, as doubles that share nothing with it. A last, incomplete one is dropped. */
export function unpack(bytes: Uint8Array, storage: Storage, littleEndian: boolean): Float64Array {
  const width = widthOf(storage);
  const aligned = new Uint8Array(bytes.subarray(0, bytes.length - (bytes.length % width)));
  if (!littleEndian) swapOrder(aligned, width);
  const stored = new ARRAYS[storage](aligned.buffer);
  if (stored instanceof Float64Array) return stored;
  if (stored instanceof BigInt64Array || stored instanceof BigUint64Array) {
    return Float64Array.from<bigint>(stored, Number);
  }
  return new Float64Array(stored);
}

/** Rounds and saturates numbers to a storage. Little-endian doubles share the memory of `data`. */
export function pack(data: Float64Array, storage: Storage, littleEndian: boolean = true): Uint8Array {
  let stored: ArrayBufferView = littleEndian ? data : data.slice();
  if (storage === "int64" || storage === "uint64") {
    // The largest value of the class is held as the power of two above it.
    const limit = storage === "int64" ? 2 ** 63 : 2 ** 64;
    const toBigInt = (x: number): bigint => BigInt(x) - (x === limit ? 1n : 0n);
    stored = BigUint64Array.from(fitToClass(data.slice(), storage), toBigInt);
  } else if (storage !== "double") {
    const narrow = new ARRAYS[storage](data.length);
    narrow.set(fitToClass(data.slice(), storage));
    stored = narrow;
  }
  const bytes = new Uint8Array(stored.buffer, stored.byteOffset, stored.byteLength);
  if (!littleEndian) swapOrder(bytes, widthOf(storage));
  return bytes;
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let position = 0;
  for (const piece of pieces) {
    joined.set(piece, position);
    position += piece.length;
  }
  return joined;
}
