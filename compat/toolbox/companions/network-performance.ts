/** The performance that a network's settings describe. `sim` needs it too, so it imports little. */

import type { Dense } from "../../../src/dense.ts";
import { targetRange, weightVector } from "../../../src/networks/index.ts";
import {
  MEASURES,
  normalizingFactors,
  type Performance,
  weightedError,
  weightPenalty,
} from "../../../src/training/performance.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { Network } from "../networks/network.ts";

/** The older `msereg` is mse whose `ratio` is the share that regularization leaves. */
const DEFAULT_RATIO: number = 0.9;

/** The parameters that each performance function starts with. */
export function performanceDefaults(): Record<string, Struct> {
  const usual = MEASURES.map((name) => [name, { regularization: 0, normalization: "none" }]);
  return { ...Object.fromEntries(usual), msereg: { ratio: DEFAULT_RATIO } };
}

function toShare(value: Value, subject: string): number {
  const share = toNumber(value, subject);
  if (share >= 0 && share <= 1) return share;
  throw mismatch(subject, "between 0 and 1", share);
}

export function toPerformance(performFcn: Value, parameters: Partial<Struct>): Performance {
  const name = toChoice(performFcn, "net.performFcn", [...MEASURES, "msereg"]);
  const { regularization = 0, normalization = "none", ratio = DEFAULT_RATIO } = parameters;
  return {
    measure: name === "msereg" ? "mse" : name,
    regularization:
      name === "msereg"
        ? 1 - toShare(ratio, "msereg: ratio")
        : toShare(regularization, `${name}: regularization`),
    normalization: toChoice(normalization, `${name}: normalization`, ["none", "standard", "percent"]),
  };
}

export function parametersOf(network: Network | undefined): Struct {
  const parameters = network?.getField("performParam");
  return isStruct(parameters) ? parameters : {};
}

export function performanceOf(network: Network): Performance {
  return toPerformance(network.getField("performFcn"), parametersOf(network));
}

/** The performance of outputs for targets of the same size. As in MATLAB, the cross-entropy gets no term for the weights. */
export function measured(
  network: Network | undefined,
  performance: Performance,
  targets: Dense,
  outputs: Dense,
  errorWeights?: Dense,
): number {
  const net = network?.parts.net;
  const error = weightedError(
    performance,
    targets,
    outputs,
    normalizingFactors(performance, targets, net && targetRange(net)),
    errorWeights,
  );
  const hasPenalty = net && performance.regularization > 0 && performance.measure !== "crossentropy";
  return hasPenalty ? error + weightPenalty(performance, weightVector(net)) : error;
}
