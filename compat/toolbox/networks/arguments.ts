/** Checks that the network constructors share. */
import { allFinite, type Dense } from "../../../src/dense.ts";
import type { Samples } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined } from "../companions/data.ts";

export function shapeOf({ rows, columns }: Dense): string {
  return formatSize([rows, columns]);
}

/** Data as the engine reads it. A matrix of doubles goes straight through, which counts in a loop over small networks. */
export function toDense(value: Value | undefined, subject: string): Dense {
  const isPlain = value instanceof Matrix && value.class === "double" && value.size.length === 2;
  const { rows, columns, elements } = isPlain ? value : toJoined(value, subject);
  return { rows, columns, data: elements };
}

/** Samples to learn from: a matrix, or a cell array of them, that is neither empty nor holds NaN or Inf. */
export function toSamples(value: Value | undefined, subject: string): Dense {
  const samples = toDense(value, subject);
  const { rows, data } = samples;
  if (data.length === 0) {
    throw new MatlabError(`${subject} is empty (${shapeOf(samples)}). Give it one column per sample.`);
  }
  if (allFinite(data)) return samples;
  const at = data.findIndex((x) => !Number.isFinite(x));
  throw new MatlabError(
    `${subject} has ${formatGeneral(data[at], 1)} at row ${(at % rows) + 1}, column ${Math.floor(at / rows) + 1}. ` +
      "Remove that sample or fill in its value.",
    "radbas:notFinite",
  );
}

function likelyFix(p: Dense, t: Dense, P: string): string {
  if (p.rows === t.rows) return `try ${P}' and T'`;
  if (p.rows === t.columns) return `try ${P}'`;
  return p.columns === t.rows ? "try T'" : `give each column of ${P} its column of T`;
}

/** `P` is what the caller calls its inputs. */
export function checkSampleCounts(caller: string, inputs: Dense, targets: Dense, P: string = "P"): void {
  if (inputs.columns === targets.columns) return;
  throw new MatlabError(
    `${caller}: ${P} is ${shapeOf(inputs)} and T is ${shapeOf(targets)}, but they must have the same ` +
      `number of columns; samples are columns: ${likelyFix(inputs, targets, P)}.`,
    "radbas:sampleCount",
  );
}

export function toTrainingData(caller: string, P: Value, T: Value): Samples {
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
