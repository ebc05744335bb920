/** The one place where a file's bytes become text. */
import { charsets } from "#platform/charset";
import { ownedState } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import { hint } from "../language/warnings.ts";
import { bytesInput, type Input } from "./input.ts";

/** A little less than the longest string that V8 holds. */
const MAX_TEXT_BYTES: number = 5e8;
const PIECE_BYTES: number = 2 ** 16;
/** The detector passes quickly over ASCII and is slow after it, so it gets this many pieces from there on. */
const FOREIGN_PIECES: number = 2;

/** The encodings that have been announced, each with its remedy. A project of many files gets one line. */
const announced: () => Set<string> = ownedState(() => new Set<string>());

/** What the user has said of a file's encoding, and how they can say it. */
export interface EncodingOption {
  readonly given?: string;
  /** Completes "If its text is garbled, …". */
  readonly remedy: string;
}

/** The option `'Encoding'` of a reader, as it was given. */
export function encodingOption(given?: string): EncodingOption {
  return {
    given: given || undefined,
    remedy: "give the option 'Encoding' (of readcell, readmatrix or fileread)",
  };
}

function detectEncoding(input: Input): string {
  const detector = charsets().newDetector();
  for (let at = 0, foreign = 0; at < input.size && foreign < FOREIGN_PIECES; at += PIECE_BYTES) {
    if (detector.feed(input.read(at, PIECE_BYTES), at + PIECE_BYTES >= input.size)) foreign++;
  }
  const encoding = detector.guess(undefined, true);
  detector.free();
  return encoding;
}

/**
 * The encoding that a file's byte-order mark declares, or else the given one, or else the detector's. One short word
 * can fool any detector, so where the user has an `option`, a verdict other than UTF-8 is announced with it.
 */
export function encodingOf(input: Input, option?: EncodingOption): string {
  const declared = charsets().markedEncoding(input.read(0, 3)) ?? option?.given;
  if (declared !== undefined) return declared;
  const encoding = detectEncoding(input);
  if (option && encoding !== "UTF-8" && !announced().has(encoding + option.remedy)) {
    announced().add(encoding + option.remedy);
    hint(
      `${input.subject} was read as ${encoding}. If its text is garbled, ${option.remedy}.`,
      "radbas:encoding",
    );
  }
  return encoding;
}

/**
 * The encoding in which radbas reads a file's bytes unless it is told another, such as `'UTF-8'` or `'GBK'`.
 * @helper
 */
export function guessEncoding(bytes: Uint8Array): string {
  return encodingOf(bytesInput("The file", bytes));
}

export function decoderFor(encoding: string): TextDecoder {
  const { newDecoder } = charsets();
  try {
    return newDecoder(encoding);
  } catch {
    throw new MatlabError(`'${encoding}' is not a known encoding. Try 'UTF-8', 'GBK' or 'windows-1252'.`);
  }
}

export function isUtf8(encoding: string): boolean {
  return decoderFor(encoding).encoding === "utf-8";
}

/** The whole text of a file, without a byte-order mark. */
export function textOf(input: Input, encoding: string): string {
  if (input.size <= MAX_TEXT_BYTES) return decoderFor(encoding).decode(input.read());
  throw new MatlabError(
    `${input.subject} is over the limit of 500 MB for text that is read whole.`,
    "radbas:fileLimit",
  );
}

/** The same, in the encoding that `encodingOf` finds. */
export function decodeText(file: Input | Uint8Array, option?: EncodingOption): string {
  const input = file instanceof Uint8Array ? bytesInput("The file", file) : file;
  return textOf(input, encodingOf(input, option));
}
