import { MatlabError } from "../../language/errors.ts";
import type { Input } from "../access.ts";
import { decoderFor, decodeText, detectEncoding } from "../decode.ts";

/** A file up to this size is decoded whole. The encoding of a larger one is told from this much. */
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
export function piecesOf(input: Input, encoding?: string): Pieces {
  const start = input.read(0, WHOLE_BYTES);
  const label = encoding ?? detectEncoding(start);
  if (decodeText(start.subarray(0, 512), label).includes("\0")) {
    throw new MatlabError(
      `${input.subject} is damaged, or of a kind that this function does not read.`,
      "radbas:damagedFile",
    );
  }
  if (input.size <= WHOLE_BYTES) return [withPlainLineEnds(decodeText(start, label))];
  return { [Symbol.iterator]: (): Iterator<string> => decodeInPieces(input, label) };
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
