import { deflate } from "#platform/zlib";
import { MatlabError } from "../../language/errors.ts";
import { viewOf } from "../../library/arrays/bytes.ts";
import { MAX_BYTES } from "../access.ts";
import type { Input } from "../input.ts";
import { tag } from "./encode.ts";
import { HEADER_BYTES, headerOf, SUBSYSTEM_OFFSET, TYPES } from "./format.ts";
import { storedVariables } from "./level5.ts";
import { Reading } from "./reading.ts";

/** It has no date, so that equal variables give equal files. */
function fileHeader(): Uint8Array {
  const text = "MATLAB 5.0 MAT-file, Created by: radbas".padEnd(SUBSYSTEM_OFFSET);
  return new TextEncoder().encode(`${text}${"\0".repeat(9)}\x01IM`);
}

/** The variables of `old` that stay. They are kept as bytes, so those that radbas cannot hold survive too. */
function keptPieces(old: Input, replaced: ReadonlyMap<string, unknown>, header: Uint8Array): Uint8Array[] {
  const format = headerOf(old.read(0, HEADER_BYTES));
  if (!format?.littleEndian || format.isHdf5) {
    throw new MatlabError(
      `${old.subject} is not a little-endian MAT-file of version 6 or 7, so it cannot be added to. Load it and save it anew.`,
    );
  }
  const pieces: Uint8Array[] = [];
  let written = HEADER_BYTES;
  for (const { name, position, length } of storedVariables(old, new Reading(old.subject, () => true), true)) {
    if (replaced.has(name)) continue;
    if (name === "") viewOf(header).setBigUint64(SUBSYSTEM_OFFSET, BigInt(written), true);
    const bytes = old.read(position, length);
    // The last variable of a file may lack its padding.
    pieces.push(bytes, new Uint8Array(length - bytes.length));
    written += length;
  }
  return pieces;
}

/** The pieces of a MAT-file that holds encoded variables, after what remains of an `old` file. */
export function matFilePieces(
  variables: ReadonlyMap<string, Uint8Array>,
  compress: boolean,
  old?: Input,
): Uint8Array[] {
  const header = fileHeader();
  const pieces = [header, ...(old ? keptPieces(old, variables, header) : [])];
  for (const bytes of variables.values()) {
    const stored = compress ? deflate(bytes) : bytes;
    if (compress) pieces.push(tag(TYPES.compressed, stored.length));
    pieces.push(stored);
  }
  if (pieces.reduce((total, { length }) => total + length, 0) > MAX_BYTES) {
    throw new MatlabError(
      "save: the file would be over the limit of 2 GiB. Save the variables in several files.",
    );
  }
  return pieces;
}
