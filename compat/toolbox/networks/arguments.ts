/** Checks that the network constructors share. */
import { allFinite } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined } from "../companions/data.ts";

/** Samples to learn from: a matrix, or a cell array of them, that is neither empty nor holds NaN or Inf. */
export function toSamples(value: Value | undefined, subject: string): Matrix {
  const samples = toJoined(value, subject);
  const { rows, data } = samples;
  if (data.length === 0) {
    throw new MatlabError(
      `${subject} is empty (${formatSize(samples.size)}). Give it one column per sample.`,
    );
  }
  if (allFinite(data)) return samples;
  const at = data.findIndex((x) => !Number.isFinite(x));
  throw new MatlabError(
    `${subject} has ${formatGeneral(data[at], 1)} at row ${(at % rows) + 1}, column ${Math.floor(at / rows) + 1}. ` +
      "Remove that sample or fill in its value.",
    "radbas:notFinite",
  );
}

function likelyFix(p: Matrix, t: Matrix, P: string): string {
  if (p.rows === t.rows) return `try ${P}' and T'`;
  if (p.rows === t.columns) return `try ${P}'`;
  return p.columns === t.rows ? "try T'" : `give each column of ${P} its column of T`;
}

/** `P` is what the caller calls its inputs. */
export function checkSampleCounts(caller: string, inputs: Matrix, targets: Matrix, P: string = "P"): void {
  if (inputs.columns === targets.columns) return;
  throw new MatlabError(
    `${caller}: ${P} is ${formatSize(inputs.size)} and T is ${formatSize(targets.size)}, but they must have the same ` +
      `number of columns; samples are columns: ${likelyFix(inputs, targets, P)}.`,
    "radbas:sampleCount",
  );
}

export function toTrainingData(caller: string, P: Value, T: Value): { inputs: Matrix; targets: Matrix } {
  const inputs = toSamples(P, `${caller}: P`);
  const targets = toSamples(T, `${caller}: T`);
  checkSampleCounts(caller, inputs, targets);
  return { inputs, targets };
}

export function toPositive(value: Value | undefined, subject: string): number {
  const number = toNumber(value, subject);
  if (number > 0 && number < Infinity) return number;
  throw mismatch(subject, "a finite positive number", number);
}

export function toGoal(value: Value, subject: string): number {
  const goal = toNumber(value, subject);
  if (goal >= 0 && goal < Infinity) return goal;
  throw mismatch(subject, "a finite number, 0 or more", goal);
}

export function toNeuronLimit(value: Value, subject: string): number {
  return toNumber(value, subject) === Infinity ? Infinity : toInteger(value, subject, 0);
}

/** What to do when a design needs a matrix with a row and a column for every sample, and it does not fit. */
export const FEWER_NEURONS: string =
  "Use fewer samples, or fewer neurons with newrb or newrbf; newgrnn has no such limit.";
