import { allFinite, indicesBelow } from "../../../src/dense.ts";
import { applySteps, type Net, weightVector, withWeightVector } from "../../../src/networks/index.ts";
import { backPropagate, needsJacobian } from "../../../src/training/back-propagation.ts";
import { type Division, withoutValidation } from "../../../src/training/division.ts";
import type { Limits, Monitoring, Outcome } from "../../../src/training/epochs.ts";
import { withoutIdleSteps } from "../../../src/training/idle-steps.ts";
import { METHOD_DEFAULTS, type MethodName, type MethodParameters } from "../../../src/training/parameters.ts";
import { trainByRule } from "../../../src/training/presentation.ts";
import { knownColumns, type Samples } from "../../../src/training/samples.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { stream } from "../../library/random/stream.ts";
import { performanceOf } from "../companions/network-performance.ts";
import { type Network, toNetwork } from "../networks/network.ts";
import { finalStates } from "../networks/simulate.ts";
import { arrayPlaces, describePlace } from "./arrays.ts";
import { readyFor } from "./configure.ts";
import { type Data, errorsOf, shapedLike } from "./data.ts";
import { defaultsFor, PRESENTATIONS } from "./defaults.ts";
import { divideData } from "./division.ts";
import { isFrozen, ruleOf } from "./learning.ts";
import { commandLineLog, type LogParameters } from "./log.ts";
import { toParameters } from "./parameters.ts";
import { recordOf, type TrainRecord } from "./record.ts";
import { toFunctionName } from "./settings.ts";
import { toTrainArguments } from "./train-arguments.ts";

type Parameters = LogParameters & { readonly showCommandLine: number | boolean };

/** Runs a training function that has been checked against the network. */
type Trainer = (samples: Samples, division: Division, onEpoch: Monitoring["onEpoch"]) => Outcome;

/** The limits that a training function does not have. */
const NO_LIMITS: Omit<Limits, "epochs" | "time"> = {
  goal: -Infinity,
  min_grad: -Infinity,
  max_fail: Infinity,
};

function requireTargets({ targets }: Data): void {
  if (targets.rows === 0)
    throw new MatlabError("train: this network learns from targets: call train(net, X, T).");
}

/** It changes the network's performance function where the method cannot use it. */
function gradientTrainer(network: Network, method: MethodName, parameters: Parameters, data: Data): Trainer {
  requireTargets(data);
  const { parts } = network;
  const frozen = arrayPlaces(parts.net).find((place) => isFrozen(parts, place));
  if (frozen)
    throw new MatlabError(
      `train: ${method} trains all weights, so ${describePlace(parts, frozen)}.learn must be true.`,
    );
  if (needsJacobian(method) && !/^[ms]se$/.test(performanceOf(network).measure)) {
    warn("Performance function replaced with squared error performance.", "nnet:train:performFcn");
    network.setField("performFcn", "mse");
  }
  const chosen = performanceOf(network);
  // trainbr finds its own balance between the error and the weights.
  const performance = method === "trainbr" ? { ...chosen, regularization: 0 } : chosen;
  const own = parameters as unknown as MethodParameters<MethodName>;
  return (samples, division, onEpoch) =>
    backPropagate(parts.net, samples, { method, parameters: own, performance, division, onEpoch });
}

function ruleTrainer(
  network: Network,
  trainFcn: keyof typeof PRESENTATIONS,
  limits: Limits,
  data: Data,
): Trainer {
  const { rule, isSupervised } = ruleOf("train", network.parts);
  if (isSupervised) requireTargets(data);
  const teaching = { rule, performance: performanceOf(network), random: stream().uniform };
  return (samples, division, onEpoch) =>
    trainByRule(network.parts.net, samples, {
      ...teaching,
      presentation: PRESENTATIONS[trainFcn],
      limits,
      division,
      onEpoch,
    });
}

function checkNumbers(net: Net, { inputs }: Data): void {
  if (!allFinite(weightVector(net)))
    throw new MatlabError(
      "train: the network's weights hold NaN or Inf. Call init for new ones.",
      "radbas:notFinite",
    );
  if (allFinite(inputs.data)) return;
  const unknown =
    inputs.columns - knownColumns(applySteps(net.input.steps, inputs), indicesBelow(inputs.columns)).length;
  if (unknown > 0 && unknown < inputs.columns)
    warn(
      `train: ${unknown} of ${inputs.columns} samples have NaN among their inputs, and are left out.`,
      "nnet:train:unknownInputs",
    );
}

function trainingFunctionOf(network: Network): string {
  const name = toFunctionName("train", network.getField("trainFcn"), "net.trainFcn");
  if (name !== "") return name;
  throw new MatlabError(
    "train: net.trainFcn is not set. A radial-basis network is complete as its constructor gives it: call sim.",
  );
}

type Results = [
  net: Network,
  tr?: TrainRecord,
  Y?: Matrix | Cell<Matrix>,
  E?: Matrix | Cell<Matrix>,
  Xf?: Cell,
  Af?: Cell,
];

/**
 * `[net, tr] = train(net, X, T)`: a trained copy of the network, and the record of its training. It follows
 * `net.trainFcn` and `net.trainParam`, and first configures a network that has seen no data. `train(net, X, T, [], [], EW)`
 * weighs the errors. NaN marks an unknown target. Further outputs are the network's outputs and errors.
 */
export const train: Multiple<[net: Value, X: Value, ...rest: Value[]], Results> = multiple(
  "train",
  (count, net, X, ...rest): Results => {
    const given = toNetwork(net, "train");
    const trainFcn = trainingFunctionOf(given);
    const parameters = {
      ...NO_LIMITS,
      ...toParameters(defaultsFor("train")[trainFcn], given.getField("trainParam"), "net.trainParam"),
    } as unknown as Parameters;
    const { data, errorWeights, division } = toTrainArguments(given.parts.net, X, rest);
    const network = readyFor("train", given, data);
    const { parts } = network;
    checkNumbers(parts.net, data);
    const trainer =
      trainFcn in METHOD_DEFAULTS
        ? gradientTrainer(network, trainFcn as MethodName, parameters, data)
        : ruleTrainer(network, trainFcn as keyof typeof PRESENTATIONS, parameters, data);

    const { units: drawn, columnsOf } = divideData(network, data, division);
    const units = parameters.max_fail === 0 ? withoutValidation(drawn) : drawn;
    const columns = columnsOf(units);
    if (columns[0].length === 0)
      throw new MatlabError("train: net.divideParam leaves no samples for training.");
    const log = parameters.showCommandLine ? commandLineLog(parts.name, trainFcn, parameters) : undefined;
    const outcome = compute("train", () => trainer({ ...data, errorWeights }, columns, log));
    parts.net = withoutIdleSteps(withWeightVector(parts.net, outcome.weights));

    if (count <= 1) return [network];
    const record = recordOf(network, data, [units, columns], Math.max(0, parameters.goal), outcome);
    if (count === 2) return [network, record];
    const outputs = network(data.inputs);
    return [network, record, shapedLike(data, outputs), errorsOf(data, outputs), ...finalStates(parts)];
  },
);
