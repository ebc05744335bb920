/** The slopes at the knots that define each kind of piecewise cubic. `x` increases and has at least two knots. */

export type SlopeRule = (x: Float64Array, y: Float64Array) => Float64Array;

/** The width and the mean slope of each interval. */
export function intervalsOf(x: Float64Array, y: Float64Array): [widths: Float64Array, secants: Float64Array] {
  const widths = x.subarray(1).map((knot, k) => knot - x[k]);
  return [widths, widths.map((width, k) => (y[k + 1] - y[k]) / width)];
}

/** The slope at an end of the parabola through the three knots there, given the outer interval first. */
function endSlope(h: Float64Array, secants: Float64Array, outer: number, inner: number): number {
  return ((2 * h[outer] + h[inner]) * secants[outer] - h[outer] * secants[inner]) / (h[outer] + h[inner]);
}

/** The slopes of the parabola through each knot and its neighbours. */
export function parabolicSlopes(x: Float64Array, y: Float64Array): Float64Array {
  const [h, secants] = intervalsOf(x, y);
  const last = h.length;
  if (last === 1) return Float64Array.of(secants[0], secants[0]);
  return x.map((_, k) => {
    if (k === 0) return endSlope(h, secants, 0, 1);
    if (k === last) return endSlope(h, secants, k - 1, k - 2);
    return (h[k] * secants[k - 1] + h[k - 1] * secants[k]) / (h[k - 1] + h[k]);
  });
}

/** Slopes that keep the curve monotonic wherever the data are (Fritsch and Butland). */
export function shapePreservingSlopes(x: Float64Array, y: Float64Array): Float64Array {
  const [h, secants] = intervalsOf(x, y);
  if (h.length === 1) return parabolicSlopes(x, y);
  const limitedEnd = (outer: number, inner: number): number => {
    const slope = endSlope(h, secants, outer, inner);
    if (Math.sign(slope) !== Math.sign(secants[outer])) return 0;
    return Math.abs(slope) > 3 * Math.abs(secants[outer]) ? 3 * secants[outer] : slope;
  };
  return x.map((_, k) => {
    if (k === 0) return limitedEnd(0, 1);
    if (k === h.length) return limitedEnd(k - 1, k - 2);
    if (Math.sign(secants[k - 1]) * Math.sign(secants[k]) <= 0) return 0;
    const [before, after] = [2 * h[k] + h[k - 1], h[k] + 2 * h[k - 1]];
    return (before + after) / (before / secants[k - 1] + after / secants[k]);
  });
}

/** The slopes of the cubic spline with the given end slopes or, by default, with not-a-knot ends. */
export function splineSlopes(
  x: Float64Array,
  y: Float64Array,
  ends?: readonly [number, number],
): Float64Array {
  if (x.length < 4 && !ends) return parabolicSlopes(x, y);
  const [h, secants] = intervalsOf(x, y);
  const last = h.length;
  /** An end's equation: the coefficients of its slope and its neighbour's, and the right side. */
  const notAKnot = (outer: number, inner: number): number[] => {
    const both = h[outer] + h[inner];
    return [
      h[inner],
      both,
      ((h[outer] + 2 * both) * h[inner] * secants[outer] + h[outer] ** 2 * secants[inner]) / both,
    ];
  };
  const [first, final] = ends?.map((slope) => [1, 0, slope]) ?? [
    notAKnot(0, 1),
    notAKnot(last - 1, last - 2),
  ];

  // The system is tridiagonal: eliminate downwards, then substitute back.
  const upper = new Float64Array(last);
  const slopes = new Float64Array(last + 1);
  upper[0] = first[1] / first[0];
  slopes[0] = first[2] / first[0];
  for (let k = 1; k < last; k++) {
    const pivot = 2 * (h[k - 1] + h[k]) - h[k] * upper[k - 1];
    upper[k] = h[k - 1] / pivot;
    slopes[k] = (3 * (h[k] * secants[k - 1] + h[k - 1] * secants[k]) - h[k] * slopes[k - 1]) / pivot;
  }
  slopes[last] = (final[2] - final[1] * slopes[last - 1]) / (final[0] - final[1] * upper[last - 1]);
  for (let k = last - 1; k >= 0; k--) slopes[k] -= upper[k] * slopes[k + 1];
  return slopes;
}

/** Akima's slopes with MATLAB's change to the weights, which keeps a flat run of three points flat. */
export function akimaSlopes(x: Float64Array, y: Float64Array): Float64Array {
  const [, inner] = intervalsOf(x, y);
  if (inner.length === 1) return parabolicSlopes(x, y);
  const beyond = (last: number, before: number): number[] => [2 * last - before, 3 * last - 2 * before];
  const n = inner.length;
  const secants = [...beyond(inner[0], inner[1]).reverse(), ...inner, ...beyond(inner[n - 1], inner[n - 2])];
  const weight = (k: number): number =>
    Math.abs(secants[k + 1] - secants[k]) + Math.abs(secants[k + 1] + secants[k]) / 2;
  return x.map((_, k) => {
    const [left, right] = [weight(k + 2), weight(k)];
    return left + right === 0 ? 0 : (left * secants[k + 1] + right * secants[k + 2]) / (left + right);
  });
}

/** Whether the knots are evenly spaced, as cubic convolution needs. */
export function isEven(x: Float64Array): boolean {
  const step = x[1] - x[0];
  const slack = 1e-9 * step + 4 * Number.EPSILON * Math.max(Math.abs(x[0]), Math.abs(x[x.length - 1]));
  return x.every((site, k) => k === 0 || Math.abs(site - x[k - 1] - step) <= slack);
}
