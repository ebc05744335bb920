/** The significance of Spearman's correlation, from the sum of squared differences between ranks. */
import { erfc } from "../special/error.ts";
import { tiedrank } from "./association.ts";

/** Below this many pairs every order is counted. */
const LEAST_APPROXIMATED: number = 10;

/** The chances that unrelated ranks correlate at most, and at least, as much as those observed. */
type Tails = [left: number, right: number];

function exactTails(x: Float64Array, y: Float64Array): Tails {
  // Ranks are multiples of a half, so the products are exact.
  const observed = x.reduce((total, rank, i) => total + rank * y[i], 0);
  let [below, above, all] = [0, 0, 0];
  const visit = (place: number, used: number, product: number): void => {
    if (place === x.length) {
      all++;
      if (product <= observed) below++;
      if (product >= observed) above++;
    }
    for (let k = 0; k < y.length; k++)
      if (!(used & (1 << k))) visit(place + 1, used | (1 << k), product + x[place] * y[k]);
  };
  visit(0, 0, 0);
  return [below / all, above / all];
}

/** The chance of a sum of `squares` or more, by the Edgeworth series of Best and Roberts (1975), algorithm AS 89. */
function edgeworthTail(squares: number, n: number): number {
  const b = 1 / n;
  const x = ((6 * (squares - 1) * b) / (n * n - 1) - 1) * Math.sqrt(n - 1);
  const y = x * x;
  const highest = 0.0072 - 0.0831 * b + y * b * (0.0131 - 0.00046 * y);
  const higher = -0.0758 + b * (0.1033 + 0.3932 * b) - y * b * (0.0879 + 0.0151 * b - y * highest);
  const correction = x * b * (0.2274 + b * (0.2531 + 0.1745 * b) + y * higher);
  return Math.min(1, Math.max(0, correction * Math.exp(-y / 2) + erfc(x / Math.SQRT2) / 2));
}

/** The tails for two columns without NaN, or `undefined` for long columns with ties, which Student's t serves. */
export function spearmanTails(a: Float64Array, b: Float64Array): Tails | undefined {
  const [x, y] = [tiedrank(a).data, tiedrank(b).data];
  const n = x.length;
  if (n < LEAST_APPROXIMATED) return exactTails(x, y);
  if (new Set(x).size < n || new Set(y).size < n) return undefined;
  const squares = x.reduce((total, rank, i) => total + (rank - y[i]) ** 2, 0);
  return [edgeworthTail(squares, n), edgeworthTail((n * (n * n - 1)) / 3 - squares, n)];
}
