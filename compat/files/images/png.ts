/** Writes PNG. fast-png, which reads it, cannot store a resolution and writes at a tenth of the speed of Node's zlib. */
import { deflate } from "#platform/zlib";
import { bigEndianSamples, pixelsPerMetre, type Raster } from "./raster.ts";

const SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** PNG's colour type for each number of channels. */
const COLOR_TYPES: Readonly<Record<Raster["channels"], number>> = { 1: 0, 2: 4, 3: 2, 4: 6 };
const INDEXED: number = 3;
const METRE: number = 1;

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc ^= bytes[i];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
  }
  return ~crc;
}

function bigEndian(...words: number[]): number[] {
  return words.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}

/** Each row starts with a byte that names its filter; 0 is none. */
function scanlines(raster: Raster): Uint8Array {
  const samples = bigEndianSamples(raster);
  const length = samples.length / raster.height;
  const rows = new Uint8Array(samples.length + raster.height);
  for (let y = 0; y < raster.height; y++)
    rows.set(samples.subarray(y * length, (y + 1) * length), y * (length + 1) + 1);
  return rows;
}

/** `effort` is zlib's level of compression. */
export function encodePng(raster: Raster, effort: 1 | 6 = 6): Uint8Array {
  const { width, height, channels, data, palette, dpi } = raster;
  const form = [8 * data.BYTES_PER_ELEMENT, palette ? INDEXED : COLOR_TYPES[channels], 0, 0, 0];
  const chunks = new Map<string, ArrayLike<number>>([["IHDR", [...bigEndian(width, height), ...form]]]);
  if (palette) chunks.set("PLTE", palette);
  if (dpi) chunks.set("pHYs", [...bigEndian(pixelsPerMetre(dpi), pixelsPerMetre(dpi)), METRE]);
  chunks.set("IDAT", deflate(scanlines(raster), effort)).set("IEND", []);

  // A chunk is its length, its type, its content, and a checksum of those last two.
  let at = SIGNATURE.length;
  const file = new Uint8Array([...chunks.values()].reduce((size, content) => size + content.length + 12, at));
  file.set(SIGNATURE);
  for (const [type, content] of chunks) {
    const end = at + 8 + content.length;
    file.set([...bigEndian(content.length), ...new TextEncoder().encode(type)], at);
    file.set(content, at + 8);
    file.set(bigEndian(crc32(file.subarray(at + 4, end))), end);
    at = end + 4;
  }
  return file;
}
