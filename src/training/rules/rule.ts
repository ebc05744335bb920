import type { Dense } from "../../dense.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import type { Net } from "../../networks/net.ts";
import type { RandomSource } from "../../random/source.ts";
import type { Performance } from "../performance.ts";
import type { PreparedSamples } from "../samples.ts";

/** What a learning rule works on. */
export interface Lesson {
  /** It gives the structure. Its own weights are only the starting ones. */
  readonly net: Net;
  /** All weights and biases, which the rule changes in place. */
  readonly weights: Float64Array;
  /** Without a teacher, the targets have no rows. */
  readonly samples: PreparedSamples;
  readonly performance: Performance;
  readonly random: RandomSource;
  readonly space: Workspace;
}

/** One change of the weights, from the samples in these 0-based columns. */
export type Update = (columns: Int32Array) => void;

/** A learning rule. It may keep state, such as momentum, from one update to the next. */
export type Rule = (lesson: Lesson) => Update;

/** Views of the first layer's part of the weights, for the rules that train that layer alone. */
export function firstLayerOf({ net, weights }: Lesson): { matrix: Dense; bias: Float64Array | undefined } {
  const { size, bias, connections } = net.layers[0];
  const start = bias ? size : 0;
  const { columns } = connections[0].weights;
  return {
    matrix: { rows: size, columns, data: weights.subarray(start, start + size * columns) },
    bias: bias && weights.subarray(0, size),
  };
}
