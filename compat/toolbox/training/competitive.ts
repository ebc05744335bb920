/** Competitive layers, learning vector quantization and self-organising maps. */
import { dense } from "../../../src/dense.ts";
import { INPUT, type Layer, type Net, type Port, withFittingWeights } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import type { Network } from "../networks/network.ts";
import { build, orDefault, spanning, unbounded, unconfigured } from "./build.ts";
import { configured, withClassShares } from "./configure.ts";
import { toExamples } from "./data.ts";
import { gridSettings, toSides } from "./grids.ts";
import { initialise } from "./init.ts";
import { toParameter } from "./parameters.ts";
import { functionSettings } from "./settings.ts";

/** The neuron nearest to the input gives 1, and the others 0. */
function nearestWins(size: number, hasBias: boolean): Layer {
  const connections = [{ source: INPUT, weightFunction: "negdist", weights: dense(0, 0) } as const];
  return {
    size,
    connections,
    bias: hasBias ? dense(size, 1) : undefined,
    netInput: "netsum",
    transfer: "compet",
  };
}

function netOf(input: Port, layers: readonly Layer[]): Net {
  const { size } = layers[layers.length - 1];
  return withFittingWeights({ input, layers, output: size === 0 ? unconfigured() : unbounded(size) });
}

/** A learning function with those of its parameters that the caller was given. */
function learning(caller: string, name: string, given: Record<string, Value | undefined>): Struct {
  const checked = Object.entries(given).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, toParameter(field, value, `${caller}: ${field}`)]],
  );
  return functionSettings("learn", name, caller, Object.fromEntries(checked));
}

function competitiveOf(caller: string, input: Port, S: Value, rate?: Value, conscienceRate?: Value): Network {
  const weights = { initFcn: "midpoint", ...learning(caller, "learnk", { lr: rate }) };
  const biases = { initFcn: "initcon", ...learning(caller, "learncon", { lr: conscienceRate }) };
  return initialise(
    build({
      caller,
      name: "Competitive Layer",
      net: netOf(input, [nearestWins(toInteger(S, `${caller}: the number of classes`, 1), true)]),
      trainFcn: "trainru",
      performFcn: "mse",
      plotFcns: [],
      layer: () => ({ name: "Competitive", initFcn: "initwb" }),
      array: ({ name }) => (name === "biases" ? biases : weights),
    }),
  );
}

/** A layer of `S` neurons (5) that learn to cluster the inputs, at Kohonen's rate `klr` (0.01) and the conscience's `clr` (0.001). */
export function competlayer(S: Value = 5, klr?: Value, clr?: Value): Network {
  return competitiveOf("competlayer", unconfigured(), S, klr, clr);
}

/** A `competlayer` for inputs like `P`, or with the ranges `P`. */
export function newc(P: Value, S: Value, klr?: Value, clr?: Value): Network {
  return competitiveOf("newc", spanning(P, "newc: P"), S, klr, clr);
}

function quantizerOf(
  caller: string,
  input: Port,
  S: Value,
  shares: Float64Array | undefined,
  rate?: Value,
  LF?: Value,
): Network {
  const rule = toChoice(LF ?? "learnlv1", `${caller}: the learning function`, ["learnlv1"]);
  const weights = { initFcn: "midpoint", ...learning(caller, rule, { lr: rate }) };
  const classes: Layer = {
    size: shares?.length ?? 0,
    connections: [{ source: 0, weightFunction: "dotprod", weights: dense(0, 0) }],
    bias: undefined,
    netInput: "netsum",
    transfer: "purelin",
  };
  const net = netOf(input, [
    nearestWins(toInteger(S, `${caller}: the number of neurons`, 1), false),
    classes,
  ]);
  return initialise(
    build({
      caller,
      name: "Learning Vector Quantization Neural Network",
      net: shares ? withClassShares(net, shares) : net,
      trainFcn: "trainr",
      performFcn: "mse",
      plotFcns: ["plotperform", "plottrainstate", "plotconfusion", "plotroc"],
      layer: (i) => ({ name: i === 0 ? "Competitive" : "Linear", initFcn: "initwb" }),
      array: ({ layer }) => (layer === 0 ? weights : { initFcn: "initlvq" }),
    }),
  );
}

/** A classifier by learning vector quantization. Its `S` neurons (10) are dealt among the classes as the targets are. */
export function lvqnet(S: Value = 10, lr?: Value, LF?: Value): Network {
  return quantizerOf("lvqnet", unconfigured(), S, undefined, lr, LF);
}

/** An `lvqnet` for inputs like `P`, or with the ranges `P`. `shares` gives each class's share of the neurons. */
export function newlvq(P: Value, S: Value, shares: Value, lr?: Value, LF?: Value): Network {
  const { data } = toNumericMatrix(shares, "newlvq: the shares");
  if (data.some((share) => share < 0) || !(Math.abs(data.reduce((sum, share) => sum + share, 0) - 1) <= 0.01))
    throw mismatch("newlvq: the classes' shares", "numbers from 0 to 1 that add up to 1", shares);
  return quantizerOf("newlvq", spanning(P, "newlvq: P"), S, data, lr, LF);
}

function mapOf(
  caller: string,
  input: Port,
  [dimensions, topologyFcn, distanceFcn]: readonly Value[],
  weights: Struct,
): Network {
  const sides = toSides([dimensions], `${caller}: the dimensions`);
  const size = sides.reduce((count, side) => count * side);
  const layer = {
    name: "Layer",
    initFcn: "initwb",
    dimensions: sides.length === 1 ? size : Matrix.row(sides),
    topologyFcn: orDefault(topologyFcn, "hextop"),
    distanceFcn: orDefault(distanceFcn, "linkdist"),
  };
  const isBatch = weights.learnFcn === "learnsomb";
  return build({
    caller,
    name: "Self-Organizing Map",
    net: netOf(input, [nearestWins(size, false)]),
    trainFcn: "",
    performFcn: "mse",
    plotFcns: ["plotsomhits", "plotsompos"],
    layer: () => ({ ...layer, ...gridSettings(layer, size, `${caller}: the layer`) }),
    array: () => ({ initFcn: isBatch ? "initsompc" : "midpoint", ...weights }),
    others: isBatch
      ? functionSettings("train", "trainbu", caller, { epochs: 200 })
      : functionSettings("train", "trainru", caller),
  });
}

/**
 * A self-organising map on a grid of `dimensions` ([8 8]), trained in batches. In `steps` epochs (100) the radius of a
 * neighbourhood falls from `radius` (3) to 1.
 */
export function selforgmap(
  dimensions: Value = [8, 8],
  steps?: Value,
  radius?: Value,
  topologyFcn: Value = "hextop",
  distanceFcn: Value = "linkdist",
): Network {
  const weights = learning("selforgmap", "learnsomb", { steps, init_neighborhood: radius });
  return mapOf("selforgmap", unconfigured(), [dimensions, topologyFcn, distanceFcn], weights);
}

/**
 * `newsom(P, dimensions, topologyFcn, distanceFcn, steps, radius)` is a `selforgmap` for the inputs `P`, by default of
 * 5 by 8. If `P` has two columns they are ranges, the map learns a sample at a time, and the arguments after
 * `distanceFcn` are `order_lr`, `order_steps`, `tune_lr` and `tune_nd`.
 */
export function newsom(
  P: Value,
  dimensions: Value = [5, 8],
  topologyFcn: Value = "hextop",
  distanceFcn: Value = "linkdist",
  ...phases: Value[]
): Network {
  const inputs = toExamples(P, "newsom: P");
  const grid = [dimensions, topologyFcn, distanceFcn];
  const isOldForm = inputs.columns === 2;
  if (phases.length > (isOldForm ? 4 : 2))
    throw new MatlabError("newsom: too many input arguments.", "MATLAB:maxrhs");
  if (isOldForm) {
    const [order_lr, order_steps, tune_lr, tune_nd] = phases;
    const weights = learning("newsom", "learnsom", { order_lr, order_steps, tune_lr, tune_nd });
    return initialise(mapOf("newsom", spanning(inputs, "newsom: P"), grid, weights));
  }
  const weights = learning("newsom", "learnsomb", { steps: phases[0], init_neighborhood: phases[1] });
  return configured(mapOf("newsom", unconfigured(), grid, weights), inputs, undefined);
}
