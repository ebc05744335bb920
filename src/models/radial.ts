/** The radial-basis models. */
import {
  chosenCentresLearner,
  DEFAULT_PENALTIES,
  exactLearner,
  grnnLearner,
  incrementalLearner,
  type Kernel,
  kelmLearner,
  kelmNet,
  kernelOfSpread,
  type Learner,
  NAMES,
  type Net,
  pnnLearner,
  randomFolds,
  type Samples,
  tuneSpread,
} from "../networks/index.ts";
import { inStage } from "../progress.ts";
import {
  checkOptions,
  isList,
  type Monitored,
  mismatch,
  type Sample,
  toChoice,
  toColumns,
  toInRange,
  toPositive,
  toWhole,
} from "./arguments.ts";
import { type Fit, fitting, type Problem, type Scaled, scalingOf, withScaling } from "./fit.ts";
import type { Classifier, Label } from "./model.ts";

/** A value, candidates to choose among by cross-validation, or `"auto"` for a search. */
export type Tunable = number | readonly number[] | "auto";

export interface RadialOptions extends Scaled, Monitored {
  /** The distance, after scaling, at which a neuron answers 1/2. The default is 1, and 0.1 for a PNN. */
  readonly spread?: Tunable;
  /** The number of folds for tuning. By default a GRNN, PNN or KELM without scaling leaves one out, and the others use 5. */
  readonly folds?: number;
}

function toCandidates(value: unknown, subject: string, automatic: readonly number[]): readonly number[] {
  if (value === "auto") return automatic;
  if (typeof value === "number") return [toPositive(value, subject)];
  if (isList(value) && value.length > 0)
    return Array.from(value, (x, i) => toPositive(x, `${subject}[${i}]`));
  throw mismatch(subject, 'a positive number, an array of them or "auto"', value);
}

/** Chooses among the spreads and the learner's penalties, if there is a choice, and fits all the samples. */
function tuned(
  samples: Samples,
  options: RadialOptions,
  learner: Learner,
  usual: number = 1,
): { net: Net; spread: number; penalty: number } {
  const { inputs, targets } = samples;
  const spreads = toCandidates(options.spread ?? usual, "spread", []);
  const folds =
    options.folds === undefined
      ? undefined
      : randomFolds(inputs.columns, toWhole(options.folds, "folds", 2, inputs.columns));
  const hasChoice = spreads.length !== 1 || learner.penalties.length > 1;
  const validation = { inputs, targets, learner, folds, scaling: scalingOf(options) };
  const { spread, penalty } = hasChoice
    ? inStage(0, 0.95, () => tuneSpread(validation, spreads)).best
    : { spread: spreads[0], penalty: learner.penalties[0] };
  const design = (): Net =>
    withScaling(samples, options, (scaled) => learner.design(scaled, spread, penalty));
  return { net: inStage(hasChoice ? 0.95 : 0, 1, design), spread, penalty };
}

/** @__NO_SIDE_EFFECTS__ */
function radial<Options extends RadialOptions>(
  caller: string,
  kind: keyof typeof NAMES,
  own: readonly string[],
  learnerOf: (options: Options, problem: Problem) => Learner,
): Fit<Options> {
  return fitting({
    caller,
    name: NAMES[kind],
    options: ["spread", "scale", "folds", ...own],
    alwaysClassifies: kind === "pnn",
    design(problem, options) {
      const { net, spread } = tuned(problem, options, learnerOf(options, problem), kind === "pnn" ? 0.1 : 1);
      return { net, spread };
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

interface FixedKernelOptions extends Scaled, Monitored {
  readonly C?: number;
}

/** `C` is 1 by default; the larger, the closer the fit. With a spread to tune, it is tuned too unless it is given. */
export type KelmOptions =
  | (RadialOptions & { readonly kernel?: "gaussian"; readonly C?: Tunable })
  | (FixedKernelOptions & { readonly kernel: "linear" })
  | (FixedKernelOptions & {
      readonly kernel: "polynomial";
      readonly degree?: number;
      readonly offset?: number;
    })
  | (FixedKernelOptions & {
      readonly kernel: "wavelet";
      readonly spread?: number;
      readonly frequency?: number;
    });

const KERNEL_OPTIONS = {
  gaussian: ["spread", "folds"],
  linear: [],
  polynomial: ["degree", "offset"],
  wavelet: ["spread", "frequency"],
} as const;

function toKernel(options: Exclude<KelmOptions, { kernel?: "gaussian" }>): Kernel {
  if (options.kernel === "linear") return { name: "lin", parameters: [] };
  if (options.kernel === "polynomial") {
    const { offset = 1, degree = 2 } = options;
    return { name: "poly", parameters: [toInRange(offset, "offset", 0), toWhole(degree, "degree", 1)] };
  }
  const { spread = 1, frequency = 1 } = options;
  const [width] = kernelOfSpread(toPositive(spread, "spread")).parameters;
  return { name: "wav", parameters: [width, 1, toInRange(frequency, "frequency", 0)] };
}

/** A kernel extreme learning machine (Huang and others, 2012), which is kernel ridge regression with the penalty 1/C. */
export const kelm: Fit<KelmOptions> = fitting<KelmOptions>({
  caller: "kelm",
  name: NAMES.kelm,
  options: ["kernel", "C", "scale", "spread", "folds", "degree", "offset", "frequency"],
  design(problem, options) {
    const name = toChoice(options.kernel ?? "gaussian", "kernel", [
      "gaussian",
      "linear",
      "polynomial",
      "wavelet",
    ]);
    checkOptions(options, ["kernel", "C", "scale", ...KERNEL_OPTIONS[name], "classify", "onProgress"]);
    if (options.kernel === "linear" || options.kernel === "polynomial" || options.kernel === "wavelet") {
      const [kernel, C] = [toKernel(options), toPositive(options.C ?? 1, "C")];
      return {
        net: withScaling(problem, options, (scaled) => kelmNet({ ...scaled, kernel, penalty: C })),
        C,
      };
    }
    const { spread: wanted = 1, C = typeof wanted === "number" ? 1 : "auto" } = options;
    const { net, spread, penalty } = tuned(
      problem,
      options,
      kelmLearner(toCandidates(C, "C", DEFAULT_PENALTIES)),
    );
    return { net, spread, C: penalty };
  },
});
