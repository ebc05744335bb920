import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { EncodingDetector } from "./chardetng.generated.ts";

/** Firefox's encoding detector, and the Encoding Standard's decoders, some of which Node 20 has wrong. */
export interface Charsets {
  newDetector(): import("chardetng-wasm").EncodingDetector;
  newDecoder(encoding: string): globalThis.TextDecoder;
  /** The encoding that a byte-order mark at the start of `bytes` declares. */
  markedEncoding(bytes: Uint8Array): string | null;
}

export function charsets(): Charsets {
  return {
    newDetector: EncodingDetector.new,
    newDecoder: (encoding) => new TextDecoder(encoding),
    markedEncoding: getBOMEncoding,
  };
}
