import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { std } from "../numeric/reductions/spread.ts";
import { mean } from "../numeric/reductions/sums.ts";
import { toObservations } from "./observations.ts";

type NormalFit = [mu: Numeric, sigma: Numeric];

/** `[mu, sigma] = normfit(x)`: the mean and standard deviation of a vector, or of each column. */
export const normfit: Multiple<[x: Value], NormalFit> = multiple("normfit", (_, x): NormalFit => {
  const sample = toObservations(x, "normfit: x");
  return [mean(sample), std(sample)];
});
