import { classScores } from "../../../src/networks/class-scores.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isOneHot } from "./arguments.ts";
import { toNetwork } from "./network.ts";
import { wrap } from "./parts.ts";
import { isProbabilistic, layerOf, toQueries } from "./simulate.ts";

/**
 * The probability of each class, a column per query: each class's score over their total. The net is a
 * PNN, or a GRNN on one-hot targets. Columns sum to 1 however far the query is from the samples.
 */
export function posterior(net: Value, X: Value): Matrix {
  const { parts } = toNetwork(net, "posterior");
  const normalised =
    parts.hiddenTransfer === "radbasn" ||
    (parts.hiddenTransfer === "radbas" && parts.layerWeighting === "normprod");
  if (
    isProbabilistic(parts) ? parts.weights.data.some((w) => w < 0) : !(normalised && isOneHot(parts.weights))
  ) {
    throw new MatlabError(
      "posterior: net must be a PNN, or a GRNN whose targets are one-hot columns from ind2vec. " +
        "The outputs of other networks are not probabilities.",
    );
  }
  const queries = toQueries("posterior", parts, X);
  const { scores } = compute("posterior", () => classScores(layerOf(parts), queries, "ratios"));
  const { rows, data } = scores;
  for (let start = 0; start < data.length; start += rows) {
    let total = 0;
    for (let i = start; i < start + rows; i++) total += data[i];
    for (let i = start; i < start + rows; i++) data[i] /= total;
  }
  return wrap(scores);
}
