import { fastPng, jpegJs } from "#platform/images";
import { inflate } from "#platform/zlib";
import { joinBytes } from "../../library/arrays/bytes.ts";
import { attempt } from "../access.ts";
import type { Input } from "../input.ts";
import type { Decoded } from "./decoded.ts";
import { checkExtent, damagedImage, headerView, unpacked, unreadKind } from "./decoded.ts";
import type { Raster } from "./raster.ts";

/** By a PNG's colour type. */
const PNG_CHANNELS: readonly (Raster["channels"] | undefined)[] = [1, undefined, 3, 1, 2, undefined, 4];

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
    const { length } = inflate(joinBytes(compressed), (stride + 2) * height + 8);
    if (length < (stride + 1) * height) throw new Error("it ends early");
    return fastPng().decode(joinBytes(kept), { checkCrc: true });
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
