/** Draws from named distributions. Each parameter is a scalar or an array of the result's size. */

import { MatlabError } from "../../language/errors.ts";
import { simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { requestedArray } from "./shape.ts";
import { normalSource, stream, warnOfOtherNumbers } from "./stream.ts";

/**
 * One standard draw for each element, mapped by `transform` with that element's one or two parameters. With the kind
 * `none`, `transform` makes its own draws, by a method that is not known to be MATLAB's.
 */
function sample(
  caller: string,
  kind: "uniform" | "normal" | "none",
  parameters: readonly Value[],
  size: readonly Value[],
  transform: (draw: number, first: number, second: number) => number,
): Numeric {
  const matrices = parameters.map((value, i) => toMatrix(value, `${caller}: argument ${i + 1}`));
  const arrays = matrices.filter((matrix) => matrix.count !== 1);
  const result =
    size.length > 0 ? requestedArray(caller, size, ["double"]) : Matrix.of(arrays[0]?.size ?? [1, 1]);
  const misfit = arrays.find((array) => !sameSize(array.size, result.size));
  if (misfit) {
    throw new MatlabError(
      `${caller}: a parameter is ${formatSize(misfit.size)}, but must be a scalar or ${formatSize(result.size)}.`,
    );
  }
  const { data } = result;
  if (kind === "uniform") stream().uniform.fill(data);
  else if (kind === "normal") normalSource().fillNormal(data);
  else warnOfOtherNumbers(caller, "A formula of rand and randn");
  const [first, second = first] = matrices.map((matrix) => matrix.data);
  for (let i = 0; i < data.length; i++) {
    data[i] = transform(data[i], first[first.length === 1 ? 0 : i], second[second.length === 1 ? 0 : i]);
  }
  return simplifyNumeric(result);
}

/**
 * Whole numbers from 1 to `n`. The size follows as in `rand`.
 * @gives same class
 */
export function unidrnd(n: number): number;
export function unidrnd(n: Value, ...size: Value[]): Numeric;
export function unidrnd(n: Value, ...size: Value[]): Numeric {
  return sample("unidrnd", "uniform", [n], size, (u, top) =>
    Number.isInteger(top) && top > 0 ? Math.ceil(top * u) : NaN,
  );
}

/**
 * Uniform numbers between `a` and `b`. The size follows as in `rand`.
 * @gives same class, drawn size
 */
export function unifrnd(a: Value, b: Value, ...size: Value[]): Numeric {
  // Halving first keeps the widest ranges finite.
  return sample("unifrnd", "uniform", [a, b], size, (u, low, high) =>
    low <= high ? low / 2 + high / 2 + (high / 2 - low / 2) * (2 * u - 1) : NaN,
  );
}

/**
 * Exponential numbers with mean `mu`. The size follows as in `rand`.
 * @gives same class
 */
export function exprnd(mu: Value, ...size: Value[]): Numeric {
  return sample("exprnd", "uniform", [mu], size, (u, mean) => (mean >= 0 ? -mean * Math.log(u) : NaN));
}

function rescale(z: number, mean: number, deviation: number): number {
  return deviation >= 0 ? z * deviation + mean : NaN;
}

/**
 * Normal numbers with mean `mu` and standard deviation `sigma`. The size follows as in `rand`.
 * @gives same class, drawn size
 */
export function normrnd(mu: Value, sigma: Value, ...size: Value[]): Numeric {
  return sample("normrnd", "normal", [mu, sigma], size, rescale);
}

/**
 * Numbers whose logarithm has mean `mu` and standard deviation `sigma`. The size follows as in `rand`.
 * @gives same class
 */
export function lognrnd(mu: Value, sigma: Value, ...size: Value[]): Numeric {
  return sample("lognrnd", "normal", [mu, sigma], size, (z, mean, deviation) =>
    Math.exp(rescale(z, mean, deviation)),
  );
}

/**
 * Weibull numbers with scale `a` and shape `b`. The size follows as in `rand`.
 * @gives same class
 */
export function wblrnd(a: Value, b: Value, ...size: Value[]): Numeric {
  return sample("wblrnd", "uniform", [a, b], size, (u, scale, shape) =>
    scale >= 0 && shape >= 0 ? scale * (-Math.log(u)) ** (1 / shape) : NaN,
  );
}

/** A gamma variable of scale 1, by the method of Marsaglia and Tsang (2000). */
function drawGamma(shape: number): number {
  const { uniform, normal } = stream();
  if (!(shape > 0 && shape < Infinity)) return shape >= 0 ? shape : NaN;
  if (shape < 1) return drawGamma(shape + 1) * uniform.uniform() ** (1 / shape);
  for (const d = shape - 1 / 3; ; ) {
    const z = normal.normal();
    const v = (1 + z / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(uniform.uniform()) < (z * z) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}

function drawBeta(a: number, b: number): number {
  const [first, second] = [drawGamma(a), drawGamma(b)];
  // Tiny shapes can make both 0, where the distribution is all but a coin's.
  return first + second === 0 ? +(stream().uniform.uniform() < a / (a + b)) : first / (first + second);
}

/** How many of `n` uniform numbers are below `p`. Drawing their median first halves the problem. */
function drawBinomial(n: number, p: number): number {
  if (n === 0) return 0;
  if (n === 1) return +(stream().uniform.uniform() < p);
  const rank = Math.ceil(n / 2);
  const median = drawBeta(rank, n + 1 - rank);
  return median < p
    ? rank + drawBinomial(n - rank, (p - median) / (1 - median))
    : drawBinomial(rank - 1, p / median);
}

/** How many events of rate 1 fall within `time`. The wait for many of them is drawn at once. */
function drawPoisson(time: number): number {
  const events = Math.max(1, Math.floor(0.875 * time));
  const wait = drawGamma(events);
  return wait < time ? events + drawPoisson(time - wait) : drawBinomial(events - 1, time / wait);
}

/**
 * Gamma numbers with shape `a` and scale `b`. The size follows as in `rand`.
 * @gives same class
 */
export function gamrnd(a: Value, b: Value, ...size: Value[]): Numeric {
  return sample("gamrnd", "none", [a, b], size, (_, shape, scale) =>
    scale >= 0 ? scale * drawGamma(shape) : NaN,
  );
}

/**
 * Beta numbers with the shapes `a` and `b`. The size follows as in `rand`.
 * @gives same class
 */
export function betarnd(a: Value, b: Value, ...size: Value[]): Numeric {
  return sample("betarnd", "none", [a, b], size, (_, first, second) => drawBeta(first, second));
}

/**
 * Chi-square numbers. The size follows as in `rand`.
 * @gives same class
 */
export function chi2rnd(freedom: Value, ...size: Value[]): Numeric {
  return sample("chi2rnd", "none", [freedom], size, (_, v) => 2 * drawGamma(v / 2));
}

/**
 * Numbers from Student's distribution, which for 1 degree of freedom is Cauchy's. The size follows as in `rand`.
 * @gives same class
 */
export function trnd(freedom: Value, ...size: Value[]): Numeric {
  return sample(
    "trnd",
    "none",
    [freedom],
    size,
    (_, v) => stream().normal.normal() * (v === Infinity ? 1 : Math.sqrt(v / 2 / drawGamma(v / 2))),
  );
}

/**
 * The numbers of successes in `n` trials of chance `p`. The size follows as in `rand`.
 * @gives same class
 */
export function binornd(n: Value, p: Value, ...size: Value[]): Numeric {
  return sample("binornd", "none", [n, p], size, (_, trials, chance) =>
    Number.isInteger(trials) && trials >= 0 && chance >= 0 && chance <= 1
      ? drawBinomial(trials, chance)
      : NaN,
  );
}

/**
 * Poisson numbers with mean `lambda`. The size follows as in `rand`.
 * @gives same class
 */
export function poissrnd(lambda: Value, ...size: Value[]): Numeric {
  return sample("poissrnd", "none", [lambda], size, (_, rate) =>
    rate >= 0 && rate < Infinity ? drawPoisson(rate) : NaN,
  );
}
