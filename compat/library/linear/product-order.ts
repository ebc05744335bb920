/**
 * The order in which a chain of matrix products is taken. From left to right, `P*g*g'*P` of recursive least squares
 * multiplies two square matrices; as `(P*g)*(g'*P)` it never does. Every order has the same bound on its rounding error.
 */
import type { Matrix } from "../../language/values/matrix.ts";

/** A chain that takes fewer multiplications than this from left to right keeps that order, which is MATLAB's. */
const FEWEST_MULTIPLICATIONS: number = 2 ** 16;
/** So does one that would not become this many times cheaper. */
const LEAST_GAIN: number = 2;
/** The search takes the cube of the number of factors. */
export const MOST_FACTORS: number = 12;

/** A factor, or the product of two parts. */
export type Grouping = Matrix | readonly [Grouping, Grouping];

/** The cheapest grouping of factors whose sizes agree, if it is worth leaving MATLAB's for. */
export function betterGrouping(factors: readonly Matrix[]): Grouping | undefined {
  let inOrder = 0;
  for (let k = 1; k < factors.length; k++) inOrder += factors[0].rows * factors[k].count;
  if (inOrder < FEWEST_MULTIPLICATIONS) return undefined;

  // best[first][last] is for the factors from `first` to `last`.
  const best = factors.map((factor, k) => ({ [k]: { cost: 0, grouping: factor as Grouping } }));
  for (let last = 1; last < factors.length; last++) {
    for (let first = last - 1; first >= 0; first--) {
      for (let split = last; split > first; split--) {
        const [left, right] = [best[first][split - 1], best[split][last]];
        const cost =
          left.cost + right.cost + factors[first].rows * factors[split].rows * factors[last].columns;
        if (split === last || cost < best[first][last].cost)
          best[first][last] = { cost, grouping: [left.grouping, right.grouping] };
      }
    }
  }
  const { cost, grouping } = best[0][factors.length - 1];
  return LEAST_GAIN * cost <= inOrder ? grouping : undefined;
}
