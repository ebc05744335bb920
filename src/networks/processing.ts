/** What a network does to its inputs and targets before its layers see them. Names and fields are MATLAB's. */
import { type Dense, dense, pickRows } from "../dense.ts";
import type { Port } from "./net.ts";

/** y = (x − xoffset)·gain + the new origin, with an offset and a gain for each row. */
export interface Gains {
  readonly xoffset: Float64Array;
  readonly gain: Float64Array;
}

export interface MinMaxStep extends Gains {
  readonly name: "mapminmax";
  readonly ymin: number;
  readonly ymax: number;
  readonly xmin: Float64Array;
  readonly xmax: Float64Array;
}

export interface StdStep extends Gains {
  readonly name: "mapstd";
  readonly ymean: number;
  readonly ystd: number;
  readonly xmean: Float64Array;
  readonly xstd: Float64Array;
}

export interface ConstantRowsStep {
  readonly name: "removeconstantrows";
  readonly max_range: number;
  /** The 0-based rows that stay. */
  readonly keep: readonly number[];
  /** The middle of each row's range, which stands for a removed row on the way back. */
  readonly constants: Float64Array;
}

/** A row that had NaN becomes two: the row with its mean filled in, and a flag that is 1 where the value is known. */
export interface UnknownsStep {
  readonly name: "fixunknowns";
  /** The 0-based rows that had NaN. */
  readonly unknown: readonly number[];
  readonly xmeans: Float64Array;
}

export type ProcessStep = MinMaxStep | StdStep | ConstantRowsStep | UnknownsStep;

/** The number of values in a sample once it has been processed. */
export function processedSize({ size, steps }: Port): number {
  return applySteps(steps, dense(size, 0)).rows;
}

/** Maps each row by the gains to a new origin, or back from it. */
export function scaleRows(
  { rows, columns, data }: Dense,
  { xoffset, gain }: Gains,
  origin: number,
  backwards: boolean,
): Dense {
  const result = new Float64Array(data.length);
  for (let at = 0; at < data.length; ) {
    for (let i = 0; i < rows; i++, at++)
      result[at] = backwards
        ? (data[at] - origin) / gain[i] + xoffset[i]
        : (data[at] - xoffset[i]) * gain[i] + origin;
  }
  return { rows, columns, data: result };
}

export function originOf(step: MinMaxStep | StdStep): number {
  return step.name === "mapminmax" ? step.ymin : step.ymean;
}

function flagUnknowns({ rows, columns, data }: Dense, { unknown, xmeans }: UnknownsStep): Dense {
  const result = dense(rows + unknown.length, columns);
  for (let from = 0, to = 0; from < data.length; ) {
    for (let i = 0, next = 0; i < rows; i++) {
      const x = data[from++];
      const flagged = i === unknown[next];
      result.data[to++] = flagged && Number.isNaN(x) ? xmeans[i] : x;
      if (!flagged) continue;
      result.data[to++] = Number.isNaN(x) ? 0 : 1;
      next++;
    }
  }
  return result;
}

function restoreUnknowns({ columns, data }: Dense, { unknown, xmeans }: UnknownsStep): Dense {
  const result = dense(xmeans.length, columns);
  for (let from = 0, to = 0; from < data.length; ) {
    for (let i = 0, next = 0; i < xmeans.length; i++, to++) {
      result.data[to] = data[from++];
      if (i !== unknown[next]) continue;
      if (data[from++] < 0.5) result.data[to] = NaN;
      next++;
    }
  }
  return result;
}

function restoreConstants({ rows, columns, data }: Dense, { keep, constants }: ConstantRowsStep): Dense {
  const result = dense(constants.length, columns);
  for (let j = 0; j < columns; j++) {
    result.data.set(constants, j * constants.length);
    for (let i = 0; i < rows; i++) result.data[j * constants.length + keep[i]] = data[j * rows + i];
  }
  return result;
}

export function applyStep(samples: Dense, step: ProcessStep): Dense {
  if (step.name === "removeconstantrows") return pickRows(samples, step.keep);
  if (step.name === "fixunknowns") return flagUnknowns(samples, step);
  return scaleRows(samples, step, originOf(step), false);
}

export function reverseStep(samples: Dense, step: ProcessStep): Dense {
  if (step.name === "removeconstantrows") return restoreConstants(samples, step);
  if (step.name === "fixunknowns") return restoreUnknowns(samples, step);
  return scaleRows(samples, step, originOf(step), true);
}

/** With no steps, the result is `samples` itself. */
export function applySteps(steps: readonly ProcessStep[], samples: Dense): Dense {
  return steps.reduce(applyStep, samples);
}

export function reverseSteps(steps: readonly ProcessStep[], samples: Dense): Dense {
  return steps.reduceRight(reverseStep, samples);
}
