/** The first image of a baseline TIFF. utif2 is not used here: on a damaged file it can loop for ever, or give black. */

import { inflate } from "#platform/zlib";
import { attempt } from "../access.ts";
import type { Input } from "../input.ts";
import type { Decoded } from "./decoded.ts";
import { checkExtent, damagedImage, headerView, unpacked, unreadKind } from "./decoded.ts";

const TAG = {
  width: 256,
  height: 257,
  bits: 258,
  compression: 259,
  colouring: 262,
  starts: 273,
  channels: 277,
  stripRows: 278,
  lengths: 279,
  planes: 284,
  predictor: 317,
  map: 320,
  tileWidth: 322,
  format: 339,
};

/** The tags of whole numbers that describe a TIFF's first image. */
function tagsOf(input: Input, bytes: Uint8Array): Map<number, number[]> {
  const isLittle = bytes[0] === 0x49;
  const read = (at: number, size: number): number => {
    const view = headerView(input, bytes, at + size);
    return size === 4 ? view.getUint32(at, isLittle) : view.getUint16(at, isLittle);
  };
  const directory = read(4, 4);
  const tags = new Map<number, number[]>();
  for (let k = 0, entry = directory + 2; k < read(directory, 2); k++, entry += 12) {
    const [tag, type, count] = [read(entry, 2), read(entry + 2, 2), read(entry + 4, 4)];
    if ((type !== 3 && type !== 4) || count === 0 || !Object.values(TAG).includes(tag) || tags.has(tag))
      continue;
    const size = type === 3 ? 2 : 4;
    const start = count * size > 4 ? read(entry + 8, 4) : entry + 8;
    headerView(input, bytes, start + count * size);
    tags.set(
      tag,
      Array.from({ length: count }, (_, i) => read(start + i * size, size)),
    );
  }
  return tags;
}

/** Each gives the bytes of a strip that should have `size`. A damaged strip gives fewer. */
type Expansion = (strip: Uint8Array, size: number) => Uint8Array;

function expandPackBits(strip: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size + 128);
  let length = 0;
  for (let at = 0; at + 1 < strip.length && length < size; ) {
    const code = strip[at++];
    if (code === 128) continue;
    const run = code < 128 ? strip.subarray(at, at + code + 1) : new Uint8Array(257 - code).fill(strip[at]);
    bytes.set(run, length);
    length += run.length;
    at += code < 128 ? run.length : 1;
  }
  return bytes.subarray(0, length);
}

const CLEAR: number = 256;
const FIRST_ENTRY: number = 258;
const MOST_ENTRIES: number = 4096;

/** An entry of the dictionary is an earlier piece of the output and the byte after it, so only its start is kept. */
function expandLzw(strip: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const starts = new Int32Array(MOST_ENTRIES + 1);
  let length = 0;
  for (let bit = 0, next = FIRST_ENTRY; length < size; ) {
    const width = Math.min(12, 32 - Math.clz32(next));
    if (bit + width > 8 * strip.length) break;
    const at = bit >>> 3;
    const code =
      (((strip[at] << 16) | (strip[at + 1] << 8) | strip[at + 2]) >> (24 - width - (bit & 7))) &
      ((1 << width) - 1);
    bit += width;
    if (code === CLEAR) next = FIRST_ENTRY;
    else if (code === CLEAR + 1 || code >= next) break;
    else {
      if (next <= MOST_ENTRIES) starts[next++] = length;
      if (code < CLEAR) bytes[length++] = code;
      else for (let from = starts[code]; from <= starts[code + 1]; from++) bytes[length++] = bytes[from];
    }
  }
  return bytes.subarray(0, length);
}

const EXPANSIONS: Readonly<Record<number, Expansion | undefined>> = {
  1: (strip) => strip,
  5: expandLzw,
  8: inflate,
  32773: expandPackBits,
  32946: inflate,
};

export function decodeTiff(input: Input, bytes: Uint8Array): Decoded {
  const tags = tagsOf(input, bytes);
  const first = (name: keyof typeof TAG, usual: number = 1): number => tags.get(TAG[name])?.[0] ?? usual;
  const [width, height, bits, colouring] = [
    first("width", 0),
    first("height", 0),
    first("bits"),
    first("colouring"),
  ];
  const channels = ([1, 2, 3, 4] as const).find((count) => count === first("channels"));
  const expand = EXPANSIONS[first("compression")];
  const isPlain =
    colouring <= 3 &&
    first("format") === 1 &&
    (first("planes") === 1 || channels === 1) &&
    !tags.has(TAG.tileWidth);
  if (!channels || !expand || !isPlain || ![1, 4, 8, 16].includes(bits))
    throw unreadKind(input, "a TIFF with tiles, planes, fractions, CMYK, or fax or JPEG compression");
  checkExtent(input, width, height, channels);

  const [rowLength, stripRows] = [width * channels, Math.min(height, first("stripRows", height) || height)];
  const stride = Math.ceil((rowLength * bits) / 8);
  const rows = new Uint8Array(stride * height);
  for (let k = 0; k * stripRows < height; k++) {
    const [start = 0, length = 0] = [TAG.starts, TAG.lengths].map((tag) => tags.get(tag)?.[k]);
    const size = stride * Math.min(stripRows, height - k * stripRows);
    const strip = attempt(`${input.subject} is damaged`, () =>
      expand(bytes.subarray(start, start + length), stride * stripRows),
    );
    if (strip.length < size) throw damagedImage(input, `strip ${k + 1} ends early`);
    rows.set(strip.subarray(0, size), k * stripRows * stride);
  }

  const view = new DataView(rows.buffer);
  const data =
    bits === 16
      ? new Uint16Array(rowLength * height).map((_, k) => view.getUint16(2 * k, bytes[0] === 0x49))
      : unpacked(rows, bits, rowLength, height, (row) => row * stride);
  // With a predictor each sample is a difference from its left neighbour, and in colouring 0, 0 is white.
  if (first("predictor") === 2)
    for (let k = 0; k < data.length; k++) if (k % rowLength >= channels) data[k] += data[k - channels];
  if (colouring === 0) for (let k = 0; k < data.length; k++) data[k] = 2 ** bits - 1 - data[k];
  const map = colouring === 3 ? tags.get(TAG.map) : undefined;
  const palette =
    map && Uint8Array.from(map, (_, k) => map[((k % 3) * map.length) / 3 + Math.floor(k / 3)] >> 8);
  return { width, height, channels, data, palette, isBilevel: bits === 1 };
}
