/** What the solvers share: the function that they are given, and the structs of `optimset` and `odeset`. */

import { call } from "../../../language/call.ts";
import { parseOptions } from "../../../language/options.ts";
import { mismatch, toNumber } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";

type OptimiserSetting = "Display" | "MaxFunEvals" | "MaxIter" | "TolFun" | "TolX";
type OdeSetting = "AbsTol" | "InitialStep" | "MaxStep" | "Refine" | "RelTol";

export const OPTIMISER_SETTINGS: readonly OptimiserSetting[] = [
  "Display",
  "MaxFunEvals",
  "MaxIter",
  "TolFun",
  "TolX",
];
/** `UseParallel` changes no result, so it is taken and has no effect. */
export const STATISTICS_SETTINGS: readonly (OptimiserSetting | "UseParallel")[] = [
  "Display",
  "MaxFunEvals",
  "MaxIter",
  "TolFun",
  "TolX",
  "UseParallel",
];
export const ODE_SETTINGS: readonly OdeSetting[] = ["AbsTol", "InitialStep", "MaxStep", "Refine", "RelTol"];

/** A function that must give one number, called with `parameters` after its argument. */
export function toObjective(name: string, f: Value, parameters: readonly Value[]): (x: Value) => number {
  const handle = toFunction(f, `${name}: the function`);
  const subject = `${name}: the function's value`;
  return (x) => toNumber(call(handle, x, ...parameters), subject);
}

/** The fields of an options struct that are not empty, as name-value pairs. `[]` has none. */
function pairsOf(name: string, options: Value): Value[] {
  if (isStruct(options))
    return Object.entries(options)
      .filter(([, value]) => countOf(value) > 0)
      .flat();
  if (countOf(options) === 0) return [];
  throw mismatch(`${name}: the options`, "a struct or []", options);
}

export function readSettings<const Name extends string>(
  name: string,
  options: Value,
  names: readonly Name[],
): Partial<Record<Name, Value>> {
  return parseOptions(name, pairsOf(name, options), names);
}

function settingsStruct(name: string, args: readonly Value[], names: readonly string[]): Struct {
  const start = args.findIndex((arg) => !isStruct(arg));
  const [structs, pairs] = start < 0 ? [args, []] : [args.slice(0, start), args.slice(start)];
  const given = parseOptions(
    name,
    [...structs.flatMap((options) => pairsOf(name, options)), ...pairs],
    names,
  );
  return Object.fromEntries(names.map((field) => [field, copy(given[field] ?? new Matrix(0, 0))]));
}

/** Options for `fminsearch`, `fminbnd` and `fzero`: `Display`, `MaxFunEvals`, `MaxIter`, `TolFun` and `TolX`. */
export function optimset(...args: Value[]): Struct {
  return settingsStruct("optimset", args, OPTIMISER_SETTINGS);
}

/** Options for `kmeans` and `lasso`, such as `Display` and `MaxIter`. */
export function statset(...args: Value[]): Struct {
  return settingsStruct("statset", args, STATISTICS_SETTINGS);
}

/** Options for `ode45`: `AbsTol`, `InitialStep`, `MaxStep`, `Refine` and `RelTol`. */
export function odeset(...args: Value[]): Struct {
  return settingsStruct("odeset", args, ODE_SETTINGS);
}
