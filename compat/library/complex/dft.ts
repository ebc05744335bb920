/** The discrete Fourier transform of one vector, whose real and imaginary parts alternate. */
import { powerOfTwoFft } from "#platform/fft";

/** Gives the transform in a buffer that the next call overwrites. */
export type Transform = (x: Float64Array) => Float64Array;

function powerOfTwoTransform(length: number): Transform {
  const plan = powerOfTwoFft(length);
  const result = new Float64Array(2 * length);
  return (x) => {
    plan.transform(result, x);
    return result;
  };
}

/** Sets the first `count` numbers of `target` to `a .* b`, or with `sign` −1 to `conj(a) .* b`. */
function multiplyInto(
  target: Float64Array,
  a: Float64Array,
  b: Float64Array,
  count: number,
  sign: number = 1,
): void {
  for (let k = 0; k < 2 * count; k += 2) {
    const re = a[k];
    const im = sign * a[k + 1];
    target[k] = re * b[k] - im * b[k + 1];
    target[k + 1] = re * b[k + 1] + im * b[k];
  }
}

/** Bluestein's method: the transform is a convolution with a chirp, which is taken at a power of two. */
function chirpTransform(length: number): Transform {
  const padded = 2 ** Math.ceil(Math.log2(2 * length - 1));
  const transform = powerOfTwoTransform(padded);
  const chirp = new Float64Array(2 * length);
  const work = new Float64Array(2 * padded);
  // The square of k is kept modulo 2n, so that the angle loses no digits.
  for (let k = 0, square = 0; k < length; square = (square + 2 * k++ + 1) % (2 * length)) {
    const angle = (Math.PI * square) / length;
    const mirror = (padded - k) % padded;
    work[2 * k] = work[2 * mirror] = chirp[2 * k] = Math.cos(angle);
    work[2 * k + 1] = work[2 * mirror + 1] = chirp[2 * k + 1] = -Math.sin(angle);
  }
  // The inverse transform is the forward one between two conjugations, so the filter is kept conjugated.
  const filter = transform(work).map((x) => x / padded);
  return (x) => {
    multiplyInto(work.fill(0), x, chirp, length);
    multiplyInto(work, transform(work), filter, padded, -1);
    multiplyInto(work, transform(work), chirp, length, -1);
    return work;
  };
}

export function planTransform(length: number): Transform {
  if (length < 2) return (x) => x;
  return Number.isInteger(Math.log2(length)) ? powerOfTwoTransform(length) : chirpTransform(length);
}
