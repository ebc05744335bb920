import FFT from "fft.js";

export function fourier(): typeof FFT {
  return FFT;
}
