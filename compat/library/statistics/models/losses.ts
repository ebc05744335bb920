/** How often a classifier is wrong, on new rows, on its own, or in cross-validation. */

import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { sumOf } from "../../numeric/reductions/sums.ts";
import { group, toLabels } from "../groups.ts";
import { classCounts, FittedClassifier, toLabelled } from "./classifier.ts";
import { CrossValidated } from "./crossval.ts";
import { toPredictors } from "./data.ts";

function toValidated(model: Value, caller: string): CrossValidated {
  if (model instanceof CrossValidated) return model;
  throw mismatch(`${caller}: the model`, "a cross-validated classifier", model);
}

function toClassifier(model: Value, caller: string): FittedClassifier {
  if (model instanceof FittedClassifier) return model;
  throw mismatch(`${caller}: the model`, "a classifier", model);
}

/** The share of errors, with each class weighted to its prior. Rows without a class on either side are left out. */
function errorRate(predicted: Float64Array, actual: Float64Array, priors: Float64Array): number {
  const counts = classCounts(
    actual.filter((c) => c >= 0),
    priors.length,
  );
  const weights = actual.map((c, i) => (c >= 0 && predicted[i] >= 0 ? priors[c] / counts[c] : 0));
  const wrong = weights.filter((_, i) => predicted[i] !== actual[i]);
  return sumOf(wrong, 0, wrong.length) / sumOf(weights, 0, weights.length);
}

/** Reads a loss's options. The two loss functions agree, since every error costs the same. */
function lossOptions(
  caller: string,
  pairs: readonly Value[],
  others: readonly string[] = [],
): Partial<Record<string, Value>> {
  const options = parseOptions(caller, pairs, ["LossFun", ...others]);
  toChoice(options.LossFun ?? "classiferror", `${caller}: LossFun`, ["classiferror", "mincost"]);
  return options;
}

/** The share of rows that a cross-validated classifier gets wrong; with `'Mode', 'individual'`, a column of it by fold. */
export function kfoldLoss(model: Value, ...options: Value[]): Numeric {
  const validated = toValidated(model, "kfoldLoss");
  const { Mode = "average" } = lossOptions("kfoldLoss", options, ["Mode"]);
  const [predicted] = validated.heldOut();
  const rate = (classes: Float64Array): number =>
    errorRate(classes, validated.whole.training.classes, validated.whole.priors);
  if (toChoice(Mode, "kfoldLoss: Mode", ["average", "individual"]) === "average") return rate(predicted);
  const inFold = (k: number): Float64Array =>
    validated.Partition.test(k + 1).data.map((mark, i) => (mark ? predicted[i] : NaN));
  return simplifyNumeric(Matrix.column(validated.Trained.items.map((_, k) => rate(inFold(k)))));
}

type Predictions = [labels: Value, scores: Matrix];

/** `[labels, scores] = kfoldPredict(model)`: each row's prediction by the fold that left it out. Untested rows score NaN. */
export const kfoldPredict: Multiple<[model: Value], Predictions> = multiple(
  "kfoldPredict",
  (_, model): Predictions => {
    const validated = toValidated(model, "kfoldPredict");
    const [classes, scores] = validated.heldOut();
    const { priors } = validated.whole;
    return [
      validated.whole.labelsOf(classes.map((c) => (c >= 0 ? c : priors.indexOf(Math.max(...priors))))),
      scores,
    ];
  },
);

/** The share of rows that a classifier gets wrong. As in MATLAB, each class weighs as much as its prior, not as its rows. */
export function loss(model: Value, X: Value, Y: Value, ...options: Value[]): number {
  const classifier = toClassifier(model, "loss");
  lossOptions("loss", options);
  const { names, levels } = classifier.training;
  const [predicted] = classifier.classify(toPredictors(X, names, "loss: X"));
  const { codes } = group(toLabels(toLabelled("loss", X, Y)[1], "loss: Y"), levels);
  if (codes.length !== predicted.length)
    throw mismatch("loss: Y", `a label for each of the ${predicted.length} rows of X`, Y);
  return errorRate(
    predicted,
    codes.map((code) => code - 1),
    classifier.priors,
  );
}

/** The `loss` of a classifier on its own training rows. */
export function resubLoss(model: Value, ...options: Value[]): number {
  const classifier = toClassifier(model, "resubLoss");
  return loss(classifier, classifier.training.X, classifier.getField("Y"), ...options);
}

/** `[labels, scores] = resubPredict(model)`: a classifier's predictions for its own training rows. */
export const resubPredict: Multiple<[model: Value], Predictions> = multiple(
  "resubPredict",
  (_, model): Predictions => {
    const classifier = toClassifier(model, "resubPredict");
    const [classes, scores] = classifier.classify(classifier.training.X);
    return [classifier.labelsOf(classes), scores];
  },
);
