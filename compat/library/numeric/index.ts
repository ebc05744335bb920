export { integral, integral2, quad, quadgk, quadl } from "./calculus/integral.ts";
export { cumtrapz, gradient, trapz } from "./calculus/sampled.ts";
export { eps, flintmax, intmax, intmin, pi, realmax, realmin } from "./constants.ts";
export {
  acosd,
  acotd,
  acscd,
  asecd,
  asind,
  atand,
  cosd,
  cospi,
  cotd,
  cscd,
  deg2rad,
  rad2deg,
  secd,
  sind,
  sinpi,
  tand,
} from "./elementwise/degrees.ts";
export { idivide, mod, rem } from "./elementwise/division.ts";
export {
  exp,
  expm1,
  log,
  log1p,
  log2,
  log10,
  nextpow2,
  reallog,
  realsqrt,
  sqrt,
} from "./elementwise/exponential.ts";
export { atan2, atan2d, cart2pol, cart2sph, hypot, pol2cart, sph2cart } from "./elementwise/geometry.ts";
export {
  acosh,
  acoth,
  acsch,
  asech,
  asinh,
  atanh,
  cosh,
  coth,
  csch,
  sech,
  sinh,
  tanh,
} from "./elementwise/hyperbolic.ts";
export { abs, angle, conj, imag, real, sign } from "./elementwise/parts.ts";
export { nthroot, pow2, realpow } from "./elementwise/powers.ts";
export { isfinite, isinf, isnan } from "./elementwise/predicates.ts";
export { ceil, fix, floor, round } from "./elementwise/rounding.ts";
export { roundn } from "./elementwise/roundn.ts";
export {
  acos,
  acot,
  acsc,
  asec,
  asin,
  atan,
  cos,
  cot,
  csc,
  sec,
  sin,
  tan,
} from "./elementwise/trigonometric.ts";
export { wrapTo2Pi, wrapTo180, wrapTo360, wrapToPi } from "./elementwise/wrap.ts";
export { bitand, bitcmp, bitget, bitor, bitset, bitshift, bitxor } from "./integers/bits.ts";
export { factorial, nchoosek, perms } from "./integers/combinations.ts";
export { bi2de, de2bi } from "./integers/digits.ts";
export { factor, gcd, isprime, lcm, primes } from "./integers/divisors.ts";
export { interp1 } from "./interpolation/interp1.ts";
export { interp2 } from "./interpolation/interp2.ts";
export { makima, mkpp, pchip, ppval, spline } from "./interpolation/piecewise.ts";
export { convhull, inpolygon, polyarea } from "./interpolation/polygons.ts";
export { delaunay, delaunayn, griddata } from "./interpolation/scattered.ts";
export {
  type ScatteredInterpolant,
  scatteredInterpolant,
  TriScatteredInterp,
} from "./interpolation/scattered-interpolant.ts";
export { deconv, poly, polyder, polyint, roots } from "./polynomials/algebra.ts";
export { polyfit, polyval } from "./polynomials/fit.ts";
export { cummax, cummin, cumprod, cumsum, diff } from "./reductions/cumulative.ts";
export { bounds, max, min, range } from "./reductions/extremes.ts";
export { all, any } from "./reductions/logical.ts";
export { nanmax, nanmean, nanmedian, nanmin, nanstd, nansum, nanvar } from "./reductions/nan.ts";
export { iqr, median, mode, prctile, quantile } from "./reductions/order.ts";
export { rms, std, var_ } from "./reductions/spread.ts";
export { mean, prod, sum } from "./reductions/sums.ts";
export { butter } from "./signals/butter.ts";
export { conv, conv2, convn, filter2 } from "./signals/convolution.ts";
export { lagmatrix, xcorr, xcov } from "./signals/correlation.ts";
export { dct, dct2, idct, idct2 } from "./signals/cosine.ts";
export { detrend } from "./signals/detrend.ts";
export { filter } from "./signals/filter.ts";
export { filtfilt } from "./signals/filtfilt.ts";
export { fir1 } from "./signals/fir1.ts";
export { fillmissing, ismissing, rmmissing } from "./signals/missing.ts";
export { biterr, pskdemod, pskmod, qamdemod, qammod, symerr } from "./signals/modulation.ts";
export { filloutliers, isoutlier, rmoutliers } from "./signals/outliers.ts";
export { findpeaks, peak2peak } from "./signals/peaks.ts";
export { buffer, downsample, medfilt1 } from "./signals/resampling.ts";
export { sgolayfilt, smooth, smoothdata } from "./signals/smoothing.ts";
export { db2mag, db2pow, mag2db, pow2db, unwrap } from "./signals/spectra.ts";
export { type PacketTree, wenergy, wpcoef, wpdec, wprcoef } from "./signals/wavelet-packets.ts";
export { appcoef, detcoef, dwt, dwt2, idwt, wavedec, waverec, wrcoef, wthresh } from "./signals/wavelets.ts";
export { blackman, hamming, hann, hanning, rectwin } from "./signals/windows.ts";
export { dde23 } from "./solvers/dde.ts";
export { eigs, svds } from "./solvers/eigs.ts";
export { fminbnd } from "./solvers/fminbnd.ts";
export { fminsearch } from "./solvers/fminsearch.ts";
export { fzero } from "./solvers/fzero.ts";
export { ode15s, ode23, ode23s, ode45 } from "./solvers/ode.ts";
export { ddeset, gaoptimset, odeset, optimoptions, optimset, statset } from "./solvers/settings.ts";
export { deval } from "./solvers/trajectory.ts";
export { besseli, besselj, besselk } from "./special/bessel.ts";
export { erf, erfc, erfcinv, erfinv } from "./special/error.ts";
export { beta, betainc, betaln, gamma, gammainc, gammaln, psi } from "./special/gamma.ts";
export { gaussmf } from "./special/membership.ts";
export { franke, peaks } from "./special/peaks.ts";
export { spdiags } from "./special/spdiags.ts";
export { heaviside, humps, sawtooth, sinc, square } from "./special/waves.ts";
export { tiedrank } from "./summaries/association.ts";
export { histc, histcounts } from "./summaries/bins.ts";
export { corr, corrcoef, cov } from "./summaries/correlation.ts";
export { discretize } from "./summaries/discretize.ts";
export { mape, rmse } from "./summaries/forecast.ts";
export { geomean, harmmean, kurtosis, mad, skewness } from "./summaries/moments.ts";
export {
  movmad,
  movmax,
  movmean,
  movmedian,
  movmin,
  movprod,
  movstd,
  movsum,
  movvar,
} from "./summaries/moving.ts";
export { normalize, rescale, zscore } from "./summaries/scaling.ts";
export { moment, trimmean } from "./summaries/trimmed.ts";
export { corr2, mean2, std2 } from "./summaries/whole.ts";
