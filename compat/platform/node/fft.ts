import { createRequire } from "node:module";
import type FFT from "fft.js";

export function powerOfTwoFft(length: number): FFT {
  const Plan: typeof FFT = createRequire(import.meta.url)("fft.js");
  return new Plan(length);
}
