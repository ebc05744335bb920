import type { Value } from "../../language/values/value.ts";
import { toBias, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";
import { networkParts } from "./parts.ts";
import { centresOf, equalBiases, ownCopy } from "./storage.ts";

/**
 * A generalized regression network (Specht, 1991), for R×Q inputs `P` and S×Q targets `T`. It answers
 * Σ tⱼkⱼ / Σ kⱼ, where kⱼ = 2^(−‖x − pⱼ‖²/spread²). The default spread is 1.
 */
export function newgrnn(P: Value, T: Value, spread: Value = 1): Network {
  const { inputs, targets } = toTrainingData("newgrnn", P, T);
  return new Network(
    networkParts("Generalized Regression Neural Network", {
      centres: centresOf(inputs),
      biases: equalBiases(inputs.columns, toBias("newgrnn", spread)),
      weights: ownCopy(targets),
      hiddenTransfer: "radbasn",
      sealed: true,
    }),
  );
}
