/** Distributions as objects and by name. The normal one is what scripts fit to a network's errors. */

import { toChoice } from "../../language/options.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { std } from "../numeric/reductions/spread.ts";
import { mean } from "../numeric/reductions/sums.ts";
import { toVector } from "../numeric/shapes.ts";
import { ReadOnlyObject } from "../read-only.ts";
import { normcdf, norminv, normpdf } from "./normal.ts";

/** A normal distribution, as `fitdist` makes it. */
export class NormalDistribution extends ReadOnlyObject {
  readonly mu: number;
  readonly sigma: number;

  constructor(mu: number, sigma: number) {
    super();
    [this.mu, this.sigma] = [mu, sigma];
  }

  override get className(): string {
    return "prob.NormalDistribution";
  }

  override fieldNames(): readonly string[] {
    return ["mu", "sigma"];
  }
}

/** The `'Normal'` distribution with a sample's mean and standard deviation. NaN is left out. */
export function fitdist(x: Value, name: Value): NormalDistribution {
  toChoice(name, "fitdist: the distribution", ["Normal"]);
  const sample = toVector(x, "fitdist: x").data.filter((value) => !Number.isNaN(value));
  return new NormalDistribution(Number(mean(sample)), Number(std(sample)));
}

function parametersOf(
  caller: string,
  distribution: Value,
  mu: Value | undefined,
  sigma: Value | undefined,
): [mu: Value, sigma: Value] {
  if (distribution instanceof NormalDistribution && mu === undefined)
    return [distribution.mu, distribution.sigma];
  toChoice(distribution, `${caller}: the distribution`, ["Normal"]);
  return [mu ?? 0, sigma ?? 1];
}

/**
 * The density of a distribution from `fitdist`, or `pdf('Normal', x, mu, sigma)`.
 * @gives same class
 */
export function pdf(distribution: Value, x: Value, mu?: Value, sigma?: Value): Numeric {
  return normpdf(x, ...parametersOf("pdf", distribution, mu, sigma));
}

/**
 * The probability of `x` or less, in the forms of `pdf`.
 * @gives same class
 */
export function cdf(distribution: Value, x: Value, mu?: Value, sigma?: Value): Numeric {
  return normcdf(x, ...parametersOf("cdf", distribution, mu, sigma));
}

/**
 * The inverse of `cdf`.
 * @gives same class
 */
export function icdf(distribution: Value, p: Value, mu?: Value, sigma?: Value): Numeric {
  return norminv(p, ...parametersOf("icdf", distribution, mu, sigma));
}
