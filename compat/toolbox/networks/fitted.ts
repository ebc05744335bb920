import type { Dense } from "../../../src/dense.ts";
import type { OutputLayer } from "../../../src/networks/output-layer.ts";
import { Network } from "./network.ts";
import { networkParts, wrap } from "./parts.ts";
import { equalBiases } from "./storage.ts";

/** What to do when a design needs a matrix with a row and a column for every sample, and it does not fit. */
export const FEWER_NEURONS: string =
  "Use fewer samples, or fewer neurons with newrb or newrbf; newgrnn has no such limit.";

/** Gaussian neurons on the rows of `centres`, under a fitted linear layer. It takes ownership of both. */
export function fittedNetwork(
  name: string,
  centres: Dense,
  bias: number,
  { weights, offsets }: OutputLayer,
): Network {
  const biases = equalBiases(centres.rows, bias);
  return new Network(
    networkParts(name, { centres: wrap(centres), biases, weights: wrap(weights), offsets: wrap(offsets) }),
  );
}
