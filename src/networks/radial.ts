/** The radial-basis networks, designed from samples. Each result owns its arrays. */
import { type Dense, transposed } from "../dense.ts";
import { RoundingError } from "../errors.ts";
import { rowRanges } from "../rows.ts";
import { biasOf, rateOf } from "./gaussian.ts";
import { type Growth, growNetwork } from "./incremental/grow.ts";
import { fitKelm, type KelmDesign } from "./kelm.ts";
import { biasOfWidth, type Kernel } from "./kernel.ts";
import { INPUT, type Layer, type Net, type Samples, type Underflow } from "./net.ts";
import { type FittedLayer, fitOutputLayer, type OutputLayer } from "./output-layer.ts";
import type { ProcessStep } from "./processing.ts";
import { roundingError, USABLE_GAUSSIANS } from "./rounding.ts";
import { centresOf, equalBiases, ownCopy } from "./storage.ts";
import type { TransferName } from "./transfer.ts";

const NO_STEPS: readonly ProcessStep[] = [];

/** Neurons on the rows of `centres`, each with the same bias. */
function gaussianLayer(centres: Dense, bias: number, transfer: TransferName = "radbas"): Layer {
  return {
    size: centres.rows,
    connections: [{ source: INPUT, weightFunction: "dist", weights: centres }],
    bias: equalBiases(centres.rows, bias),
    netInput: "netprod",
    transfer,
  };
}

function kernelLayer(centres: Dense, kernel: Kernel): Layer {
  if (kernel.name === "rbf") return gaussianLayer(centres, biasOfWidth(kernel.parameters[0]));
  return {
    size: centres.rows,
    connections: [{ source: INPUT, weightFunction: kernel, weights: centres }],
    bias: undefined,
    netInput: "netprod",
    transfer: "purelin",
  };
}

function outputLayer(weights: Dense, bias?: Dense, transfer: TransferName = "purelin"): Layer {
  return {
    size: weights.rows,
    connections: [{ source: 0, weightFunction: "dotprod", weights }],
    bias,
    netInput: "netsum",
    transfer,
  };
}

/** As in MATLAB, the range of the targets is recorded and that of the inputs is not. */
function netOf(hidden: Layer, last: Layer, targets?: Dense, underflow?: Underflow): Net {
  return {
    input: { size: hidden.connections[0].weights.columns, steps: NO_STEPS },
    layers: [hidden, last],
    output: { size: last.size, range: targets && rowRanges(targets), steps: NO_STEPS },
    underflow,
  };
}

/** The range of a net's targets. A GRNN, which must be cheap to make, need not record it: its weights are the targets. */
export function targetRange({ layers, output }: Net): Dense | undefined {
  const weights = layers[0].transfer === "radbasn" ? layers[1]?.connections[0]?.weights : undefined;
  return output.range ?? (weights?.rows === output.size ? rowRanges(weights) : undefined);
}

/** A generalized regression network (Specht, 1991). */
export function grnnNet(samples: Samples, spread: number): Net {
  const hidden = gaussianLayer(centresOf(samples.inputs), biasOf(spread), "radbasn");
  return netOf(hidden, outputLayer(ownCopy(samples.targets)));
}

/** Turns each class's sum of responses into their mean, times the class's share of the priors. */
export function weightsWithPriors(targets: Dense, priors: ArrayLike<number>): Dense {
  const weights = ownCopy(targets);
  const { rows, data } = weights;
  const total = Array.from(priors).reduce((sum, prior) => sum + prior);
  const sizes = new Float64Array(rows);
  for (let i = 0; i < data.length; i++) sizes[i % rows] += data[i];
  for (let i = 0; i < data.length; i++)
    if (sizes[i % rows] > 0) data[i] *= priors[i % rows] / total / sizes[i % rows];
  return weights;
}

/** A probabilistic network (Specht, 1990), for one-hot targets. Without `priors`, each class has its share of the samples. */
export function pnnNet(
  samples: Samples,
  spread: number,
  priors?: ArrayLike<number>,
  underflow?: Underflow,
): Net {
  const weights = priors ? weightsWithPriors(samples.targets, priors) : ownCopy(samples.targets);
  const hidden = gaussianLayer(centresOf(samples.inputs), biasOf(spread));
  return netOf(hidden, outputLayer(weights, undefined, "compet"), samples.targets, underflow);
}

/** Gaussian neurons on the columns of `centres`, under a linear layer that has been fitted to the samples. */
export function fittedNet(samples: Samples, centres: Dense, spread: number, layer: OutputLayer): Net {
  const hidden = gaussianLayer(centresOf(centres), biasOf(spread));
  return netOf(hidden, outputLayer(layer.weights, layer.offsets), samples.targets);
}

/** The least-squares network on the columns of `centres`. With the samples for centres it is the exact network. */
export function leastSquaresNet(
  samples: Samples,
  centres: Dense,
  spread: number,
): FittedLayer & { net: Net } {
  const layer = fitOutputLayer({ ...samples, centres, rate: rateOf(biasOf(spread)) });
  return { ...layer, net: fittedNet(samples, centres, spread, layer) };
}

/** The same, but refused where huge weights cancel. MATLAB's exact network has only its rank warning for that. */
export function chosenCentresNet(
  samples: Samples,
  centres: Dense,
  spread: number,
): FittedLayer & { net: Net } {
  const fit = leastSquaresNet(samples, centres, spread);
  const bounds = new Float64Array(centres.columns).fill(1);
  if (roundingError(fit.weights, bounds, samples.targets) <= USABLE_GAUSSIANS) return fit;
  throw new RoundingError(
    "the neurons answer so much alike that rounding would decide the outputs. Bring the spread to the scale of " +
      "the distances between centres, or scale the inputs, for instance with mapminmax.",
  );
}

/** The network that grows a neuron at a time, by orthogonal least squares. */
export function incrementalNet(growth: Omit<Growth, "bias">, spread: number): Net {
  const grown = growNetwork({ ...growth, bias: biasOf(spread) });
  return fittedNet(growth, transposed(grown.centres), spread, grown);
}

export function kelmNet(design: KelmDesign): Net {
  const { kernel, centres, weights } = fitKelm(design);
  return netOf(kernelLayer(centresOf(centres), kernel), outputLayer(weights), design.targets);
}
