import { posteriorOf } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import type { MayBeNetwork } from "./compile-checks.ts";
import { toNetwork } from "./network.ts";
import { wrap } from "./parts.ts";
import { toQueries } from "./simulate.ts";

/**
 * The probability of each class, a column per query: each class's score over their total. The net is a
 * PNN, or a GRNN on one-hot targets. Columns sum to 1 however far the query is from the samples.
 */
export function posterior<Given extends Value>(this: MayBeNetwork<Given>, net: Given, X: Value): Matrix {
  const { parts } = toNetwork(net, "posterior");
  const queries = toQueries("posterior", parts.net, X);
  const probabilities = compute("posterior", () => posteriorOf(parts.net, queries));
  if (probabilities) return wrap(probabilities);
  throw new MatlabError(
    "posterior: net must be a PNN, or a GRNN whose targets are one-hot columns from ind2vec. " +
      "The outputs of other networks are not probabilities.",
  );
}
