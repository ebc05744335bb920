/** PNG, JPEG and TIFF. Each header is checked here, so that the libraries are given only what they decode safely. */

import type { IFD } from "utif2";
import { fastPng, jpegJs, utif } from "#platform/images";
import { inflate } from "#platform/zlib";
import { attempt } from "../access.ts";
import type { Input } from "../input.ts";
import type { Decoded } from "./decoded.ts";
import { checkExtent, damagedImage, headerView, unpacked, unreadKind } from "./decoded.ts";
import type { Raster } from "./raster.ts";

/** By a PNG's colour type. */
const PNG_CHANNELS: readonly (Raster["channels"] | undefined)[] = [1, undefined, 3, 1, 2, undefined, 4];

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function decodePng(input: Input, bytes: Uint8Array): Decoded {
  const view = headerView(input, bytes, 33);
  const [width, height, bits, channels, isInterlaced] = [
    view.getUint32(16),
    view.getUint32(20),
    bytes[24],
    PNG_CHANNELS[bytes[25]],
    bytes[28] !== 0,
  ];
  if (channels === undefined || ![1, 2, 4, 8, 16].includes(bits))
    throw damagedImage(input, "its kind of pixel is unknown");
  if (isInterlaced && bits < 8) throw unreadKind(input, "an interlaced PNG of under 8 bits");
  checkExtent(input, width, height, channels);

  // Only the chunks that hold the picture are kept. The others may be compressed too, to any size.
  const [kept, compressed]: Uint8Array[][] = [[bytes.subarray(0, 33)], []];
  for (let at = 33, name = ""; name !== "IEND"; ) {
    const end = at + 12 + headerView(input, bytes, at + 12).getUint32(at);
    name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (["PLTE", "IDAT", "IEND"].includes(name)) kept.push(bytes.subarray(at, end));
    if (name === "IDAT") compressed.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  const stride = Math.ceil((width * channels * bits) / 8);
  const { data, palette } = attempt(`${input.subject} is damaged`, () => {
    // The library would expand the pixels past the size in the header, and take too few for black.
    const { length } = inflate(joined(compressed), (stride + 2) * height + 8);
    if (length < (stride + 1) * height) throw new Error("it ends early");
    return fastPng().decode(joined(kept), { checkCrc: true });
  });
  const samples =
    data instanceof Uint16Array
      ? data
      : unpacked(new Uint8Array(data), bits, width * channels, height, (row) => row * stride);
  const colours = bytes[25] === 3 ? Uint8Array.from(palette?.flat() ?? []) : undefined;
  return { width, height, channels, data: samples, palette: colours, isBilevel: bits === 1 };
}

/** The position of a JPEG's frame header. */
function frameOf(input: Input, bytes: Uint8Array): number {
  for (let at = 2; ; ) {
    const view = headerView(input, bytes, at + 10);
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) at++;
    else if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) return at;
    else at += 2 + view.getUint16(at + 2);
  }
}

export function decodeJpeg(input: Input, bytes: Uint8Array): Decoded {
  const at = frameOf(input, bytes);
  const view = headerView(input, bytes, at + 10);
  const [height, width, channels] = [view.getUint16(at + 5), view.getUint16(at + 7), bytes[at + 9]];
  if (bytes[at + 1] > 0xc2 || bytes[at + 4] !== 8 || (channels !== 1 && channels !== 3))
    throw unreadKind(input, "a JPEG that is CMYK, lossless, arithmetic or of over 8 bits");
  checkExtent(input, width, height, channels);
  const limits = {
    maxResolutionInMP: (width * height + 1) / 1e6,
    maxMemoryUsageInMB: 16 + (width + 32) * (height + 32) * 32e-6,
  };
  const image = attempt(`${input.subject} is damaged`, () =>
    jpegJs().decode(bytes, { useTArray: true, formatAsRGBA: false, tolerantDecoding: false, ...limits }),
  );
  if (image.width !== width || image.height !== height)
    throw damagedImage(input, "its frames differ in size");
  const data = channels === 3 ? image.data : new Uint8Array(width * height).map((_, k) => image.data[3 * k]);
  return { width, height, channels, data };
}

/** The tags of whole numbers that describe a TIFF's first image. The library's own reader follows links without end. */
function tiffTags(input: Input, bytes: Uint8Array): Record<string, number[]> {
  const isLittle = bytes[0] === 0x49;
  const read = (at: number, size: number): number => {
    const view = headerView(input, bytes, at + size);
    return size === 4 ? view.getUint32(at, isLittle) : view.getUint16(at, isLittle);
  };
  const directory = read(4, 4);
  const tags: Record<string, number[]> = {};
  for (let k = 0, entry = directory + 2; k < read(directory, 2); k++, entry += 12) {
    const [tag, type, count] = [read(entry, 2), read(entry + 2, 2), read(entry + 4, 4)];
    if ((type !== 3 && type !== 4) || count === 0 || !TIFF_TAGS.includes(tag) || `t${tag}` in tags) continue;
    const size = type === 3 ? 2 : 4;
    const start = count * size > 4 ? read(entry + 8, 4) : entry + 8;
    headerView(input, bytes, start + count * size);
    tags[`t${tag}`] = Array.from({ length: count }, (_, i) => read(start + i * size, size));
  }
  return tags;
}

const TIFF_TAGS: readonly number[] = [256, 257, 258, 259, 262, 273, 277, 278, 279, 284, 317, 320, 322, 339];

/** None, LZW, Deflate under its two numbers, and PackBits. */
const TIFF_COMPRESSIONS: readonly number[] = [1, 5, 8, 32946, 32773];

export function decodeTiff(input: Input, bytes: Uint8Array): Decoded {
  const tags = tiffTags(input, bytes);
  const first = (tag: number, usual: number): number => tags[`t${tag}`]?.[0] ?? usual;
  const [width, height, bits, compression, colouring] = [
    first(256, 0),
    first(257, 0),
    first(258, 1),
    first(259, 1),
    first(262, 1),
  ];
  const channels = ([1, 2, 3, 4] as const).find((count) => count === first(277, 1));
  const isPlain =
    colouring <= 3 && first(339, 1) === 1 && (first(284, 1) === 1 || channels === 1) && !tags.t322;
  if (!channels || !isPlain || ![1, 4, 8, 16].includes(bits) || !TIFF_COMPRESSIONS.includes(compression))
    throw unreadKind(input, "a TIFF with tiles, planes, fractions, CMYK, or fax or JPEG compression");
  checkExtent(input, width, height, channels);
  const stride = Math.ceil((width * channels * bits) / 8);
  const [starts = [], lengths = [], stripRows] = [tags.t273, tags.t279, Math.min(height, first(278, height))];
  const isWhole = (start: number, k: number): boolean =>
    start + lengths[k] <= bytes.length &&
    (compression !== 1 || lengths[k] >= stride * Math.min(stripRows, height - k * stripRows));
  if (starts.length !== Math.ceil(height / stripRows) || !starts.every(isWhole))
    throw damagedImage(input, "it ends early");

  const image = { ...tags, t262: [colouring], width, height, data: undefined } as unknown as IFD;
  attempt(`${input.subject} is damaged`, () => utif().decodeImage(bytes.slice().buffer, image));
  const data =
    bits === 16
      ? new Uint16Array(image.data.slice().buffer)
      : unpacked(image.data, bits, width * channels, height, (row) => row * stride);
  // With this colouring, 0 is white.
  if (colouring === 0) for (let k = 0; k < data.length; k++) data[k] = 2 ** bits - 1 - data[k];
  const map = colouring === 3 ? tags.t320 : undefined;
  const palette =
    map && Uint8Array.from(map, (_, k) => map[((k % 3) * map.length) / 3 + Math.floor(k / 3)] >> 8);
  return { width, height, channels, data, palette, isBilevel: bits === 1 };
}
