/**
 * Arithmetic on single complex numbers. mathjs has one infinity for all directions, where MATLAB keeps an infinite
 * part and its sign, so these few operations are written out.
 */
import { libraryComplex } from "#platform/complex";

export interface Complex {
  readonly re: number;
  readonly im: number;
}

export const ONE: Complex = { re: 1, im: 0 };

/** Past this exponent, repeated multiplication is less accurate than the logarithm. */
const LARGEST_MULTIPLIED_EXPONENT: number = 1024;

export function magnitude({ re, im }: Complex): number {
  return Math.hypot(re, im);
}

/** The angle from the positive real axis. Zero has no sign in MATLAB, so a negative number has the angle `pi`. */
export function phase({ re, im }: Complex): number {
  return Math.atan2(im + 0, re);
}

export function scaled({ re, im }: Complex, factor: number): Complex {
  return { re: re * factor, im: im === 0 ? 0 : im * factor };
}

export function add(a: Complex, b: Complex): Complex {
  return { re: a.re + b.re, im: a.im + b.im };
}

export function subtract(a: Complex, b: Complex): Complex {
  return { re: a.re - b.re, im: a.im - b.im };
}

export function multiply(a: Complex, b: Complex): Complex {
  // A real factor has no imaginary part that could meet an infinity and make NaN.
  if (b.im === 0) return scaled(a, b.re);
  if (a.im === 0) return scaled(b, a.re);
  return { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re };
}

/** Smith's method, which squares nothing and so does not overflow. */
export function divide(a: Complex, b: Complex): Complex {
  if (b.im === 0) return { re: a.re / b.re, im: a.im === 0 ? 0 : a.im / b.re };
  if (Math.abs(b.re) < Math.abs(b.im)) return divide({ re: a.im, im: -a.re }, { re: b.im, im: -b.re });
  const ratio = b.im / b.re;
  const denominator = b.re + b.im * ratio;
  return { re: (a.re + a.im * ratio) / denominator, im: (a.im - a.re * ratio) / denominator };
}

/** By repeated squaring, so that `1i^2` is exactly −1. */
function wholePower(base: Complex, exponent: number): Complex {
  if (exponent < 0) return divide(ONE, wholePower(base, -exponent));
  if (exponent < 2) return exponent === 0 ? ONE : base;
  const half = wholePower(multiply(base, base), Math.floor(exponent / 2));
  return exponent % 2 === 0 ? half : multiply(half, base);
}

export function squareRoot({ re, im }: Complex): Complex {
  return libraryComplex(re, im).sqrt();
}

/** The principal value. */
export function raise(base: Complex, exponent: Complex): Complex {
  if (exponent.im === 0) {
    const isWhole = Number.isInteger(exponent.re);
    if (base.im === 0 && (isWhole || !(base.re < 0))) return { re: base.re ** exponent.re, im: 0 };
    if (isWhole && Math.abs(exponent.re) <= LARGEST_MULTIPLIED_EXPONENT) return wholePower(base, exponent.re);
    if (exponent.re === 0.5) return squareRoot(base);
    const angle = phase(base) * exponent.re;
    return scaled({ re: Math.cos(angle), im: Math.sin(angle) }, magnitude(base) ** exponent.re);
  }
  return libraryComplex(base.re, base.im + 0).pow(exponent.re, exponent.im);
}
