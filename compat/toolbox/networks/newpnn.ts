import { NAMES, pnnNet } from "../../../src/networks/index.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { toPositive, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";

/** Numbers in proportion to the classes' priors, or nothing if those are their shares of the samples. */
function toPriors(prior: Value, classes: number): Float64Array | undefined {
  const subject = "newpnn: Prior";
  if (isText(prior)) {
    const uniform = toChoice(prior, subject, ["empirical", "uniform"]) === "uniform";
    return uniform ? new Float64Array(classes).fill(1) : undefined;
  }
  const { data } = toNumericMatrix(prior, subject);
  const total = data.reduce((sum, p) => sum + p, 0);
  if (data.length === classes && data.every((p) => p >= 0) && total > 0 && total < Infinity) return data;
  throw mismatch(
    subject,
    `'empirical', 'uniform' or ${classes} numbers, one per class, none negative and not all 0`,
    prior,
  );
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
  const width = toPositive(spread, "newpnn: spread");
  const { Prior = "empirical", Underflow } = parseOptions("newpnn", options, ["Prior", "Underflow"]);
  const priors = toPriors(Prior, targets.rows);
  if (targets.rows === 1 && targets.data.some((t) => t !== 1)) {
    warn(
      "newpnn: T has one row, so there is one class and every output will be 1. For class numbers, pass ind2vec(T).",
      "radbas:classNumbers",
    );
  }
  const underflow =
    Underflow === undefined ? undefined : toChoice(Underflow, "newpnn: Underflow", ["exact", "matlab"]);
  const net = pnnNet({ inputs, targets }, width, priors, underflow);
  return new Network({ name: NAMES.pnn, net, checked: true });
}
