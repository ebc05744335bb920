/** Training by a learning rule, to which the samples are presented one at a time or all at once. */

import { type Dense, dense, indicesBelow, pickColumns } from "../dense.ts";
import { DataError } from "../errors.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { runLayers } from "../networks/layers.ts";
import { type Net, weightVector, withWeightVector } from "../networks/net.ts";
import { reverseSteps } from "../networks/processing.ts";
import { permutation } from "../random/permutation.ts";
import type { RandomSource } from "../random/source.ts";
import type { Division } from "./division.ts";
import { type Epochs, type Limits, type Monitoring, type Outcome, runEpochs } from "./epochs.ts";
import type { Objective } from "./objective.ts";
import { type Performance, weightedError, weightPenalty } from "./performance.ts";
import type { Lesson, Rule, Update } from "./rules/rule.ts";
import { knownColumns, prepareSamples, type Samples } from "./samples.ts";

/** How an epoch presents the samples: all at once, or singly in order, in a random order, or drawn with replacement. */
export type Presentation = "batch" | "cyclic" | "shuffled" | "drawn";

export interface Teaching {
  readonly rule: Rule;
  readonly performance: Performance;
  readonly random: RandomSource;
}

function withLesson<Result>(
  net: Net,
  samples: Samples,
  { performance, random }: Teaching,
  work: (lesson: Lesson) => Result,
): Result {
  const prepared = prepareSamples(net, samples, performance);
  return withWorkspace((space) =>
    work({ net, weights: weightVector(net), samples: prepared, performance, random, space }),
  );
}

function outputsOf({ net }: Lesson, weights: Float64Array, inputs: Dense): Dense {
  return reverseSteps(net.output.steps, runLayers(withWeightVector(net, weights).layers, inputs));
}

/** The performance on some samples, by simulation, so that it needs no derivatives. */
function simulatedObjective(lesson: Lesson, columns: Int32Array): Objective | undefined {
  const { samples, performance } = lesson;
  if (columns.length === 0 || samples.targets.rows === 0) return undefined;
  const inputs = pickColumns(samples.inputs, columns);
  const targets = pickColumns(samples.targets, columns);
  const errorWeights = samples.errorWeights && pickColumns(samples.errorWeights, columns);
  return {
    evaluate: (weights) =>
      weightedError(
        performance,
        targets,
        outputsOf(lesson, weights, inputs),
        samples.rowWeights,
        errorWeights,
      ) + weightPenalty(performance, weights),
  };
}

function presentAll(
  update: Update,
  columns: Int32Array,
  presentation: Presentation,
  random: RandomSource,
): void {
  if (presentation === "batch") {
    update(columns);
    return;
  }
  const count = columns.length;
  const order = presentation === "shuffled" ? permutation(random, count) : undefined;
  const single = new Int32Array(1);
  for (let n = 0; n < count; n++) {
    single[0] = columns[order ? order[n] : presentation === "drawn" ? random.below(count) : n];
    update(single);
  }
}

export interface RuleTraining extends Teaching, Pick<Monitoring, "onEpoch"> {
  readonly presentation: Presentation;
  readonly limits: Limits;
  readonly division: Division;
}

/** Only batch training with targets gives its best epoch's weights and stops for validation. The others give their last. */
export function trainByRule(net: Net, samples: Samples, training: RuleTraining): Outcome {
  const { rule, presentation, random, limits, division, onEpoch } = training;
  return withLesson(net, samples, training, (lesson) => {
    const sets = division.map((columns) => knownColumns(lesson.samples.inputs, columns));
    if (sets[0].length === 0) throw new DataError("no training sample has known inputs");
    const [fit, validation, test] = sets.map((columns) => simulatedObjective(lesson, columns));
    const { weights } = lesson;
    const update = rule(lesson);
    function* epochs(): Epochs {
      for (;;) {
        yield { weights, perf: fit?.evaluate(weights) ?? NaN, states: {} };
        presentAll(update, sets[0], presentation, random);
      }
    }
    return runEpochs(epochs(), limits, {
      validation,
      test,
      onEpoch,
      keepsLast: presentation !== "batch" || !fit,
    });
  });
}

/** One update for each `stepSize` consecutive samples. The outputs are those from before each update of the last pass. */
export function adaptByRule(
  net: Net,
  samples: Samples,
  teaching: Teaching,
  stepSize: number,
  passes: number,
): { weights: Float64Array; outputs: Dense } {
  return withLesson(net, samples, teaching, (lesson) => {
    const { weights } = lesson;
    const { inputs } = lesson.samples;
    const update = teaching.rule(lesson);
    const outputs = dense(net.output.size, inputs.columns);
    for (let pass = 1; pass <= passes; pass++) {
      for (let first = 0; first < inputs.columns; first += stepSize) {
        const columns = indicesBelow(stepSize).map((n) => first + n);
        if (pass === passes)
          outputs.data.set(
            outputsOf(lesson, weights, pickColumns(inputs, columns)).data,
            first * outputs.rows,
          );
        update(knownColumns(inputs, columns));
      }
    }
    return { weights, outputs };
  });
}
