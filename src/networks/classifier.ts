/** Networks as classifiers: a row of the targets and outputs for each class. */
import type { Dense } from "../dense.ts";
import { classScores } from "./class-scores.ts";
import type { Net } from "./net.ts";
import { applySteps } from "./processing.ts";
import { gaussianLayerOf, isProbabilistic, simulate } from "./simulate.ts";
import { normaliseColumns, TRANSFERS } from "./transfer.ts";

/** Whether each column has one 1, and zeros elsewhere. */
export function isOneHot({ rows, data }: Dense): boolean {
  for (let start = 0; start < data.length; start += rows) {
    let ones = 0;
    for (let i = start; i < start + rows; i++) {
      if (data[i] === 1) ones++;
      else if (data[i] !== 0) return false;
    }
    if (ones !== 1) return false;
  }
  return rows > 1;
}

/**
 * The probability of each class, from a PNN or from a GRNN on one-hot targets: each class's score over their total.
 * Columns sum to 1 however far the query is from the samples. Other networks give nothing.
 */
export function posteriorOf(net: Net, inputs: Dense): Dense | undefined {
  const layer = gaussianLayerOf(net);
  if (!layer) return undefined;
  const [hidden, last] = net.layers;
  const normalised = hidden.transfer === "radbasn" || last.connections[0].weightFunction === "normprod";
  const hasScores = isProbabilistic(net.layers)
    ? !layer.weights.data.some((w) => w < 0)
    : normalised && isOneHot(layer.weights);
  if (!hasScores) return undefined;
  const { scores } = classScores(layer, applySteps(net.input.steps, inputs), "ratios");
  normaliseColumns(scores.data, scores.rows);
  return scores;
}

/**
 * Probabilities from any classifier. A least-squares fit to one-hot targets estimates them, but may leave 0…1, so
 * negative outputs become 0 and the rest are divided by their sum (Sugiyama, IEICE Trans. E93-D, 2010).
 */
export function probabilitiesOf(net: Net, inputs: Dense): Dense {
  const posterior = posteriorOf(net, inputs);
  if (posterior) return posterior;
  const outputs = simulate(net, inputs);
  const { rows, data } = outputs;
  for (let start = 0; start < data.length; start += rows) {
    const column = data.subarray(start, start + rows);
    // With no positive output there is no evidence for any class.
    if (column.every((y) => y <= 0)) column.fill(1);
    else TRANSFERS.poslin(column);
  }
  normaliseColumns(data, rows);
  return outputs;
}
