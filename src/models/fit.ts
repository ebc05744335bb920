/** What every model's function shares: its call forms, the coding of labels, and the scaling of inputs. */
import { type Dense, dense } from "../dense.ts";
import { DataError } from "../errors.ts";
import {
  applySteps,
  fitPort,
  type Net,
  PROCESS_FUNCTIONS,
  type ProcessFunction,
  type Samples,
  type ScaledSamples,
} from "../networks/index.ts";
import {
  checkOptions,
  checkPaired,
  isList,
  type Monitored,
  mismatch,
  runAs,
  type Sample,
  toChoice,
  toColumns,
  toNumbers,
} from "./arguments.ts";
import {
  type AnyModel,
  type Classifier,
  type Label,
  modelOf,
  type Regressor,
  type Settings,
} from "./model.ts";

/** The options may be left out unless one of them is required. */
type Rest<Options> = Record<never, never> extends Options ? [options?: Options] : [options: Options];

/** Fits a model. Strings for targets make a classifier, and so do numbers with `classify: true`. */
export interface Fit<Options> {
  <Class extends string>(
    samples: readonly Sample[],
    labels: readonly Class[],
    ...rest: Rest<Options & { classify?: true }>
  ): Classifier<Class>;
  <Class extends Label>(
    samples: readonly Sample[],
    labels: ArrayLike<Class>,
    options: Options & { classify: true },
  ): Classifier<Class>;
  (
    samples: readonly Sample[],
    targets: readonly (readonly number[] | Float64Array)[],
    ...rest: Rest<Options & { classify?: false }>
  ): Regressor<number[]>;
  (
    samples: readonly Sample[],
    targets: ArrayLike<number>,
    ...rest: Rest<Options & { classify?: false }>
  ): Regressor<number>;
}

export interface Scaled {
  /** Maps each input, by the training samples: `"minmax"` to −1…1, and `"standard"` to mean 0 and deviation 1. */
  readonly scale?: "none" | "minmax" | "standard";
}

/** The data, checked. A classifier's targets are one-hot columns, with a row for each of `labels`. */
export interface Problem extends Samples {
  readonly labels: readonly Label[] | undefined;
}

export interface Definition<Options> {
  /** The name of the function, for messages. */
  readonly caller: string;
  readonly options: readonly string[];
  readonly alwaysClassifies?: boolean;
  design(problem: Problem, options: Options): Settings & { name: string; net: Net };
}

/** The distinct labels in ascending order, numbers before strings. */
export function classesOf<Class extends Label>(labels: ArrayLike<Class>, subject: string): Class[] {
  const checked = Array.from(labels, (label, j) => {
    if (typeof label === "string" || Number.isFinite(label)) return label;
    throw mismatch(`${subject}[${j}], the label of sample ${j},`, "a string or a finite number", label);
  });
  return [...new Set(checked)].sort((a, b) =>
    typeof a === typeof b ? (a < b ? -1 : 1) : typeof a === "number" ? -1 : 1,
  );
}

function oneHot(labels: ArrayLike<Label>, classes: readonly Label[]): Dense {
  const rows = new Map(classes.map((label, row) => [label, row]));
  const targets = dense(classes.length, labels.length);
  for (let j = 0; j < labels.length; j++) targets.data[j * classes.length + (rows.get(labels[j]) ?? 0)] = 1;
  return targets;
}

/** @__NO_SIDE_EFFECTS__ */
export function fitting<Options extends Monitored>(definition: Definition<Options>): Fit<Options> {
  const { caller, alwaysClassifies } = definition;
  function fit(
    samples: unknown,
    given: ArrayLike<Label>,
    options: Options & { classify?: boolean },
  ): AnyModel {
    checkOptions(options, [...definition.options, ...(alwaysClassifies ? [] : ["classify"]), "onProgress"]);
    checkPaired(["samples", "targets"], samples, given);
    const inputs = toColumns(samples, "samples", "input");
    const classifies = alwaysClassifies || (options.classify ?? typeof given[0] === "string");
    // Numbers that were read as text would each become a class of their own, and no error would show it.
    if (
      !alwaysClassifies &&
      options.classify === undefined &&
      classifies &&
      Array.from(given).every(isNumeral)
    )
      throw new DataError(
        "the targets are numbers written as text. Convert them, or pass classify: true if they are labels.",
      );
    const labels = classifies ? classesOf(given, "targets") : undefined;
    const targets = labels ? oneHot(given, labels) : toNumbers(given, "targets");
    const { name, net, ...settings } = definition.design({ inputs, targets, labels }, options);
    const predicts = labels ? "label" : isList(given[0]) ? "vector" : "number";
    return modelOf(name, net, { predicts, labels, ...settings });
  }
  const call = (samples: unknown, targets: ArrayLike<Label>, options = {} as Options): AnyModel =>
    runAs(caller, () => fit(samples, targets, options), options);
  return call as unknown as Fit<Options>;
}

function isNumeral(label: Label): boolean {
  return label !== "" && Number.isFinite(Number(label));
}

export function scalingOf({ scale = "none" }: Scaled): ProcessFunction[] {
  const { mapminmax, mapstd } = PROCESS_FUNCTIONS;
  return { none: [], minmax: [mapminmax], standard: [mapstd] }[
    toChoice(scale, "scale", ["none", "minmax", "standard"])
  ];
}

/** Designs a net on the scaled samples, and puts the scaling in front of it. */
export function withScaling(
  { inputs, targets }: Samples,
  options: Scaled,
  design: (scaled: ScaledSamples) => Net,
): Net {
  const scaling = scalingOf(options);
  if (scaling.length === 0) return design({ inputs, targets });
  const input = fitPort(scaling, inputs);
  return { ...design({ inputs: applySteps(input.steps, inputs), targets, steps: input.steps }), input };
}
