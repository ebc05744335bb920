/** The models of Gaussian neurons, apart from KELM. */
import {
  chosenCentresLearner,
  exactLearner,
  grnnLearner,
  incrementalLearner,
  type Learner,
  NAMES,
  pnnLearner,
} from "../networks/index.ts";
import {
  isList,
  mismatch,
  type Sample,
  toChoice,
  toColumns,
  toInRange,
  toPositive,
  toWhole,
} from "./arguments.ts";
import { type Fit, fitting, type Problem } from "./fit.ts";
import type { Classifier, Label } from "./model.ts";
import { type RadialOptions, tuned } from "./tuned.ts";

/** @__NO_SIDE_EFFECTS__ */
function radial<Options extends RadialOptions>(
  caller: string,
  kind: keyof typeof NAMES,
  own: readonly string[],
  learnerOf: (options: Options, problem: Problem) => Learner,
): Fit<Options> {
  return fitting({
    caller,
    options: ["spread", "scale", "folds", ...own],
    alwaysClassifies: kind === "pnn",
    design(problem, options) {
      const { net, spread } = tuned(problem, options, learnerOf(options, problem), kind === "pnn" ? 0.1 : 1);
      return { name: NAMES[kind], net, spread };
    },
  });
}

/** A generalized regression network (Specht, 1991): the mean of the targets, weighted by nearness. MATLAB's `newgrnn`. */
export const grnn: Fit<RadialOptions> = radial("grnn", "grnn", [], grnnLearner);

/** A neuron on every sample, and weights that reproduce every target. MATLAB's `newrbe`. */
export const exactRbf: Fit<RadialOptions> = radial("exactRbf", "rbe", [], exactLearner);

export interface PnnOptions<Class extends Label = Label> extends RadialOptions {
  /** `"empirical"`, the default, gives each class its share of the samples. Given numbers need not sum to 1. */
  readonly priors?: "empirical" | "uniform" | Readonly<Record<Class, number>>;
}

function toPriors({ priors = "empirical" }: PnnOptions, labels: readonly Label[]): number[] | undefined {
  if (typeof priors !== "object" || priors === null)
    return toChoice(priors, "priors", ["empirical", "uniform"]) === "uniform"
      ? labels.map(() => 1)
      : undefined;
  return labels.map((label) => toPositive(priors[label], `priors[${JSON.stringify(label)}]`));
}

/** A probabilistic network (Specht, 1990): the class with the largest sum of responses. MATLAB's `newpnn`. */
export const pnn = radial<PnnOptions>("pnn", "pnn", ["priors"], (options, { labels = [] }) =>
  pnnLearner(toPriors(options, labels)),
) as unknown as <Class extends Label>(
  samples: readonly Sample[],
  labels: ArrayLike<Class>,
  options?: PnnOptions<NoInfer<Class>>,
) => Classifier<Class>;

export interface IncrementalOptions extends RadialOptions {
  /** Growth stops once the mean squared error on the samples is below this. The default is 0. */
  readonly goal?: number;
  /** The default is the number of samples. */
  readonly maxNeurons?: number;
}

/** Neurons on samples, added one at a time by orthogonal least squares. MATLAB's `newrb`. */
export const incrementalRbf: Fit<IncrementalOptions> = radial<IncrementalOptions>(
  "incrementalRbf",
  "rb",
  ["goal", "maxNeurons"],
  ({ goal = 0, maxNeurons }, { inputs }) =>
    incrementalLearner(toInRange(goal, "goal", 0), toWhole(maxNeurons ?? inputs.columns, "maxNeurons", 1)),
);

export interface RbfOptions extends RadialOptions {
  /** The centres, in the samples' own units, or the number for k-means to find: for a classifier, in each class. */
  readonly centres: number | readonly Sample[];
}

/** Neurons on given or clustered centres, and least-squares weights. `newrbf` in MATLAB's style. */
export const rbf: Fit<RbfOptions> = radial<RbfOptions>(
  "rbf",
  "rbf",
  ["centres"],
  ({ centres }, { inputs }) => {
    if (typeof centres === "number") return chosenCentresLearner(toWhole(centres, "centres", 1));
    if (isList(centres) && centres.length > 0)
      return chosenCentresLearner(toColumns(centres, "centres", "input", inputs.rows));
    throw mismatch("centres", "their number, or an array of one or more", centres);
  },
);
