/** Power spectra, which are drawn if no output is wanted. */

import { rdivide } from "../../language/operators/arithmetic.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Value } from "../../language/values/value.ts";
import type { Spectrum } from "../../library/numeric/signals/spectra.ts";
import { pow2db, welchSpectrum, wholeSpectrum } from "../../library/numeric/signals/spectra.ts";
import { grid } from "../commands/appearance.ts";
import { currentAxes } from "../commands/desktop.ts";
import { plot } from "../commands/plot.ts";
import { caption } from "./panels.ts";

function givenOrDrawn(count: number, title: string, spectrum: Spectrum, hasRate: boolean): Partial<Spectrum> {
  if (count > 0) return spectrum;
  const [density, frequencies] = spectrum;
  plot(hasRate ? frequencies : rdivide(frequencies, Math.PI), pow2db(density));
  const x = hasRate ? "Frequency (Hz)" : "Normalized Frequency (\\times\\pi rad/sample)";
  caption(currentAxes(), title, x, `Power/frequency (dB/${hasRate ? "Hz" : "(rad/sample)"})`, false);
  grid("on");
  return [];
}

/**
 * `[density, f] = pwelch(x, window, overlap, nfft, fs)`: the one-sided power spectral density of a real vector or of each column. By
 * default it is the mean of eight segments that overlap by half, under Hamming's window. As a statement it draws the density.
 * @command
 * @nargout
 */
export const pwelch: Multiple<[x: Value, ...settings: Value[]], Partial<Spectrum>> = multiple(
  "pwelch",
  (count, x, ...settings) =>
    givenOrDrawn(
      count,
      "Welch Power Spectral Density Estimate",
      welchSpectrum(x, settings),
      settings.length > 3,
    ),
);

/**
 * `[density, f] = periodogram(x, window, nfft, fs)`: `pwelch` with one segment, and by default no taper.
 * @command
 * @nargout
 */
export const periodogram: Multiple<[x: Value, ...settings: Value[]], Partial<Spectrum>> = multiple(
  "periodogram",
  (count, x, ...settings) =>
    givenOrDrawn(
      count,
      "Periodogram Power Spectral Density Estimate",
      wholeSpectrum(x, settings),
      settings.length > 2,
    ),
);
