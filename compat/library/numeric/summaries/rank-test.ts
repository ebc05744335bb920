/** The significance of Spearman's and Kendall's correlations. */
import { Matrix } from "../../../language/values/matrix.ts";
import { innerProduct } from "../../linear/vectors.ts";
import { sumOf } from "../reductions/sums.ts";
import { conv } from "../signals/convolution.ts";
import { erfc } from "../special/error.ts";
import { kendallTau, tiedrank, tieSizes } from "./association.ts";

/** Below this many pairs every order is counted. */
const LEAST_APPROXIMATED: number = 10;

/** The chances that unrelated ranks correlate at most, and at least, as much as those observed. */
type Tails = [left: number, right: number];

/** Counts a statistic over every order of `values`, by Heap's algorithm. Equal statistics must be equal to the bit. */
function exactTails(statistic: (order: Float64Array) => number, values: Float64Array): Tails {
  const observed = statistic(values);
  const order = values.slice();
  let [below, above, all] = [0, 0, 0];
  const visit = (count: number): void => {
    for (let k = 0; k < count; k++) {
      visit(count - 1);
      const other = count % 2 === 0 ? k : 0;
      [order[other], order[count - 1]] = [order[count - 1], order[other]];
    }
    if (count > 0) return;
    const value = statistic(order);
    all++;
    if (value <= observed) below++;
    if (value >= observed) above++;
  };
  visit(values.length);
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
  if (n < LEAST_APPROXIMATED) return exactTails((order) => innerProduct(x, 0, order, 0, n), y);
  if (new Set(x).size < n || new Set(y).size < n) return undefined;
  const squares = x.reduce((total, rank, i) => total + (rank - y[i]) ** 2, 0);
  return [edgeworthTail(squares, n), edgeworthTail((n * (n * n - 1)) / 3 - squares, n)];
}

/** Below this many pairs without ties, the distribution of Kendall's statistic is counted. */
const LEAST_KENDALL_APPROXIMATED: number = 50;

/** The chance of each number of inversions in a random order of n items. */
function inversionChances(n: number): Float64Array {
  let chances = Matrix.row([1]);
  for (let k = 2; k <= n; k++) chances = conv(chances, new Float64Array(k).fill(1 / k));
  return chances.data;
}

/** The tails of Kendall's correlation for two columns without NaN. */
export function kendallTails(a: Float64Array, b: Float64Array): Tails {
  const tau = kendallTau(a, b);
  if (Number.isNaN(tau)) return [NaN, NaN];
  const n = a.length;
  const [tiesA, tiesB] = [a, b].map((column) => tieSizes(column));
  const overGroups = (term: (t: number) => number): number[] =>
    [tiesA, tiesB, [n]].map((sizes) => sizes.reduce((sum, t) => sum + term(t), 0));
  const [pairsA, pairsB, pairs] = overGroups((t) => (t * (t - 1)) / 2);
  // Concordant pairs less discordant ones.
  const score = Math.round(tau * Math.sqrt((pairs - pairsA) * (pairs - pairsB)));
  if (pairsA + pairsB === 0 && n < LEAST_KENDALL_APPROXIMATED) {
    const [chances, inversions] = [inversionChances(n), (pairs - score) / 2];
    return [sumOf(chances, inversions, chances.length), sumOf(chances, 0, inversions + 1)];
  }
  if (n < LEAST_APPROXIMATED) return exactTails((order) => kendallTau(a, order), b);
  const [spreadA, spreadB, spread] = overGroups((t) => t * (t - 1) * (2 * t + 5));
  const [triplesA, triplesB, triples] = overGroups((t) => t * (t - 1) * (t - 2));
  const variance =
    (spread - spreadA - spreadB) / 18 + (pairsA * pairsB) / pairs + (triplesA * triplesB) / (9 * triples);
  const beyond = (excess: number): number => erfc((excess - 1) / Math.sqrt(2 * variance)) / 2;
  return [beyond(-score), beyond(score)];
}
