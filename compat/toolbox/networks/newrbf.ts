import { meanSquaredDifference } from "../../../src/dense.ts";
import {
  biasOf,
  chosenCentresNet,
  clusterCentres,
  type DescendedLayer,
  type Design,
  descendOutputLayer,
  fittedNet,
  NAMES,
  rateOf,
  simulate,
} from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { warnOfRank } from "../../library/linear/warnings.ts";
import { toGoal, toPositive, toTrainingData } from "./arguments.ts";
import { toCentres } from "./centres.ts";
import { Network } from "./network.ts";
import { type TrainingRecord, trainingRecord } from "./training-record.ts";

const FEWER_CENTRES: string = "Use fewer centres.";

function descend(
  design: Design,
  { Epochs = 1000, Rate, Goal = 0 }: Partial<Record<string, Value>>,
): DescendedLayer {
  const descent = {
    epochs: toInteger(Epochs, "newrbf: Epochs", 0),
    rate: Rate === undefined ? undefined : toPositive(Rate, "newrbf: Rate"),
    goal: toGoal(Goal, "newrbf: Goal"),
  };
  const layer = compute("newrbf", () => descendOutputLayer(design, descent), FEWER_CENTRES);
  if (!layer.diverged) return layer;
  throw new MatlabError(
    `newrbf: gradient descent diverged at epoch ${layer.errors.length - 1}. Lower the 'Rate': ` +
      `${formatGeneral(layer.safeRate, 3)} is safe for these data, and is what leaving it out gives.`,
    "radbas:diverged",
  );
}

type Results = [Network, TrainingRecord?];

/**
 * The textbook RBF network, for R×Q inputs `P` and S×Q targets `T`. `centres` has one in each column, or is
 * the number to find by k-means: that many per class if `T` is one-hot. The default spread is 1.
 *
 * The output layer is fitted by least squares, or with `'Training','gradient'` by batch descent on the mean squared
 * error, for `'Epochs'` (1000) at `'Rate'` (a safe one) or until `'Goal'` (0). `[net, tr]` records the error.
 */
export const newrbf: Multiple<
  [P: Value, T: Value, centres: Value, spread?: Value, ...options: Value[]],
  Results
> = multiple("newrbf", (count, P, T, centres, spread = 1, ...options): Results => {
  const { inputs, targets } = toTrainingData("newrbf", P, T);
  const width = toPositive(spread, "newrbf: spread");
  const { Training = "leastsquares", ...descent } = parseOptions("newrbf", options, [
    "Training",
    "Epochs",
    "Rate",
    "Goal",
  ]);
  const byGradient = toChoice(Training, "newrbf: Training", ["leastsquares", "gradient"]) === "gradient";
  const [stray] = Object.keys(descent);
  if (stray && !byGradient)
    throw new MatlabError(`newrbf: '${stray}' applies only with 'Training','gradient'.`);

  const samples = { inputs, targets };
  const given = toCentres("newrbf", centres, inputs);
  const points = typeof given === "number" ? compute("newrbf", () => clusterCentres(samples, given)) : given;
  if (byGradient) {
    const layer = descend({ ...samples, centres: points, rate: rateOf(biasOf(width)) }, descent);
    const net = new Network({ name: NAMES.rbf, net: fittedNet(samples, points, width, layer) });
    return [net, trainingRecord(layer.errors)];
  }
  const fit = compute("newrbf", () => chosenCentresNet(samples, points, width), FEWER_CENTRES);
  if (fit.rank < Math.min(inputs.columns, points.columns + 1)) warnOfRank(fit.rank, fit.tolerance);
  const net = new Network({ name: NAMES.rbf, net: fit.net });
  return count < 2
    ? [net]
    : [net, trainingRecord([meanSquaredDifference(simulate(fit.net, inputs).data, targets.data)])];
});
