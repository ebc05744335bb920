import * as bmp from "fast-bmp";
import * as png from "fast-png";
import jpeg from "jpeg-js";
import tiff from "utif2";

/** jpeg-js returns its bytes through Node's `Buffer.from`, so a stand-in is lent to it for the call. */
function encode(...args: Parameters<typeof jpeg.encode>): ReturnType<typeof jpeg.encode> {
  if ("Buffer" in globalThis) return jpeg.encode(...args);
  Reflect.set(globalThis, "Buffer", { from: (bytes: number[]) => new Uint8Array(bytes) });
  try {
    return jpeg.encode(...args);
  } finally {
    Reflect.deleteProperty(globalThis, "Buffer");
  }
}

export function jpegJs(): typeof import("jpeg-js") {
  return { decode: jpeg.decode, encode };
}

export function utif(): Pick<typeof tiff, "decode" | "decodeImage" | "encode" | "toRGBA8"> {
  return tiff;
}

export function fastBmp(): typeof bmp {
  return bmp;
}

export function fastPng(): typeof png {
  return png;
}
