/** Rules for a layer whose neurons compete for each sample: the nearest one wins, and moves. */
import { type Dense, largestRow } from "../../dense.ts";
import { firstLayerOf, type Lesson, type Rule } from "./rule.ts";

/** The first layer's neurons, as points that can move. */
class Neurons {
  readonly matrix: Dense;
  readonly bias: Float64Array | undefined;
  readonly #inputs: Float64Array;

  constructor(lesson: Lesson) {
    ({ matrix: this.matrix, bias: this.bias } = firstLayerOf(lesson));
    this.#inputs = lesson.samples.inputs.data;
  }

  /** The first neuron with the greatest bias − distance from a sample. */
  winnerOf(column: number): number {
    const { rows: size, columns: depth, data } = this.matrix;
    const inputs = this.#inputs;
    const start = column * depth;
    let winner = 0;
    let best = -Infinity;
    for (let i = 0; i < size; i++) {
      let squares = 0;
      for (let j = 0; j < depth; j++) {
        const difference = inputs[start + j] - data[i + j * size];
        squares += difference * difference;
      }
      const score = (this.bias ? this.bias[i] : 0) - Math.sqrt(squares);
      if (score > best) {
        winner = i;
        best = score;
      }
    }
    return winner;
  }

  /** Moves a neuron by a share of the way to a sample. */
  move(neuron: number, column: number, share: number): void {
    const { rows: size, columns: depth, data } = this.matrix;
    for (let j = 0; j < depth; j++)
      data[neuron + j * size] += share * (this.#inputs[j + column * depth] - data[neuron + j * size]);
  }
}

/** The bias of a neuron that wins this share of the samples. It is its own inverse. */
export function conscience(share: number): number {
  return Math.E / share;
}

/** Kohonen's rule (learnk). The biases follow how seldom each neuron wins (learncon), so that none stays unused. */
export function kohonenRule(rate: number, conscienceRate: number): Rule {
  return (lesson) => {
    const neurons = new Neurons(lesson);
    const { bias } = neurons;
    return (columns) => {
      for (const column of columns) {
        const winner = neurons.winnerOf(column);
        neurons.move(winner, column, rate);
        if (!bias || conscienceRate === 0) continue;
        for (let i = 0; i < bias.length; i++)
          bias[i] = conscience(
            (1 - conscienceRate) * conscience(bias[i]) + (i === winner ? conscienceRate : 0),
          );
      }
    };
  };
}

/** Learning vector quantization (learnlv1): the winner moves away from a sample of another class than its own. */
export function quantizationRule(rate: number): Rule {
  return (lesson) => {
    const neurons = new Neurons(lesson);
    const classes = lesson.net.layers[1].connections[0].weights;
    const { targets } = lesson.samples;
    return (columns) => {
      for (const column of columns) {
        const winner = neurons.winnerOf(column);
        const target = targets.data[largestRow(classes, winner) + column * targets.rows];
        if (!Number.isNaN(target)) neurons.move(winner, column, target === 1 ? rate : -rate);
      }
    };
  };
}

export interface MapPhases {
  /** During the first `order_steps` samples the rate falls from `order_lr` to `tune_lr`. */
  readonly order_lr: number;
  readonly order_steps: number;
  readonly tune_lr: number;
  /** The radius of a neighbourhood after that. */
  readonly tune_nd: number;
}

/** The slack in comparing distances on a grid, whose positions are rounded. */
export const GRID_TOLERANCE: number = 1e-5;

/** A self-organising map, a sample at a time (learnsom). The winner's neighbours on the grid move at half its rate. */
export function mapRule(distances: Dense, { order_lr, order_steps, tune_lr, tune_nd }: MapPhases): Rule {
  const diameter = distances.data.reduce((most, distance) => Math.max(most, distance), 0);
  return (lesson) => {
    const neurons = new Neurons(lesson);
    let step = 0;
    return (columns) => {
      for (const column of columns) {
        const left = 1 - step / order_steps;
        const radius = (left > 0 ? 1 + (diameter - 1) * left : tune_nd) + GRID_TOLERANCE;
        const rate = left > 0 ? tune_lr + (order_lr - tune_lr) * left : (tune_lr * order_steps) / step;
        const winner = neurons.winnerOf(column);
        for (let i = 0; i < distances.rows; i++)
          if (distances.data[i + winner * distances.rows] < radius)
            neurons.move(i, column, i === winner ? rate : rate / 2);
        step++;
      }
    };
  };
}

/** The share of its wins that a neuron of a batch map keeps in each epoch. The noise breaks symmetries. */
const KEPT_WINS: number = 0.9;

/**
 * A self-organising map in batches (learnsomb). Each neuron moves to the mean of the samples that were won near it, its
 * own counting double. The radius falls from `firstRadius` to 1 in `steps` epochs, and goes on falling.
 */
export function batchMapRule(distances: Dense, firstRadius: number, steps: number): Rule {
  return (lesson) => {
    const neurons = new Neurons(lesson);
    const { rows: size, columns: depth, data: weights } = neurons.matrix;
    const { inputs } = lesson.samples;
    const draws = new Float64Array(size);
    let epoch = 0;
    return (columns) => {
      const counts = new Float64Array(size);
      const sums = new Float64Array(size * depth);
      for (const column of columns) {
        const winner = neurons.winnerOf(column);
        if (lesson.random.fill(draws)[winner] >= KEPT_WINS) continue;
        counts[winner]++;
        for (let j = 0; j < depth; j++) sums[j + winner * depth] += inputs.data[j + column * depth];
      }
      const radius = 1 + (firstRadius - 1) * (1 - epoch++ / steps);
      const total = new Float64Array(depth);
      for (let i = 0; i < size; i++) {
        let count = 0;
        total.fill(0);
        for (let k = 0; k < size; k++) {
          const times = (distances.data[k + i * size] <= radius ? 1 : 0) + (k === i ? 1 : 0);
          if (times === 0) continue;
          count += times * counts[k];
          for (let j = 0; j < depth; j++) total[j] += times * sums[j + k * depth];
        }
        if (count > 0) for (let j = 0; j < depth; j++) weights[i + j * size] = total[j] / count;
      }
    };
  };
}
