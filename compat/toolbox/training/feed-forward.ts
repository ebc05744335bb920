/** The feed-forward networks that take their sizes from the data, when they are configured or first trained. */
import { type Net, PROCESS_FUNCTIONS, type TransferName } from "../../../src/networks/index.ts";
import { withRandomWeights } from "../../../src/training/initial-weights.ts";
import { layeredNet, type Wiring, withFeedback } from "../../../src/training/wiring.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { stream } from "../../library/random/stream.ts";
import type { Network } from "../networks/network.ts";
import { type Blueprint, build, toSizes, unconfigured } from "./build.ts";
import { initialise } from "./init.ts";
import { functionSettings } from "./settings.ts";

function untrainedNet(
  hidden: readonly number[],
  wiring: Wiring,
  outputTransfer: TransferName = "purelin",
): Net {
  const { removeconstantrows, mapminmax } = PROCESS_FUNCTIONS;
  const layers = [
    ...hidden.map((size) => ({ size, transfer: "tansig" }) as const),
    { size: 0, transfer: outputTransfer },
  ];
  const targetScaling = outputTransfer === "softmax" ? { ...mapminmax, ymin: 0 } : mapminmax;
  return layeredNet(
    unconfigured([removeconstantrows, mapminmax]),
    layers,
    unconfigured([removeconstantrows, targetScaling]),
    wiring,
  );
}

/** MATLAB derives its other networks from an initialised `feedforwardnet`, whose random numbers are lost. */
function skipFeedForwardDraws(hidden: readonly number[]): void {
  withRandomWeights(untrainedNet(hidden, "chain"), stream().uniform);
}

function layered(
  caller: string,
  name: string,
  net: Net,
  trainFcn: Value,
  changes: Partial<Blueprint> = {},
): Network {
  const last = net.layers.length - 1;
  const learning = functionSettings("learn", "learngdm", caller);
  const layer = (i: number): Struct => ({
    name: i === last ? "Output" : last > 1 ? `Hidden ${i + 1}` : "Hidden",
    initFcn: "initnw",
  });
  return initialise(
    build({
      caller,
      name: `${name} Neural Network`,
      net,
      trainFcn,
      performFcn: "mse",
      divideFcn: "dividerand",
      plotFcns: ["plotperform", "plottrainstate", "ploterrhist", "plotregression"],
      layer,
      array: () => learning,
      ...changes,
    }),
  );
}

/** A network with tansig hidden layers of the given sizes (10) and a linear output, to be trained by `trainFcn` (trainlm). */
export function feedforwardnet(hiddenSizes: Value = 10, trainFcn: Value = "trainlm"): Network {
  const hidden = toSizes(hiddenSizes, "feedforwardnet: the hidden sizes");
  return layered("feedforwardnet", "Feed-Forward", untrainedNet(hidden, "chain"), trainFcn);
}

/** `feedforwardnet` under the name for fitting functions. */
export function fitnet(hiddenSizes: Value = 10, trainFcn: Value = "trainlm"): Network {
  const hidden = toSizes(hiddenSizes, "fitnet: the hidden sizes");
  skipFeedForwardDraws(hidden);
  return layered("fitnet", "Function Fitting", untrainedNet(hidden, "chain"), trainFcn);
}

/** Like `feedforwardnet`, but each layer reads the input and every earlier layer. */
export function cascadeforwardnet(hiddenSizes: Value = 10, trainFcn: Value = "trainlm"): Network {
  const hidden = toSizes(hiddenSizes, "cascadeforwardnet: the hidden sizes");
  skipFeedForwardDraws(hidden);
  return layered("cascadeforwardnet", "Cascade-Forward", untrainedNet(hidden, "cascade"), trainFcn);
}

/** MATLAB checks the performance function on a network of 1, 10 and 1 neurons, which takes this many random numbers. */
const PATTERN_CHECK_DRAWS: number = 21;

/** A classifier for one-hot targets, with a softmax output. By default it has 10 hidden neurons, and trainscg minimises the cross-entropy. */
export function patternnet(
  hiddenSizes: Value = 10,
  trainFcn: Value = "trainscg",
  performFcn: Value = "crossentropy",
): Network {
  const hidden = toSizes(hiddenSizes, "patternnet: the hidden sizes");
  stream().uniform.fill(new Float64Array(PATTERN_CHECK_DRAWS));
  skipFeedForwardDraws(hidden);
  const plotFcns = ["plotperform", "plottrainstate", "ploterrhist", "plotconfusion", "plotroc"];
  return layered("patternnet", "Pattern Recognition", untrainedNet(hidden, "chain", "softmax"), trainFcn, {
    performFcn,
    plotFcns,
  });
}

/**
 * An Elman network, whose hidden layers also read their own earlier outputs. On a matrix of samples that feedback is zero,
 * and all samples are used for training. Sequences are not supported.
 */
export function elmannet(
  layerDelays: Value = [1, 2],
  hiddenSizes: Value = 10,
  trainFcn: Value = "traingdx",
): Network {
  const delays = toSizes(layerDelays, "elmannet: the delays");
  if (delays.length === 0)
    throw mismatch("elmannet: the delays", "one or more positive whole numbers", layerDelays);
  const net = withFeedback(untrainedNet(toSizes(hiddenSizes, "elmannet: the hidden sizes"), "chain"), delays);
  return layered("elmannet", "Elman", net, trainFcn, { others: { divideMode: "time" } });
}
