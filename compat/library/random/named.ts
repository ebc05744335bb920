import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import {
  betarnd,
  binornd,
  chi2rnd,
  exprnd,
  gamrnd,
  lognrnd,
  normrnd,
  poissrnd,
  trnd,
  unidrnd,
  unifrnd,
  wblrnd,
} from "./distributions.ts";

type Draw = (first: Value, second: Value, ...size: Value[]) => Numeric;

/** Each distribution's number of parameters, its function and its names. */
const DISTRIBUTIONS: readonly [parameters: number, draw: Draw, ...names: string[]][] = [
  [2, normrnd, "normal", "norm"],
  [2, unifrnd, "uniform", "unif"],
  [2, lognrnd, "lognormal", "logn"],
  [1, exprnd, "exponential", "exp"],
  [1, unidrnd, "discrete uniform", "unid"],
  [2, wblrnd, "weibull", "wbl"],
  [2, gamrnd, "gamma", "gam"],
  [2, betarnd, "beta"],
  [1, chi2rnd, "chisquare", "chi2"],
  [1, trnd, "t"],
  [2, binornd, "binomial", "bino"],
  [1, poissrnd, "poisson", "poiss"],
];

/**
 * Draws from a distribution by its name, for each of those that have a function of their own:
 * `random('Normal', mu, sigma, m, n)` is `normrnd(mu, sigma, m, n)`.
 */
export function random(name: Value, ...args: Value[]): Numeric {
  const choice = toChoice(
    name,
    "random: the distribution",
    DISTRIBUTIONS.flatMap(([, , ...names]) => names),
  );
  const [[parameters, draw]] = DISTRIBUTIONS.filter(([, , ...names]) => names.includes(choice));
  if (args.length < parameters) throw new MatlabError(`random: '${choice}' needs ${parameters} parameters.`);
  return draw(...(args as Parameters<Draw>));
}
