/** The scaling functions that `mapminmax` and `mapstd` replaced, and that textbooks still use. */
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn, warningState } from "../../language/warnings.ts";
import { toNumericMatrix } from "./data.ts";
import { mapRows, rowExtremes, rowMoments } from "./rows.ts";

/** `[pn, a, b] = f(p)` or `[pn, a, b, tn, c, d] = f(p, t)`: scaled data, each with its two statistics. */
export type Prescale = Multiple<[p: Value, t?: Value], [Matrix, Matrix, Matrix, Matrix?, Matrix?, Matrix?]>;

/** `p = f(pn, a, b)` or `[p, t] = f(pn, a, b, tn, c, d)`. */
export type Postscale = Multiple<
  [pn: Value, a: Value, b: Value, tn?: Value, c?: Value, d?: Value],
  [p: Matrix, t?: Matrix]
>;

/** How two statistics of each row define its scaling: (x − origin) / unit + shift. */
interface Method {
  readonly shift: number;
  statistics(X: Matrix): [Matrix, Matrix];
  unit(first: number, second: number): number;
}

const MIN_MAX: Method = { shift: -1, statistics: rowExtremes, unit: (min, max) => (max - min) / 2 };
const MEAN_STD: Method = { shift: 0, statistics: rowMoments, unit: (_, deviation) => deviation };

function scale(
  caller: string,
  method: Method,
  forward: boolean,
  args: readonly (Value | undefined)[],
): Matrix {
  const X = toNumericMatrix(args[0], `${caller}: the data`);
  const [first, second] = [args[1], args[2]].map(
    (value) => toNumericMatrix(value, `${caller}: each statistic`).data,
  );
  if (first.length !== second.length) {
    throw new MatlabError(`${caller}: the two statistics have ${first.length} and ${second.length} rows.`);
  }
  const units = first.map((origin, i) => method.unit(origin, second[i]));
  if (units.includes(0))
    warn(`${caller}: some rows are constant, and are left as they are.`, "radbas:constantRows");
  const origins = first.map((origin, i) => (units[i] === 0 ? method.shift : origin));
  const factor = units.map((unit) => (unit === 0 ? 1 : unit));
  const shift = Float64Array.of(method.shift);
  return forward
    ? mapRows(caller, X, { from: origins, operation: "over", factor, to: shift })
    : mapRows(caller, X, { from: shift, operation: "times", factor, to: origins });
}

/** @__NO_SIDE_EFFECTS__ */
function prescale(caller: string, method: Method): Prescale {
  function fit(data: Value, name: string): [Matrix, Matrix, Matrix] {
    const X = toNumericMatrix(data, `${caller}: ${name}`);
    const statistics = method.statistics(X);
    return [scale(caller, method, true, [X, ...statistics]), ...statistics];
  }
  return multiple(caller, (_, p, t): [Matrix, Matrix, Matrix, Matrix?, Matrix?, Matrix?] =>
    t === undefined ? fit(p, "p") : [...fit(p, "p"), ...fit(t, "t")],
  );
}

/** @__NO_SIDE_EFFECTS__ */
function postscale(caller: string, method: Method): Postscale {
  return multiple(caller, (_, ...args): [Matrix, Matrix?] => {
    const p = scale(caller, method, false, args);
    return args[3] === undefined ? [p] : [p, scale(caller, method, false, args.slice(3))];
  });
}

/**
 * Maps each row to the range −1 to 1: `[pn, minp, maxp, tn, mint, maxt] = premnmx(p, t)`; `t` is optional.
 * @gives double, same size; double
 */
export const premnmx: Prescale = prescale("premnmx", MIN_MAX);

/**
 * Maps other data as `premnmx` did.
 * @gives double
 */
export function tramnmx(p: Value, minp: Value, maxp: Value): Matrix {
  return scale("tramnmx", MIN_MAX, true, [p, minp, maxp]);
}

/**
 * Undoes `premnmx`: `p = postmnmx(pn, minp, maxp)`, or `[p, t] = postmnmx(pn, minp, maxp, tn, mint, maxt)`.
 * @gives double
 */
export const postmnmx: Postscale = postscale("postmnmx", MIN_MAX);

/**
 * Gives each row mean 0 and deviation 1: `[pn, meanp, stdp, tn, meant, stdt] = prestd(p, t)`; `t` is optional.
 * @gives same class
 */
export const prestd: Prescale = prescale("prestd", MEAN_STD);

/**
 * Maps other data as `prestd` did.
 * @gives same class
 */
export function trastd(p: Value, meanp: Value, stdp: Value): Matrix {
  return scale("trastd", MEAN_STD, true, [p, meanp, stdp]);
}

/**
 * Undoes `prestd`: `p = poststd(pn, meanp, stdp)`, or `[p, t] = poststd(pn, meanp, stdp, tn, meant, stdt)`.
 * @gives same class
 */
export const poststd: Postscale = postscale("poststd", MEAN_STD);

export const OBSOLETE_WARNING: string = "nnet:obsolete";

/**
 * `nntwarn off` hides the warning that `newff` and its kin give for their older form, and `nntwarn on` shows it again.
 * @command
 */
export function nntwarn(state: Value): void {
  const choice = toChoice(state, "nntwarn: the state", ["on", "off", "error"]);
  warningState().exceptions.set(OBSOLETE_WARNING, choice !== "off");
}
