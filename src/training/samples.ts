/** The data of one training run, in the form that the layers see. */

import type { Dense } from "../dense.ts";
import { DataError } from "../errors.ts";
import type { Net, Port } from "../networks/net.ts";
import { applySteps, originOf, processedSize } from "../networks/processing.ts";
import { normalizingFactors, type Performance } from "./performance.ts";

/** A sample is a column of each. A NaN target is unknown, and counts for nothing. */
export interface Samples {
  readonly inputs: Dense;
  readonly targets: Dense;
  /** What each error's loss is multiplied by. It has the shape of the targets. */
  readonly errorWeights?: Dense;
}

/** An output is offset + gain·(the output of a neuron in the last layer). A constant output has no neuron. */
export interface OutputRow {
  readonly neuron?: number;
  readonly gain: number;
  readonly offset: number;
}

export interface PreparedSamples extends Samples {
  /** The inputs after the network's processing. The targets keep their own units. */
  readonly inputs: Dense;
  readonly outputRows: readonly OutputRow[];
  /** For each output, the factor by which normalization multiplies its loss. */
  readonly rowWeights: Float64Array;
}

/** Reversing the output's steps is one affine map for each row. */
function outputRows(output: Port): OutputRow[] {
  const neurons = Array.from({ length: processedSize(output) }, (_, neuron) => ({
    neuron,
    gain: 1,
    offset: 0,
  }));
  return output.steps.reduceRight<OutputRow[]>((rows, step) => {
    if (step.name === "fixunknowns") {
      if (step.unknown.length === 0) return rows;
      throw new DataError("fixunknowns is for inputs only; a NaN target is left out without it");
    }
    if (step.name === "removeconstantrows") {
      const restored = Array.from(step.constants, (offset): OutputRow => ({ gain: 0, offset }));
      for (const [i, row] of step.keep.entries()) restored[row] = rows[i];
      return restored;
    }
    return rows.map(({ neuron, gain, offset }, i) => ({
      neuron,
      gain: gain / step.gain[i],
      offset: (offset - originOf(step)) / step.gain[i] + step.xoffset[i],
    }));
  }, neurons);
}

export function prepareSamples(net: Net, samples: Samples, performance: Performance): PreparedSamples {
  return {
    ...samples,
    inputs: applySteps(net.input.steps, samples.inputs),
    outputRows: outputRows(net.output),
    rowWeights: normalizingFactors(performance, samples.targets, net.output.range),
  };
}

/** Those of the 0-based `columns` whose inputs are all known. */
export function knownColumns({ rows, data }: Dense, columns: Int32Array): Int32Array {
  return columns.filter((j) => {
    for (let at = j * rows; at < (j + 1) * rows; at++) if (Number.isNaN(data[at])) return false;
    return true;
  });
}
