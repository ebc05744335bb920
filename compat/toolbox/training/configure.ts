/** Fits a network's sizes and processing to data. */
import { type Dense, dense } from "../../../src/dense.ts";
import {
  applySteps,
  fitPort,
  type Net,
  withInput,
  withLayer,
  withOutput,
} from "../../../src/networks/index.ts";
import { rowMoments } from "../../../src/rows.ts";
import { principalAxes } from "../../../src/training/principal-axes.ts";
import { toChoice } from "../../language/options.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { type Network, toNetwork } from "../networks/network.ts";
import { type NetworkParts, wrap } from "../networks/parts.ts";
import { withConnection } from "../networks/places.ts";
import { withComponentSettings } from "../networks/settings.ts";
import { assignedTo } from "./arrays.ts";
import { checkSizes, type Data, toExamples } from "./data.ts";
import { initialise } from "./init.ts";

/** In an LVQ network, each class owns a run of the first layer's neurons that is as long as its share allows. */
export function withClassShares(net: Net, shares: Float64Array): Net {
  const neurons = net.layers[0].size;
  const weights = dense(shares.length, neurons);
  let total = 0;
  let neuron = 0;
  for (const [k, share] of shares.entries()) {
    total += share;
    const end = k === shares.length - 1 ? neurons : Math.min(neurons, Math.floor(total * neurons));
    for (; neuron < end; neuron++) weights.data[k + neuron * shares.length] = 1;
  }
  return withConnection(net, "layers", 1, { weights });
}

function configureInput(parts: NetworkParts, inputs: Dense): void {
  const input = fitPort(parts.net.input.steps, inputs);
  parts.net = withInput(parts.net, input);
  if (assignedTo(parts, "inputWeights", 0).initFcn !== "initsompc") return;
  const dimensions = countOf(assignedTo(parts, "layers", 0).dimensions ?? 1);
  const { mean, axes } = principalAxes(applySteps(input.steps, inputs), dimensions);
  const initSettings = { mean: Matrix.column(mean), axes: wrap(axes) };
  parts.settings = withComponentSettings(parts.settings, parts.net, "inputWeights", 0, { initSettings });
}

function configureOutput(parts: NetworkParts, targets: Dense): void {
  const last = parts.net.layers.length - 1;
  parts.net = withOutput(parts.net, fitPort(parts.net.output.steps, targets));
  const { size, transfer } = parts.net.layers[last];
  // The softmax of one neuron would always be 1.
  if (size === 1 && transfer === "softmax") parts.net = withLayer(parts.net, last, { transfer: "logsig" });
  if (last === 1 && assignedTo(parts, "layerWeights", 1).initFcn === "initlvq")
    parts.net = withClassShares(parts.net, rowMoments(targets)[0]);
}

/** A copy that is fitted to whichever of the two is given, and initialised. */
export function configured(network: Network, inputs: Dense | undefined, targets: Dense | undefined): Network {
  const result = network.copy();
  if (inputs) configureInput(result.parts, inputs);
  if (targets) configureOutput(result.parts, targets);
  return initialise(result);
}

/** A copy that takes this data. If it has not been configured, it is now. */
export function readyFor(caller: string, network: Network, data: Data): Network {
  const { input, output } = network.parts.net;
  const inputs = input.size === 0 ? data.inputs : undefined;
  const targets = output.size === 0 && data.targets.rows > 0 ? data.targets : undefined;
  const ready = inputs || targets ? configured(network, inputs, targets) : network.copy();
  checkSizes(caller, ready.parts.net, data);
  return ready;
}

/**
 * A copy of the network with the sizes and processing that suit inputs `X` and targets `T`, and new starting weights.
 * `configure(net, 'inputs', X)` and `configure(net, 'outputs', T)` fit one side.
 */
export function configure(net: Value, X: Value, T?: Value): Network {
  const network = toNetwork(net, "configure");
  if (!isText(X))
    return configured(
      network,
      toExamples(X, "configure: X"),
      T === undefined ? T : toExamples(T, "configure: T"),
    );
  const side = toChoice(X, "configure: the second argument", ["inputs", "outputs", "targets"]);
  const examples = toExamples(T, `configure: the ${side}`);
  return side === "inputs"
    ? configured(network, examples, undefined)
    : configured(network, undefined, examples);
}
