import { multiple } from "../../../language/outputs.ts";
import { mismatch } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../../language/values/value.ts";
import { ReadOnlyObject } from "../../read-only.ts";
import type { LinearModel } from "./linear-model.ts";

/** A fitted model, which `predict` applies to new rows. */
export abstract class FittedModel extends ReadOnlyObject {
  /** The outputs of `predict`. */
  abstract predictOutputs(count: number, X: Value, options: readonly Value[]): Value[];

  override getMethod(name: string): FunctionHandle | undefined {
    return name === "predict"
      ? multiple(name, (count, X: Value, ...options: Value[]) => this.predictOutputs(count, X, options))
      : undefined;
  }
}

/** `predict` gives numbers for a regression, and for a classifier labels of the kind that it was given. */
export interface Prediction {
  (model: LinearModel, X: Value, ...options: Value[]): Matrix;
  (model: Value, X: Value, ...options: Value[]): Value;
  outputs(count: number, model: LinearModel, X: Value, ...options: Value[]): [y: Matrix, intervals: Matrix];
  outputs(
    count: number,
    model: Value,
    X: Value,
    ...options: Value[]
  ): [labels: Value, scores: Matrix, costs: Matrix];
}

/**
 * `[labels, scores] = predict(classifier, X)`: the class of each row of `X`, and the probability of each class.
 * `[y, intervals] = predict(regression, X)` takes `'Alpha'` (0.05) and `'Prediction'` (`'curve'` or `'observation'`).
 * @of LinearModel
 */
export const predict: Prediction = multiple(
  "predict",
  (count, model: Value, X: Value, ...options: Value[]): Value[] => {
    if (model instanceof FittedModel) return model.predictOutputs(count, X, options);
    throw mismatch(
      "predict: the model",
      "from fitlm, fitcknn, fitcnb or fitcdiscr (a network takes sim)",
      model,
    );
  },
) as Prediction;
