import { createRequire } from "node:module";
import type { chardet } from "jschardet";

/** jschardet's name for the encoding of `bytes`. Its models take 60 ms to load, which UTF-8 is spared. */
export function detectCharset(bytes: Uint8Array, options: chardet.DetectOptions): string | null {
  if (process.getBuiltinModule("node:buffer").isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const library: typeof import("jschardet") = createRequire(import.meta.url)("jschardet");
  return library.chardet.detect(bytes, options).encoding;
}
