/** What the decoders share: their result, the limit on its size, and the unpacking of samples below a byte. */

import { MatlabError } from "../../language/errors.ts";
import type { Input } from "../input.ts";
import type { Raster } from "./raster.ts";

export interface Decoded extends Raster {
  /** Whether each sample is one bit. */
  readonly isBilevel?: boolean;
}

/** A sample takes eight bytes in a matrix, so this many take 1 GiB. */
const MOST_SAMPLES: number = 2 ** 27;

/** Refuses an image by its header, before any memory is taken for it. */
export function checkExtent({ subject }: Input, width: number, height: number, channels: number): void {
  if (!(width > 0 && height > 0)) throw damagedImage({ subject }, "it has no pixels");
  if (width * height * channels <= MOST_SAMPLES) return;
  throw new MatlabError(
    `${subject} is ${height}×${width}×${channels}, which is over the limit of 2^27 samples.`,
    "radbas:fileLimit",
  );
}

export function damagedImage({ subject }: Pick<Input, "subject">, cause: string): MatlabError {
  return new MatlabError(`${subject} is damaged: ${cause}.`, "MATLAB:imagesci:imread:fileFormat");
}

export function unreadKind({ subject }: Input, kind: string): MatlabError {
  return new MatlabError(
    `${subject} is ${kind}, which radbas does not read. Save it as a plain PNG.`,
    "radbas:unsupported",
  );
}

/** A view of a header, which must reach to `length`. */
export function headerView(input: Input, bytes: Uint8Array, length: number): DataView {
  if (bytes.length < length) throw damagedImage(input, "it ends early");
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** One byte for each sample of 1, 2, 4 or 8 bits. `rowStart` gives each row's first byte. */
export function unpacked(
  bytes: Uint8Array,
  bits: number,
  rowLength: number,
  height: number,
  rowStart: (row: number) => number,
): Uint8Array {
  const samples = new Uint8Array(rowLength * height);
  for (let row = 0, k = 0; row < height; row++) {
    const start = rowStart(row);
    for (let bit = 0; bit < rowLength * bits; bit += bits)
      samples[k++] = (bytes[start + (bit >>> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
  }
  return samples;
}
