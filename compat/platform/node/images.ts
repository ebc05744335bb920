import { createRequire } from "node:module";

export function jpegJs(): typeof import("jpeg-js") {
  return createRequire(import.meta.url)("jpeg-js");
}

export function utif(): Pick<typeof import("utif2"), "decode" | "decodeImage" | "encode" | "toRGBA8"> {
  return createRequire(import.meta.url)("utif2");
}

export function fastBmp(): typeof import("fast-bmp") {
  return createRequire(import.meta.url)("fast-bmp");
}

export function fastPng(): typeof import("fast-png") {
  return createRequire(import.meta.url)("fast-png");
}
