/** Rules that move the weights by the outputs' errors. */
import { weightArrays } from "../../networks/net.ts";
import { transferOf } from "../../networks/transfer.ts";
import { NetObjective } from "../objective.ts";
import { vectorsLike } from "../vectors.ts";
import { firstLayerOf, type Rule } from "./rule.ts";

export interface Correction {
  readonly rate: number;
  /** Divides each input x by √(1 + ‖x‖²), so that an outlier moves the weights no more than another sample. */
  readonly normalises: boolean;
}

/**
 * For a single layer: adds rate·error·inputᵀ, summed over the samples. With the rate 1 it is the perceptron rule
 * (learnp, learnpn), and for a linear layer it is Widrow and Hoff's (learnwh).
 */
export function errorCorrection(ofWeights: Correction, ofBias: Correction): Rule {
  return (lesson) => {
    const { matrix, bias } = firstLayerOf(lesson);
    const { rows: size, columns: depth, data: weights } = matrix;
    const { inputs, targets, outputRows } = lesson.samples;
    const transfer = transferOf(lesson.net.layers[0].transfer);
    const biasRate = ofBias.normalises ? ofBias.rate / Math.SQRT2 : ofBias.rate;
    let outputs = new Float64Array();
    return (columns) => {
      if (outputs.length !== size * columns.length) outputs = new Float64Array(size * columns.length);
      for (let n = 0; n < columns.length; n++) {
        for (let i = 0; i < size; i++) {
          let sum = 0;
          for (let j = 0; j < depth; j++) sum += weights[i + j * size] * inputs.data[j + columns[n] * depth];
          outputs[i + n * size] = bias ? sum + bias[i] : sum;
        }
      }
      transfer(outputs, size);

      for (let n = 0; n < columns.length; n++) {
        const start = columns[n] * depth;
        let squares = 1;
        if (ofWeights.normalises) for (let j = 0; j < depth; j++) squares += inputs.data[start + j] ** 2;
        const rate = ofWeights.rate / Math.sqrt(squares);
        for (let row = 0; row < targets.rows; row++) {
          const { neuron, gain, offset } = outputRows[row];
          if (neuron === undefined) continue;
          const error =
            (targets.data[row + columns[n] * targets.rows] - offset) / gain - outputs[neuron + n * size];
          if (error === 0 || Number.isNaN(error)) continue;
          for (let j = 0; j < depth; j++) weights[neuron + j * size] += rate * error * inputs.data[start + j];
          if (bias) bias[neuron] += biasRate * error;
        }
      }
    };
  };
}

export interface Descent {
  readonly lr: number;
  readonly mc: number;
}

/** Gradient descent (learngd, learngdm), with a rate and a momentum for each of the network's `weightArrays`. */
export function descentRule(ofArrays: readonly Descent[]): Rule {
  return ({ net, weights, samples, performance, space }) => {
    const lengths = weightArrays(net).map(({ data }) => data.length);
    const [gradient, step] = vectorsLike(weights, 2);
    let isFirst = true;
    return (columns) => {
      const { top } = space;
      const perf = new NetObjective(space, net, samples, columns, performance).evaluate(weights, gradient);
      space.top = top;
      if (Number.isNaN(perf)) return;
      let i = 0;
      for (const [k, { lr, mc }] of ofArrays.entries()) {
        for (const end = i + lengths[k]; i < end; i++) {
          step[i] = isFirst ? -lr * gradient[i] : mc * step[i] - (1 - mc) * lr * gradient[i];
          weights[i] += step[i];
        }
      }
      isFirst = false;
    };
  };
}
