import { chardet } from "jschardet";

/** jschardet's name for the encoding of `bytes`. */
export function detectCharset(bytes: Uint8Array, options: chardet.DetectOptions): string | null {
  return chardet.detect(bytes, options).encoding;
}
