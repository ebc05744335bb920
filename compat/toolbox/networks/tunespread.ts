import { searchSpread } from "../../../src/networks/tuning/search.ts";
import {
  bestTrial,
  type Kind,
  kernelOfSpread,
  type Trial,
  type Validation,
  validate,
} from "../../../src/networks/tuning/validation.ts";
import { Twister } from "../../../src/random/twister.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toTable } from "../companions/data.ts";
import { FEWER_NEURONS, toPositive, toTrainingData } from "./arguments.ts";
import type { Network } from "./network.ts";
import { newgrnn } from "./newgrnn.ts";
import { newkelm } from "./newkelm.ts";
import { newpnn } from "./newpnn.ts";
import { newrbe } from "./newrbe.ts";

const DEFAULT_FOLDS: number = 5;
const DEFAULT_PENALTIES: number[] = [1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6];

function toCandidates(value: Value, subject: string): number[] {
  return Array.from(toTable(value, subject).data, (x) => toPositive(x, `${subject} (each of them)`));
}

/** Folds that are given, or k of nearly equal size from a fixed shuffle, so that calls agree and `rand` is left alone. */
function toFolds(value: Value, samples: number): Float64Array {
  const subject = "tunespread: KFold";
  if (countOf(value) !== 1) {
    const { data } = toTable(value, subject);
    if (data.length === samples && data.every(Number.isInteger) && new Set(data).size > 1) return data;
    throw mismatch(subject, `a number of folds, or the fold of each of the ${samples} samples`, value);
  }
  const count = toInteger(value, subject, 2);
  if (count > samples) throw mismatch(subject, `at most the number of samples, ${samples}`, count);
  const random = new Twister();
  const folds = new Float64Array(samples);
  for (let j = 0; j < samples; j++) {
    const other = random.below(j + 1);
    folds[j] = folds[other];
    folds[other] = j % count;
  }
  return folds;
}

function toValidation(kind: Kind, P: Value, T: Value, options: readonly Value[]): Validation {
  const { inputs, targets } = toTrainingData("tunespread", P, T);
  if (inputs.columns < 2)
    throw new MatlabError("tunespread: P has one sample, and leaving it out needs two; samples are columns.");
  if (kind === "pnn" && targets.rows === 1)
    throw new MatlabError("tunespread: T has one row. For class numbers, pass ind2vec(T).");
  const { KFold, C } = parseOptions("tunespread", options, kind === "kelm" ? ["KFold", "C"] : ["KFold"]);
  const folds = KFold ?? (kind === "rbe" ? Math.min(DEFAULT_FOLDS, inputs.columns) : undefined);
  const penalties = kind === "kelm" ? toCandidates(C ?? DEFAULT_PENALTIES, "tunespread: C") : [Number.NaN];
  if (penalties.length === 0) throw mismatch("tunespread: C", "one or more positive numbers", C);
  return {
    kind,
    inputs,
    targets,
    penalties,
    folds: folds === undefined ? undefined : toFolds(folds, inputs.columns),
  };
}

function build(kind: Kind, P: Value, T: Value, { spread, penalty }: Trial): Network {
  if (kind === "kelm") return newkelm(P, T, penalty, "rbf", kernelOfSpread(spread).parameters);
  return { grnn: newgrnn, pnn: newpnn, rbe: newrbe }[kind](P, T, spread);
}

type Results = [number, Matrix, Network?, Matrix?, number?];

/**
 * The spread with the least error on unseen samples, for the `kind` `'grnn'`, `'pnn'`, `'rbe'` or `'kelm'`.
 * `[spread, errors, net, spreads, C]` also gives each candidate's error, the finished net, the candidates
 * and KELM's best C. Without `spreads`, it finds a range from the data and refines it.
 *
 * The error is the mean squared error, or for `'pnn'` the fraction misclassified, by exact leave-one-out.
 * `'KFold'` uses that many folds instead, or a given fold for each sample; `'rbe'` always uses folds, 5 by default.
 * `'kelm'` uses the `'rbf'` kernel with p1 = spread²/ln 2, and tries each `'C'` (10⁻² to 10⁶) with each spread.
 */
export const tunespread: Multiple<[kind: Value, P: Value, T: Value, ...rest: Value[]], Results> = multiple(
  "tunespread",
  (count, kind, P, T, ...rest): Results => {
    const chosen = toChoice(kind, "tunespread: kind", ["grnn", "pnn", "rbe", "kelm"]);
    const hasSpreads = rest.length > 0 && !isText(rest[0]);
    const spreads = hasSpreads ? toCandidates(rest[0], "tunespread: spreads") : [];
    const validation = toValidation(chosen, P, T, rest.slice(hasSpreads ? 1 : 0));

    const search = (): { best: Trial; trials: Trial[] } => {
      if (spreads.length === 0) return searchSpread(validation);
      const trials = validate(validation, spreads);
      return { best: bestTrial(trials), trials };
    };
    const { best, trials } = compute("tunespread", search, FEWER_NEURONS);
    const errors = Matrix.row(trials.map(({ error }) => error));
    if (count < 3) return [best.spread, errors];
    return [
      best.spread,
      errors,
      build(chosen, P, T, best),
      Matrix.row(trials.map(({ spread }) => spread)),
      best.penalty,
    ];
  },
);
