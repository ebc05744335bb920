/** The one place where a file's bytes become text. */
import { detectCharset } from "#platform/charset";
import { MatlabError } from "../language/errors.ts";

/** The encodings that are looked for: jschardet's name, then `TextDecoder`'s. */
const LABELS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
  euc_jis_2004: "euc-jp",
  "koi8-r": "koi8-r",
  cp874: "windows-874",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp1257: "windows-1257",
};

/** jschardet's verdict, with no guessing of our own. Where it errs, callers take the encoding as an option. */
export function detectEncoding(bytes: Uint8Array): string {
  const name = detectCharset(bytes, { includeEncodings: Object.keys(LABELS), compatNames: false });
  // jschardet has one name for both byte-order marks.
  return name === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : (LABELS[name ?? ""] ?? "utf-8");
}

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new MatlabError(`'${encoding}' is not a known encoding. Try 'UTF-8', 'GBK' or 'windows-1252'.`);
  }
}

/** The text in `bytes`, without a byte-order mark. The encoding is detected unless it is given. */
export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding(bytes)): string {
  const decoder = decoderFor(encoding);
  // Unless it streams, Node 20 takes windows-1252 for Latin-1 and loses the euro sign and curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}
