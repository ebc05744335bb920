import { diameterOf, leastSquaresNet, NAMES } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { formatGeneral } from "../../language/number-format.ts";
import type { Value } from "../../language/values/value.ts";
import { hint } from "../../language/warnings.ts";
import { RANK_WARNING, warnOfRank } from "../../library/linear/warnings.ts";
import { FEWER_NEURONS, toPositive, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";

/**
 * An exact radial-basis network, for R×Q inputs `P` and S×Q targets `T`: a neuron on every sample, and a
 * linear layer that fits the targets. The default spread is 1. The layer is MATLAB's basic solution, so at
 * least one neuron has no weight; if more are redundant there is a rank warning.
 * @gives network
 */
export function newrbe(P: Value, T: Value, spread: Value = 1): Network {
  const { inputs, targets } = toTrainingData("newrbe", P, T);
  const width = toPositive(spread, "newrbe: spread");
  const { net, rank, tolerance } = compute(
    "newrbe",
    () => leastSquaresNet({ inputs, targets }, inputs, width),
    FEWER_NEURONS,
  );
  if (rank < inputs.columns) {
    warnOfRank(rank, tolerance);
    const range = diameterOf(inputs);
    if (width > range && range > 0) {
      hint(
        `newrbe: the spread, ${formatGeneral(width, 5)}, is wider than the data's whole range, ${formatGeneral(range, 5)}, ` +
          "so the neurons answer almost alike. Try a spread near the distance between neighbouring samples.",
        RANK_WARNING,
      );
    }
  }
  return new Network({ name: NAMES.rbe, net });
}
