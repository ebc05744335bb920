import FFT from "fft.js";

export function powerOfTwoFft(length: number): FFT {
  return new FFT(length);
}
