import { createRequire } from "node:module";
import type FFT from "fft.js";

export function fourier(): typeof FFT {
  return createRequire(import.meta.url)("fft.js");
}
