import { Unzlib, unzlibSync, zlibSync } from "fflate";

export function deflate(bytes: Uint8Array, level: 1 | 6 = 1): Uint8Array {
  return zlibSync(bytes, { level });
}

/** Expands a zlib stream into a buffer that has room for `size` bytes and one more. */
export function inflate(bytes: Uint8Array, size: number): Uint8Array {
  return unzlibSync(bytes, { out: new Uint8Array(size + 1) });
}

/** Expands as much as the start of a zlib stream holds. */
export function inflateStart(bytes: Uint8Array): Uint8Array {
  let start: Uint8Array = new Uint8Array(0);
  new Unzlib((piece: Uint8Array): void => {
    start = piece;
  }).push(bytes);
  return start;
}
