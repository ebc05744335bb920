/** The formats whose pixels lie in the file as they are. The libraries for BMP leave its colour map out. */

import type { Input } from "../input.ts";
import type { Decoded } from "./decoded.ts";
import { checkExtent, damagedImage, headerView, unpacked, unreadKind } from "./decoded.ts";

export function decodeBmp(input: Input, bytes: Uint8Array): Decoded {
  const view = headerView(input, bytes, 54);
  const [start, headerLength, width, signedHeight, compression, used] = [10, 14, 18, 22, 30, 46].map((at) =>
    view.getInt32(at, true),
  );
  const [bits, height] = [view.getUint16(28, true), Math.abs(signedHeight)];
  const hasUsualMasks =
    compression === 3 && bits === 32 && headerView(input, bytes, 58).getUint32(54, true) === 0xff0000;
  if (headerLength < 40 || ![1, 4, 8, 24, 32].includes(bits) || !(compression === 0 || hasUsualMasks))
    throw unreadKind(input, "a BMP that is compressed, has 16 bits a pixel or comes from OS/2");
  checkExtent(input, width, height, bits > 8 ? 3 : 1);
  const stride = 4 * Math.ceil((width * bits) / 32);
  const colours = bits > 8 ? 0 : Math.min(used >>> 0 || Infinity, 2 ** bits);
  if (
    start < 14 + headerLength + 4 * colours ||
    start + stride * (height - 1) + (width * bits) / 8 > bytes.length
  )
    throw damagedImage(input, "it ends early");

  // Rows run upwards unless the height is negative, and colours are blue, green, red.
  const rowStart = (row: number): number => start + stride * (signedHeight < 0 ? row : height - 1 - row);
  const rgbAt = (first: number, count: number, step: number): Uint8Array =>
    new Uint8Array(3 * count).map((_, k) => bytes[first + step * Math.floor(k / 3) + 2 - (k % 3)]);
  if (bits <= 8) {
    const data = unpacked(bytes, bits, width, height, rowStart);
    return {
      width,
      height,
      channels: 1,
      data,
      palette: rgbAt(14 + headerLength, colours, 4),
      isBilevel: bits === 1,
    };
  }
  const data = new Uint8Array(3 * width * height);
  for (let row = 0; row < height; row++) data.set(rgbAt(rowStart(row), width, bits / 8), 3 * width * row);
  return { width, height, channels: 3, data };
}

/** PGM and PPM, as text or as bytes. Samples are scaled to fill 8 or 16 bits. */
export function decodePnm(input: Input, bytes: Uint8Array): Decoded {
  const asText = (part: Uint8Array): string => new TextDecoder("latin1").decode(part);
  const header = /^P([2356])(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)\s/.exec(
    asText(bytes.subarray(0, 4096)),
  );
  const [kind, width, height, white] = header?.slice(1).map(Number) ?? [];
  if (!header || white < 1 || white > 65535)
    throw damagedImage(input, "its header is not that of a PGM or PPM");
  const channels = kind % 3 === 0 ? 3 : 1;
  checkExtent(input, width, height, channels);
  const [count, isWide] = [width * height * channels, white > 255];
  const body = bytes.subarray(header[0].length);
  const words = kind < 5 ? (asText(body).replace(/#.*/g, "").match(/\S+/g) ?? []) : undefined;
  if ((words?.length ?? body.length / (isWide ? 2 : 1)) < count) throw damagedImage(input, "it ends early");
  const data = isWide ? new Uint16Array(count) : new Uint8Array(count);
  for (let k = 0; k < count; k++) {
    const sample = words ? Number(words[k]) : isWide ? 256 * body[2 * k] + body[2 * k + 1] : body[k];
    if (!(sample >= 0 && sample <= white))
      throw damagedImage(input, `sample ${k + 1} is not from 0 to ${white}`);
    data[k] = Math.round((sample * (isWide ? 65535 : 255)) / white);
  }
  return { width, height, channels, data };
}
