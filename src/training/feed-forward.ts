/** A feed-forward network from data in one call, as `train(fitnet(hidden), x, t)` or `patternnet` gives it. */
import type { Dense } from "../dense.ts";
import { fitPort, PROCESS_FUNCTIONS } from "../networks/configure.ts";
import { type Net, withWeightVector } from "../networks/net.ts";
import { processedSize } from "../networks/processing.ts";
import type { TransferName } from "../networks/transfer.ts";
import type { RandomSource } from "../random/source.ts";
import { backPropagate, needsJacobian } from "./back-propagation.ts";
import { DEFAULT_RATIOS, divideAtRandom, type Ratios, withoutValidation } from "./division.ts";
import type { Limits, Monitoring, Outcome } from "./epochs.ts";
import { withRandomWeights } from "./initial-weights.ts";
import { METHOD_DEFAULTS, type MethodName } from "./parameters.ts";
import { layeredNet } from "./wiring.ts";

export interface FeedForwardOptions extends Pick<Monitoring, "onEpoch"> {
  /** The size of each hidden layer. */
  readonly hidden: readonly number[];
  /** It draws the starting weights and then the division. */
  readonly random: RandomSource;
  /** The targets are one-hot columns, and the outputs are to be probabilities. */
  readonly classifies?: boolean;
  /** By default trainlm, or trainscg for a classifier. */
  readonly method?: MethodName;
  /** Of the hidden layers. The default is tansig. */
  readonly transfer?: TransferName;
  readonly limits?: Partial<Limits>;
  readonly ratios?: Ratios;
  readonly regularization?: number;
}

/** Inputs, and the targets of a regression, are scaled to run from −1 to 1 within the network. */
export function trainFeedForward(
  inputs: Dense,
  targets: Dense,
  options: FeedForwardOptions,
): Outcome & { net: Net } {
  const {
    hidden,
    random,
    classifies,
    transfer = "tansig",
    ratios = DEFAULT_RATIOS,
    regularization = 0,
    onEpoch,
  } = options;
  const method = options.method ?? (classifies ? "trainscg" : "trainlm");
  const scaling = [PROCESS_FUNCTIONS.removeconstantrows, PROCESS_FUNCTIONS.mapminmax];
  const output = fitPort(classifies ? [] : scaling, targets);
  const layers = [
    ...hidden.map((size) => ({ size, transfer })),
    { size: processedSize(output), transfer: classifies ? "softmax" : "purelin" } as const,
  ];
  const net = withRandomWeights(layeredNet(fitPort(scaling, inputs), layers, output), random);

  const parameters = { ...METHOD_DEFAULTS[method], ...options.limits };
  const drawn = divideAtRandom(inputs.columns, ratios, random);
  const measure = classifies && !needsJacobian(method) ? "crossentropy" : "mse";
  const outcome = backPropagate(
    net,
    { inputs, targets },
    {
      method,
      parameters,
      performance: { measure, regularization, normalization: "none" },
      division: parameters.max_fail === 0 ? withoutValidation(drawn) : drawn,
      onEpoch,
    },
  );
  return { ...outcome, net: withWeightVector(net, outcome.weights) };
}
