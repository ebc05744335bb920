/** Writes JPEG, TIFF and BMP, each with its resolution. */
import type { IFD } from "utif2";
import { fastBmp, jpegJs, utif } from "#platform/images";
import { deflate } from "#platform/zlib";
import { MatlabError } from "../../language/errors.ts";
import { bigEndianSamples, pixelsPerMetre, type Raster, toRgb } from "./raster.ts";

/** A JPEG's sides and its resolution are numbers of 16 bits. */
const JPEG_LIMIT: number = 65535;
/** Where the JFIF header has its unit of length, and then the pixels to that unit across and down. */
const JFIF_DENSITY: number = 13;
/** A TIFF's pixels start here, after room for its tags and a palette. */
const TIFF_PIXELS: number = 2048;

/** `quality` is from 1 to 100. The file is in colour, and has no alpha. */
export function encodeJpeg(raster: Raster, quality: number = 75): Uint8Array {
  const { width, height, dpi } = raster;
  if (Math.max(width, height, dpi ?? 0) > JPEG_LIMIT)
    throw new MatlabError(`A JPEG cannot have more than ${JPEG_LIMIT} pixels to a side or to the inch.`);
  const file = jpegJs().encode({ width, height, data: toRgb(raster, 4) }, quality).data;
  if (dpi) file.set([1, dpi >> 8, dpi & 255, dpi >> 8, dpi & 255], JFIF_DENSITY);
  return file;
}

/** A TIFF's palette has 256 reds of 16 bits, then the greens, then the blues. */
function tiffPalette(palette: Uint8Array): number[] {
  return Array.from({ length: 3 * 256 }, (_, k) => 257 * (palette[3 * (k % 256) + (k >> 8)] ?? 0));
}

/** The pixels are one strip, compressed without loss by Deflate unless `isCompressed` is false. */
export function encodeTiff(raster: Raster, isCompressed: boolean = true): Uint8Array {
  const { width, height, channels, data, palette, dpi = 72 } = raster;
  const strip = isCompressed ? deflate(bigEndianSamples(raster), 6) : bigEndianSamples(raster);
  const tags: Record<string, unknown[]> = {
    t256: [width],
    t257: [height],
    t258: Array(channels).fill(8 * data.BYTES_PER_ELEMENT), // BitsPerSample
    t259: [isCompressed ? 8 : 1], // Compression
    t262: [palette ? 3 : channels < 3 ? 1 : 2], // PhotometricInterpretation
    t273: [TIFF_PIXELS], // StripOffsets
    t277: [channels], // SamplesPerPixel
    t278: [height], // RowsPerStrip
    t279: [strip.length], // StripByteCounts
    t282: [[dpi, 1]], // XResolution
    t283: [[dpi, 1]], // YResolution
    t296: [2], // ResolutionUnit: the inch
    ...(palette && { t320: tiffPalette(palette) }), // ColorMap
    ...(channels % 2 === 0 && { t338: [2] }), // ExtraSamples: alpha, not premultiplied
  };
  const file = new Uint8Array(TIFF_PIXELS + strip.length);
  // The library's types ask for a decoded image, but it reads only the tags.
  file.set(new Uint8Array(utif().encode([tags as IFD])));
  file.set(strip, TIFF_PIXELS);
  return file;
}

/** The file has 8 bits of grey or 24 of colour, and no alpha. */
export function encodeBmp(raster: Raster): Uint8Array {
  const { width, height, dpi = 72 } = raster;
  const isGrey = raster.channels === 1 && !raster.palette && raster.data instanceof Uint8Array;
  const [data, channels] = isGrey ? [raster.data, 1] : [toRgb(raster, 3), 3];
  const density = { xPixelsPerMeter: pixelsPerMetre(dpi), yPixelsPerMeter: pixelsPerMetre(dpi) };
  return fastBmp().encode({ width, height, data, channels, bitsPerPixel: 8 * channels, ...density });
}
