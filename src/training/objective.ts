import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import type { Net } from "../networks/net.ts";
import { Passes } from "./passes.ts";
import { isMean, lossOf, type Performance, weightPenalty } from "./performance.ts";
import { knownColumns, type PreparedSamples } from "./samples.ts";

/** A function of a vector of weights, which a training method minimises. */
export interface Objective {
  /** Gives its value, and fills `gradient` if that is given. */
  evaluate(weights: Float64Array, gradient?: Float64Array): number;
}

/** A network's performance on some of the samples. With no known target among them it is NaN. */
export class NetObjective implements Objective {
  readonly space: Workspace;
  /** The number of known targets. */
  readonly errorCount: number;
  readonly #passes: Passes;
  readonly #performance: Performance;
  /** What the sum of the losses is multiplied by. */
  readonly #factor: number;

  /** `gaussNewton` prepares for calls of `linearise`. */
  constructor(
    space: Workspace,
    net: Net,
    samples: PreparedSamples,
    columns: Int32Array,
    performance: Performance,
    gaussNewton: boolean = false,
  ) {
    const { measure, regularization } = performance;
    const loss = lossOf(measure, samples.targets.rows);
    this.space = space;
    this.#passes = new Passes(space, net, samples, knownColumns(samples.inputs, columns), loss, gaussNewton);
    this.#performance = performance;
    this.errorCount = this.#passes.errorCount;
    this.#factor = (1 - regularization) / (isMean(measure) ? this.errorCount : 1);
  }

  evaluate(weights: Float64Array, gradient?: Float64Array): number {
    return this.errorCount === 0 ? NaN : this.#run(weights, gradient, undefined);
  }

  /** `evaluate` for squared errors, which also writes the Gauss-Newton approximation of half the Hessian to what began as zeros. */
  linearise(weights: Float64Array, gradient: Float64Array, curvature: Block): number {
    const { heap } = this.space;
    const { measure, regularization } = this.#performance;
    const count = weights.length;
    for (let i = 0; i < count; i++) heap[curvature.place(i, i)] = 0;
    const value = this.#run(weights, gradient, curvature);
    for (let i = 0; i < count; i++)
      heap[curvature.place(i, i)] += regularization / (isMean(measure) ? count : 1);
    return value;
  }

  #run(weights: Float64Array, gradient: Float64Array | undefined, curvature: Block | undefined): number {
    const error = this.#factor * this.#passes.run(weights, this.#factor, gradient, curvature);
    return error + weightPenalty(this.#performance, weights, gradient);
  }
}
