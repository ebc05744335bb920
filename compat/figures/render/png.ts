/** Pixels as an image inside an SVG document. */
import { deflate } from "#platform/zlib";
import { type Box, type Canvas, rectangleOf } from "./canvas.ts";

const SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc ^= bytes[i];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
  }
  return ~crc;
}

function bigEndian(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
}

/** A chunk of a PNG file, as a string of bytes. */
function chunk(type: string, data: ArrayLike<number>): string {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), data.length + 8);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** `pixels` are 0xAARRGGBB, column by column from the top left. */
function encodePng(pixels: Int32Array, width: number, height: number): string {
  // Each row starts with a byte that names its filter; 0 is none.
  const rows = new Uint8Array(height * (4 * width + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * (4 * width + 1) + 1; x < width; x++) {
      const pixel = pixels[y + x * height];
      rows[at++] = pixel >> 16;
      rows[at++] = pixel >> 8;
      rows[at++] = pixel;
      rows[at++] = pixel >> 24;
    }
  }
  const header = [...bigEndian(width), ...bigEndian(height), 8, 6, 0, 0, 0];
  return (
    String.fromCharCode(...SIGNATURE) +
    chunk("IHDR", header) +
    chunk("IDAT", deflate(rows)) +
    chunk("IEND", [])
  );
}

/** A colour 0xRRGGBB as a pixel. A negative one, which is no colour, is transparent. */
export function opaque(color: number): number {
  return color < 0 ? 0 : color | 0xff000000;
}

/** Stretches pixels over a box. */
export function drawPixels(canvas: Canvas, box: Box, pixels: Int32Array, height: number): void {
  const width = pixels.length / height;
  canvas.add("image", {
    ...rectangleOf(box),
    preserveAspectRatio: "none",
    href: `data:image/png;base64,${btoa(encodePng(pixels, width, height))}`,
  });
}
