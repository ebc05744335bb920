function zlib(): typeof import("node:zlib") {
  return process.getBuiltinModule("node:zlib");
}

/** Measured data gains little from the slower level. A picture shrinks to less than half. */
export function deflate(bytes: Uint8Array, level: 1 | 6 = 1): Uint8Array {
  return zlib().deflateSync(bytes, { level });
}

/** Expands a zlib stream of at most `size` bytes. One chunk with room to spare saves joining many. */
export function inflate(bytes: Uint8Array, size: number): Uint8Array {
  return zlib().inflateSync(bytes, { chunkSize: size + 64, maxOutputLength: size });
}

/** Expands as much as the start of a zlib stream holds. */
export function inflateStart(bytes: Uint8Array): Uint8Array {
  return zlib().inflateSync(bytes, { finishFlush: zlib().constants.Z_SYNC_FLUSH });
}
