import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { toTable } from "../companions/data.ts";
import { toBias, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";
import { networkParts } from "./parts.ts";
import { centresOf, equalBiases, ownCopy } from "./storage.ts";

/** Each class's prior probability, or nothing if it is the class's share of the samples. */
function toPriors(prior: Value, classes: number): Float64Array | undefined {
  const subject = "newpnn: Prior";
  if (isText(prior)) {
    const uniform = toChoice(prior, subject, ["empirical", "uniform"]) === "uniform";
    return uniform ? new Float64Array(classes).fill(1 / classes) : undefined;
  }
  const { data } = toTable(prior, subject);
  const total = data.reduce((sum, p) => sum + p, 0);
  if (data.length === classes && data.every((p) => p >= 0) && total > 0 && total < Infinity)
    return data.map((p) => p / total);
  throw mismatch(
    subject,
    `'empirical', 'uniform' or ${classes} numbers, one per class, none negative and not all 0`,
    prior,
  );
}

/** Turns each class's sum of similarities into their mean, times the class's prior. */
function applyPriors({ rows, data }: Matrix, priors: Float64Array): void {
  const sizes = new Float64Array(rows);
  for (let i = 0; i < data.length; i++) sizes[i % rows] += data[i];
  for (let i = 0; i < data.length; i++)
    if (sizes[i % rows] > 0) data[i] *= priors[i % rows] / sizes[i % rows];
}

/**
 * A probabilistic network (Specht, 1990), for R×Q inputs `P` and one-hot targets `T` from `ind2vec`. The class
 * with the largest sum of 2^(−‖x − pⱼ‖²/spread²) wins. The default spread is 0.1.
 *
 * `'Prior'` is `'empirical'` (those sums, the default), `'uniform'` (the mean per class) or one number per
 * class. `'Underflow','matlab'` gives class 1 where every activation underflows, as MATLAB does.
 */
export function newpnn(P: Value, T: Value, spread: Value = 0.1, ...options: Value[]): Network {
  const { inputs, targets } = toTrainingData("newpnn", P, T);
  const bias = toBias("newpnn", spread);
  const { Prior = "empirical", Underflow } = parseOptions("newpnn", options, ["Prior", "Underflow"]);
  const weights = ownCopy(targets);
  const priors = toPriors(Prior, targets.rows);
  if (priors) applyPriors(weights, priors);
  if (targets.rows === 1 && targets.data.some((t) => t !== 1)) {
    warn(
      "newpnn: T has one row, so there is one class and every output will be 1. For class numbers, pass ind2vec(T).",
      "radbas:classNumbers",
    );
  }
  return new Network(
    networkParts("Probabilistic Neural Network", {
      centres: centresOf(inputs),
      biases: equalBiases(inputs.columns, bias),
      weights,
      outputTransfer: "compet",
      underflow:
        Underflow === undefined ? undefined : toChoice(Underflow, "newpnn: Underflow", ["exact", "matlab"]),
    }),
  );
}
