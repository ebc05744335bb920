import { type Dense, dense } from "../dense.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { productOf } from "../linalg/product.ts";
import { walkSquaredDistances } from "./point-set.ts";
import type { GaussianLayer } from "./respond.ts";

/** What `normprod` adds to every input that is not 0. */
const NUDGE: number = 1e-20;

/**
 * A GRNN as MATLAB built it before about 2010, with `radbas` and `normprod`. It differs from today's far
 * from the data, where the nudge outweighs the responses and then, as they underflow, the output is 0.
 */
export function oldWeightedMeans({ centres, biases, weights }: GaussianLayer, queries: Dense): Dense {
  const neurons = centres.rows;
  const result = dense(weights.rows, queries.columns);
  walkSquaredDistances(centres, queries, (distances, first) => {
    const shares = dense(neurons, distances.length / neurons);
    for (let start = 0; start < distances.length; start += neurons) {
      let total = 0;
      for (let j = 0; j < neurons; j++) {
        const response = Math.exp(-distances[start + j] * biases[j] ** 2);
        shares.data[start + j] = response === 0 ? 0 : response + NUDGE;
        total += shares.data[start + j];
      }
      if (total !== 0) for (let j = 0; j < neurons; j++) shares.data[start + j] /= total;
    }
    withWorkspace((space) =>
      space.read(
        productOf(space, space.upload(weights), space.upload(shares)),
        result.data,
        first * weights.rows,
      ),
    );
  });
  return result;
}
