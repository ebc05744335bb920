import { transposed } from "../../../src/dense.ts";
import { biasOf, rateOf } from "../../../src/networks/gaussian.ts";
import { fitOutputLayer } from "../../../src/networks/output-layer.ts";
import { extentOf } from "../../../src/networks/sums/extent.ts";
import { compute } from "../../language/engine.ts";
import { formatGeneral } from "../../language/number-format.ts";
import type { Value } from "../../language/values/value.ts";
import { hint } from "../../language/warnings.ts";
import { RANK_WARNING, warnOfRank } from "../../library/linear/warnings.ts";
import { toPositive, toTrainingData } from "./arguments.ts";
import { FEWER_NEURONS, fittedNetwork } from "./fitted.ts";
import type { Network } from "./network.ts";

/**
 * An exact radial-basis network, for R×Q inputs `P` and S×Q targets `T`: a neuron on every sample, and a
 * linear layer that fits the targets. The default spread is 1. The layer is MATLAB's basic solution, so at
 * least one neuron has no weight; if more are redundant there is a rank warning.
 */
export function newrbe(P: Value, T: Value, spread: Value = 1): Network {
  const { inputs, targets } = toTrainingData("newrbe", P, T);
  const width = toPositive(spread, "newrbe: spread");
  const bias = biasOf(width);
  const design = { inputs, centres: inputs, rate: rateOf(bias), targets };
  const layer = compute("newrbe", () => fitOutputLayer(design), FEWER_NEURONS);

  const centres = transposed(inputs);
  if (layer.rank < inputs.columns) {
    warnOfRank(layer.rank, layer.tolerance);
    const range = Math.sqrt(extentOf(centres).squaredDiagonal);
    if (width > range && range > 0) {
      hint(
        `newrbe: the spread, ${formatGeneral(width, 5)}, is wider than the data's whole range, ${formatGeneral(range, 5)}, ` +
          "so the neurons answer almost alike. Try a spread near the distance between neighbouring samples.",
        RANK_WARNING,
      );
    }
  }
  return fittedNetwork("Radial Basis Network, Exact", centres, bias, layer);
}
