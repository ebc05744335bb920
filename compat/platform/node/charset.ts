import { createRequire } from "node:module";
import type { chardet } from "jschardet";

/** jschardet's name for the encoding of `bytes`. */
export function detectCharset(bytes: Uint8Array, options: chardet.DetectOptions): string | null {
  const library: typeof import("jschardet") = createRequire(import.meta.url)("jschardet");
  return library.chardet.detect(bytes, options).encoding;
}
