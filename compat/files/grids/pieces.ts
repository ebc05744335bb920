import { MatlabError } from "../../language/errors.ts";
import { decoderFor, encodingOf, encodingOption } from "../decode.ts";
import type { Input } from "../input.ts";

/** A file up to this size is decoded whole. */
const WHOLE_BYTES: number = 2 ** 22;
/** Small enough for each piece to be a short-lived string, which costs the collector nothing. */
const PIECE_BYTES: number = 2 ** 16;

/** A file's text in pieces of whole rows, each of which ends in `\n`. It can be gone through many times. */
export type Pieces = Iterable<string>;

export function countOccurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function withPlainLineEnds(text: string): string {
  const plain = text.includes("\r") ? text.replace(/\r{1,2}\n|\r/g, "\n") : text;
  return plain === "" || plain.endsWith("\n") ? plain : `${plain}\n`;
}

function* decodeInPieces(input: Input, encoding: string): Generator<string> {
  const decoder = decoderFor(encoding);
  let [pending, quotes] = ["", 0];
  for (let position = 0; position < input.size; position += PIECE_BYTES) {
    const text = decoder.decode(input.read(position, PIECE_BYTES), { stream: true });
    const cut = text.lastIndexOf("\n") + 1;
    const [lines, rest] = [text.slice(0, cut), text.slice(cut)];
    quotes += countOccurrences(lines, '"');
    // After an odd number of quotes, the line end is inside a field.
    if (cut > 0 && quotes % 2 === 0) {
      yield withPlainLineEnds([pending, lines].join(""));
      pending = rest;
    } else pending += text;
    quotes += countOccurrences(rest, '"');
  }
  yield withPlainLineEnds(pending + decoder.decode());
}

/** A large file is never in memory whole, so reading it takes little more room than its numbers. */
export function piecesOf(input: Input, given?: string): Pieces {
  const encoding = encodingOf(input, encodingOption(given));
  if (decoderFor(encoding).decode(input.read(0, 512)).includes("\0")) {
    throw new MatlabError(
      `${input.subject} holds NUL characters, so it is damaged, of a kind that this function does not read, or UTF-16 without a byte-order mark, which needs the option 'Encoding'.`,
      "radbas:damagedFile",
    );
  }
  if (input.size <= WHOLE_BYTES) return [withPlainLineEnds(decoderFor(encoding).decode(input.read()))];
  return { [Symbol.iterator]: (): Iterator<string> => decodeInPieces(input, encoding) };
}

/** The first `count` lines. */
export function firstLines(pieces: Pieces, count: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    for (let start = 0; start < piece.length && lines.length < count; ) {
      const end = piece.indexOf("\n", start);
      lines.push(piece.slice(start, end));
      start = end + 1;
    }
    if (lines.length === count) break;
  }
  return lines;
}
