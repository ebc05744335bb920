/** The classifiers that papers compare networks with. */

import { MatlabError } from "../../../language/errors.ts";
import { index } from "../../../language/indexing/read.ts";
import { minus, plus, power, rdivide, times, uminus } from "../../../language/operators/arithmetic.ts";
import { horzcat, vertcat } from "../../../language/operators/concatenate.ts";
import { eq } from "../../../language/operators/relational.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { toInteger, toMatrix, toText } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { diag, eye } from "../../arrays/diagonals.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { vecnorm } from "../../linear/norms.ts";
import { svd } from "../../linear/svd.ts";
import { exp, log } from "../../numeric/elementwise/exponential.ts";
import { max } from "../../numeric/reductions/extremes.ts";
import { std } from "../../numeric/reductions/spread.ts";
import { mean, sum } from "../../numeric/reductions/sums.ts";
import { columnOf } from "../../numeric/shapes.ts";
import { zscore } from "../../numeric/summaries/scaling.ts";
import { toSwitch } from "../../numeric/switches.ts";
import { nearestRows } from "../distances.ts";
import { grp2idx } from "../groups.ts";
import { toMetric } from "../metrics.ts";
import type { Examples, Learner } from "./classifier.ts";
import { classCounts, FittedClassifier, toTraining } from "./classifier.ts";
import { CrossValidated, PARTITION_OPTIONS } from "./crossval.ts";
import { toPredictors } from "./data.ts";
import { resubLoss } from "./losses.ts";

const NEAREST_NEIGHBOURS: Learner = {
  caller: "fitcknn",
  className: "ClassificationKNN",
  defaults: {
    NumNeighbors: 1,
    Distance: "euclidean",
    Exponent: 2,
    DistanceWeight: "equal",
    BreakTies: "smallest",
    Standardize: false,
    NSMethod: "exhaustive",
  },
  fit({ X, classes, priors }, options) {
    const k = toInteger(options.NumNeighbors, "fitcknn: NumNeighbors", 1);
    const falloffs = ["equal", "inverse", "squaredinverse"];
    const falloff = falloffs.indexOf(toChoice(options.DistanceWeight, "fitcknn: DistanceWeight", falloffs));
    const prefersNearest =
      toChoice(options.BreakTies, "fitcknn: BreakTies", ["smallest", "nearest"]) === "nearest";
    toChoice(options.NSMethod, "fitcknn: NSMethod", ["exhaustive", "kdtree"]);
    const [, centre, spread] = toSwitch(options.Standardize, "fitcknn: Standardize")
      ? zscore.outputs(3, X, 0, 1)
      : [X, 0, 1];
    const standardised = (rows: Matrix): Matrix => rdivide(minus(rows, centre), plus(spread, eq(spread, 0)));
    const points = standardised(X);
    const isMinkowski = isText(options.Distance) && /^mi/i.test(toText(options.Distance, "fitcknn"));
    const metric = toMetric("fitcknn", points, options.Distance, isMinkowski ? options.Exponent : undefined);
    const votes = classCounts(classes, priors.length).map((count, c) => priors[c] / count);
    const unit = Math.max(...votes.filter(Boolean));
    return (queries) => {
      const [D, I] = nearestRows(points, standardised(queries), metric, k);
      const scores = new Matrix(queries.rows, priors.length);
      const places = plus(scores, Infinity);
      const [tally, firstPlace] = [scores.data, places.data];
      for (let i = 0; i < queries.rows; i++) {
        const [distances, rows] = [columnOf(D, i), columnOf(I, i)];
        for (const [place, distance] of distances.entries()) {
          const c = classes[rows[place] - 1];
          // Weights are relative to the nearest, so neighbours at distance 0 share the whole vote.
          const weight = distance === distances[0] ? 1 : (distances[0] / distance) ** falloff;
          tally[i + c * queries.rows] += Number.isNaN(distances[0]) ? NaN : (weight * votes[c]) / unit;
          firstPlace[i + c * queries.rows] = Math.min(place, firstPlace[i + c * queries.rows]);
        }
      }
      return [rdivide(scores, sum(scores, 2)), prefersNearest ? places : undefined];
    };
  },
};

/** Bayes's rule. `logDensity` is given a class's rows, and gives the logarithm of its density at others. */
function posteriors(
  { X, classes, priors }: Examples,
  logDensity: (members: Matrix, c: number) => (X: Matrix) => Numeric,
): (X: Matrix) => [Matrix] {
  const densities = Array.from(priors, (prior, c) =>
    prior > 0 ? logDensity(index(X, eq(Matrix.column(classes), c), ":"), c) : undefined,
  );
  return (queries) => {
    const logs = horzcat(
      ...densities.map((density, c) =>
        plus(plus(new Matrix(queries.rows, 1), Math.log(priors[c])), density?.(queries) ?? 0),
      ),
    );
    const weights = exp(minus(toMatrix(logs, "The scores"), max(logs, [], 2)));
    return [rdivide(weights, sum(weights, 2))];
  };
}

const NAIVE_BAYES: Learner = {
  caller: "fitcnb",
  className: "ClassificationNaiveBayes",
  defaults: { DistributionNames: "normal" },
  takesGaps: true,
  fit(examples, options) {
    toChoice(options.DistributionNames, "fitcnb: DistributionNames", ["normal"]);
    return posteriors(examples, (members, c) => {
      const [spread, centre] = std.outputs(2, members, 0, 1, "omitnan");
      const flat = toMatrix(spread, "fitcnb").data.findIndex((deviation) => !(deviation > 0));
      if (flat >= 0)
        throw new MatlabError(
          `fitcnb: predictor ${flat + 1} does not vary in class ${c + 1}, so no normal distribution fits it.`,
        );
      return (X) =>
        uminus(sum(plus(times(0.5, power(rdivide(minus(X, centre), spread), 2)), log(spread)), 2, "omitnan"));
    });
  },
};

const DISCRIMINANT: Learner = {
  caller: "fitcdiscr",
  className: "ClassificationDiscriminant",
  defaults: { DiscrimType: "linear" },
  fit(examples, options) {
    const type = toChoice(options.DiscrimType, "fitcdiscr: DiscrimType", [
      "linear",
      "quadratic",
      "diagLinear",
      "diagQuadratic",
      "pseudoLinear",
      "pseudoQuadratic",
    ]);
    const centred = (members: Matrix): Matrix => minus(members, mean(members, 1));
    /** A W that makes the deviations' covariance the identity, and the logarithm of its determinant. */
    const whitening = (deviations: Matrix, freedom: number): [W: Matrix, logDeterminant: number] => {
      const scales = toMatrix(rdivide(vecnorm(deviations, 2, 1), Math.sqrt(freedom)), "fitcdiscr").data.map(
        (scale) => (scale > 0 ? 1 / scale : 0),
      );
      const Z = times(deviations, Matrix.row(scales));
      const products = rdivide(mtimes(transpose(Z), Z), freedom || 1);
      const [V, S] = svd.outputs(2, type.startsWith("diag") ? times(products, eye(Z.columns)) : products);
      const gains = diag(S).data.map((variance) =>
        variance > Z.columns * Number.EPSILON * S.get(1) ? variance ** -0.5 : 0,
      );
      if (gains.includes(0) && !type.startsWith("pseudo"))
        throw new MatlabError(
          "fitcdiscr: the covariance within the classes is singular. Use a 'DiscrimType' of 'pseudoLinear' or 'pseudoQuadratic'.",
        );
      return [
        times(times(Matrix.column(scales), V), Matrix.row(gains)),
        [...scales, ...gains].reduce((total, factor) => total + Math.log(factor || 1), 0),
      ];
    };
    const { X, classes } = examples;
    const groups = [...new Set(classes)].map((c) => centred(index(X, eq(Matrix.column(classes), c), ":")));
    const pooled = /linear/i.test(type)
      ? whitening(toMatrix(vertcat(...groups), "fitcdiscr"), X.rows - groups.length)
      : undefined;
    return posteriors(examples, (members) => {
      const [W, logDeterminant] = pooled ?? whitening(centred(members), members.rows - 1);
      const centre = mean(members, 1);
      return (queries) =>
        minus(logDeterminant, times(0.5, sum(power(mtimes(minus(queries, centre), W), 2), 2)));
    });
  },
};

function fitClassifier(
  learner: Learner,
  data: Value,
  response: Value,
  pairs: readonly Value[],
): FittedClassifier | CrossValidated {
  const own = Object.keys(learner.defaults);
  const given = parseOptions(learner.caller, pairs, [
    ...own,
    "ClassNames",
    "Prior",
    "CrossVal",
    ...PARTITION_OPTIONS,
  ]);
  const options = Object.fromEntries(own.map((name) => [name, copy(given[name] ?? learner.defaults[name])]));
  const classifier = new FittedClassifier(learner, toTraining(learner, data, response, given), options);
  const isValidated =
    toSwitch(given.CrossVal ?? false, `${learner.caller}: CrossVal`) ||
    PARTITION_OPTIONS.some((name) => name in given);
  return isValidated ? new CrossValidated(classifier, given) : classifier;
}

/**
 * A nearest-neighbour classifier: `fitcknn(X, labels)` or `fitcknn(table, 'Y')`. Options: `'NumNeighbors'` (1), `'Distance'` as
 * in `pdist`, `'Exponent'`, `'DistanceWeight'`, `'BreakTies'`, `'Standardize'`, `'ClassNames'` and `'Prior'`. With `'CrossVal'` or
 * an option of `crossval`, the result is cross-validated.
 */
export function fitcknn(X: Value, Y: Value, ...options: Value[]): FittedClassifier | CrossValidated {
  return fitClassifier(NEAREST_NEIGHBOURS, X, Y, options);
}

/** A naive Bayes classifier with normal distributions, in the forms of `fitcknn`. */
export function fitcnb(X: Value, Y: Value, ...options: Value[]): FittedClassifier | CrossValidated {
  return fitClassifier(NAIVE_BAYES, X, Y, options);
}

/**
 * A discriminant analysis, in the forms of `fitcknn`. `'DiscrimType'` is `'linear'` (the default) or `'quadratic'`, each
 * also with `diag` or `pseudo` in front.
 */
export function fitcdiscr(X: Value, Y: Value, ...options: Value[]): FittedClassifier | CrossValidated {
  return fitClassifier(DISCRIMINANT, X, Y, options);
}

type Classification = [labels: Value, error: number, posterior: Matrix];

/**
 * `[labels, error, posterior] = classify(sample, training, groups, type, prior)`: the older `fitcdiscr` and `predict` in one,
 * with equal priors by default. `error` is the loss on the training rows.
 */
export const classify: Multiple<
  [sample: Value, training: Value, groups: Value, type?: Value, prior?: Value],
  Classification
> = multiple(
  "classify",
  (_, sample, training, groups, type = "linear", prior = "uniform"): Classification => {
    // Here classes that are text stand in the order in which they first appear.
    const ClassNames = grp2idx.outputs(3, groups)[2];
    const model = new FittedClassifier(
      DISCRIMINANT,
      toTraining(DISCRIMINANT, training, groups, { ClassNames, Prior: prior }),
      { DiscrimType: type },
    );
    const [classes, posterior] = model.classify(
      toPredictors(sample, model.training.names, "classify: the sample"),
    );
    return [model.labelsOf(classes), resubLoss(model), posterior];
  },
);
