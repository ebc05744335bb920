import type { Dense } from "../../../src/dense.ts";
import {
  chosenCentresLearner,
  DEFAULT_PENALTIES,
  exactLearner,
  grnnLearner,
  incrementalLearner,
  kelmLearner,
  type Learner,
  NAMES,
  pnnLearner,
  randomFolds,
  tuneSpread,
} from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { FEWER_NEURONS, toGoal, toNeuronLimit, toPositive, toTrainingData } from "./arguments.ts";
import { toCentres } from "./centres.ts";
import type { MayBeChoice } from "./compile-checks.ts";
import { Network } from "./network.ts";

type Kind = keyof typeof NAMES;

/** The options that each kind takes besides 'KFold'. */
const OPTIONS: Readonly<Partial<Record<Kind, readonly string[]>>> = {
  rb: ["Goal", "MN"],
  rbf: ["Centres"],
  kelm: ["C"],
};

function toCandidates(value: Value, subject: string): number[] {
  return Array.from(toNumericMatrix(value, subject).data, (x) => toPositive(x, `${subject} (each of them)`));
}

/** Folds that are given, or k of nearly equal size from a fixed shuffle, so that calls agree and `rand` is left alone. */
function toFolds(value: Value, samples: number): number[] {
  const subject = "tunespread: KFold";
  if (countOf(value) !== 1) {
    const { data } = toNumericMatrix(value, subject);
    if (data.length === samples && data.every(Number.isInteger) && new Set(data).size > 1)
      return Array.from(data);
    throw mismatch(subject, `a number of folds, or the fold of each of the ${samples} samples`, value);
  }
  const count = toInteger(value, subject, 2);
  if (count > samples) throw mismatch(subject, `at most the number of samples, ${samples}`, count);
  return randomFolds(samples, count);
}

function toLearner(kind: Kind, inputs: Dense, options: Partial<Record<string, Value>>): Learner {
  const { Goal = 0, MN = Infinity, Centres, C = DEFAULT_PENALTIES } = options;
  if (kind === "rb")
    return incrementalLearner(toGoal(Goal, "tunespread: Goal"), toNeuronLimit(MN, "tunespread: MN"));
  if (kind === "rbf") {
    if (Centres !== undefined) return chosenCentresLearner(toCentres("tunespread", Centres, inputs));
    throw new MatlabError(
      "tunespread: 'rbf' needs the option 'Centres': their number, or one in each column.",
    );
  }
  if (kind !== "kelm") return { grnn: grnnLearner, pnn: pnnLearner, rbe: exactLearner }[kind]();
  const penalties = toCandidates(C, "tunespread: C");
  if (penalties.length > 0) return kelmLearner(penalties);
  throw mismatch("tunespread: C", "one or more positive numbers", C);
}

type Results = [number, Matrix, Network?, Matrix?, number?];

type Arguments = [P: Value, T: Value, ...rest: Value[]];

interface Tuner {
  <Given extends Value>(this: MayBeChoice<Given, Kind>, kind: Given, ...args: Arguments): number;
  outputs<Given extends Value>(
    this: MayBeChoice<Given, Kind>,
    count: number,
    kind: Given,
    ...args: Arguments
  ): Required<Results>;
}

/**
 * The spread with the least error on unseen samples, for the `kind` `'grnn'`, `'pnn'`, `'rbe'`, `'rb'`, `'rbf'` or `'kelm'`.
 * `[spread, errors, net, spreads, C]` also gives each candidate's error, the finished net, the candidates
 * and KELM's best C. Without `spreads`, it finds a range from the data and refines it.
 *
 * The error is the mean squared error, or for `'pnn'` the fraction misclassified, by exact leave-one-out.
 * `'KFold'` uses that many folds instead, or a given fold for each sample; `'rbe'`, `'rb'` and `'rbf'` always use
 * folds, 5 by default. `'rb'` takes newrb's `'Goal'` and `'MN'`, and `'rbf'` needs newrbf's `'Centres'`.
 * `'kelm'` uses the `'rbf'` kernel with p1 = spread²/ln 2, and tries each `'C'` (10⁻² to 10⁶) with each spread.
 */
export const tunespread: Tuner = multiple<[kind: Value, ...Arguments], Results>(
  "tunespread",
  (count, kind, P, T, ...rest): Results => {
    const chosen = toChoice(kind, "tunespread: kind", Object.keys(NAMES) as Kind[]);
    const samples = toTrainingData("tunespread", P, T);
    const { inputs, targets } = samples;
    if (inputs.columns < 2)
      throw new MatlabError(
        "tunespread: P has one sample, and leaving it out needs two; samples are columns.",
      );
    if (chosen === "pnn" && targets.rows === 1)
      throw new MatlabError("tunespread: T has one row. For class numbers, pass ind2vec(T).");
    const hasSpreads = rest.length > 0 && !isText(rest[0]);
    const spreads = hasSpreads ? toCandidates(rest[0], "tunespread: spreads") : [];
    const options = parseOptions("tunespread", rest.slice(hasSpreads ? 1 : 0), [
      "KFold",
      ...(OPTIONS[chosen] ?? []),
    ]);
    const learner = toLearner(chosen, inputs, options);
    const folds = options.KFold === undefined ? undefined : toFolds(options.KFold, inputs.columns);

    const validation = { inputs, targets, learner, folds, scaling: [] };
    const { best, trials } = compute("tunespread", () => tuneSpread(validation, spreads), FEWER_NEURONS);
    const errors = Matrix.row(trials.map(({ error }) => error));
    if (count < 3) return [best.spread, errors];
    const net = compute(
      "tunespread",
      () => learner.design(samples, best.spread, best.penalty),
      FEWER_NEURONS,
    );
    const tried = Matrix.row(trials.map(({ spread }) => spread));
    return [best.spread, errors, new Network({ name: NAMES[chosen], net }), tried, best.penalty];
  },
);
