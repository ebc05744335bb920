/** The option structs that the solvers share. */

import { parseOptions, toChoice } from "../../../language/options.ts";
import { func2str, str2func } from "../../../language/scripts/handles.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { countOf, isFunctionHandle, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../../language/values/value.ts";

type OdeSetting = "AbsTol" | "Events" | "InitialStep" | "MaxStep" | "Refine" | "RelTol";

export const DDE_SETTINGS: readonly OdeSetting[] = ["AbsTol", "Events", "InitialStep", "MaxStep", "RelTol"];

export const ODE_SETTINGS: readonly OdeSetting[] = [
  "AbsTol",
  "Events",
  "InitialStep",
  "MaxStep",
  "Refine",
  "RelTol",
];

const COMMON_SETTINGS: readonly string[] = ["Display", "MaxFunEvals", "MaxIter", "TolFun", "TolX"];

/** `UseParallel` changes no result, so it is taken and has no effect. */
export function statisticsSettings(): string[] {
  return [...COMMON_SETTINGS, "UseParallel"];
}

/** The optimisers' settings, each with the other names that it has had. */
const OPTIMISER_SETTINGS: Readonly<Record<string, readonly string[]>> = {
  Display: [],
  MaxFunEvals: ["MaxFunctionEvaluations"],
  MaxIter: ["MaxIterations", "MaxGenerations", "Generations"],
  TolFun: ["FunctionTolerance", "OptimalityTolerance"],
  TolX: ["StepTolerance"],
  TolCon: ["ConstraintTolerance"],
  GradObj: ["SpecifyObjectiveGradient"],
  GradConstr: ["SpecifyConstraintGradient"],
  FinDiffType: ["FiniteDifferenceType"],
  DiffMinChange: [],
  OutputFcn: ["OutputFcns"],
  PlotFcn: ["PlotFcns"],
  PopulationSize: ["SwarmSize"],
  PopulationType: [],
  InitialPopulation: ["InitialPopulationMatrix", "InitialSwarm", "InitialSwarmMatrix", "InitialPoints"],
  PopInitRange: ["InitialPopulationRange"],
  InitialSwarmSpan: [],
  StallGenLimit: ["MaxStallGenerations", "MaxStallIterations", "StallIterLimit"],
  TimeLimit: ["MaxTime"],
  StallTimeLimit: ["MaxStallTime"],
  FitnessLimit: ["ObjectiveLimit"],
  Vectorized: ["UseVectorized"],
  HybridFcn: [],
  EliteCount: [],
  CrossoverFraction: [],
  CreationFcn: [],
  FitnessScalingFcn: [],
  SelectionFcn: [],
  CrossoverFcn: [],
  MutationFcn: [],
  InertiaRange: [],
  SelfAdjustmentWeight: ["SelfAdjustment"],
  SocialAdjustmentWeight: ["SocialAdjustment"],
  MinNeighborsFraction: ["MinFractionNeighbors"],
  // These choose among MATLAB's methods or tune them, which changes the path to the optimum but not the problem.
  Algorithm: [
    "LargeScale",
    "HessUpdate",
    "HessianApproximation",
    "ScaleProblem",
    "UseParallel",
    "PlotInterval",
    "MigrationFraction",
    "MigrationInterval",
    "MigrationDirection",
  ],
};

function optimiserNames(): string[] {
  return Object.entries(OPTIMISER_SETTINGS).flat(2);
}

/** An optimiser's options under the first of their names. */
export function readOptimiserSettings(name: string, options: Value): Partial<Record<string, Value>> {
  const entries = Object.entries(OPTIMISER_SETTINGS);
  const firstName = (given: string): string =>
    entries.find(([, others]) => others.includes(given))?.[0] ?? given;
  return Object.fromEntries(
    Object.entries(readSettings(name, options, optimiserNames())).map(([given, value]) => [
      firstName(given),
      value,
    ]),
  );
}

/** A function, a cell array of them or `[]`. Each may be given by its name. */
export function toFunctions(value: Value, subject: string): FunctionHandle[] {
  const items = value instanceof Cell ? value.items : countOf(value) === 0 ? [] : [value];
  return items.map((item) => (isText(item) ? str2func(item) : toFunction(item, subject)));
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

/** Merges structs and then name-value pairs. The fields in `listed` are there even if they are not set. */
function settingsStruct(
  name: string,
  args: readonly Value[],
  names: readonly string[],
  listed: readonly string[] = names,
): Struct {
  const start = args.findIndex(isText);
  const [structs, pairs] = start < 0 ? [args, []] : [args.slice(0, start), args.slice(start)];
  const settings: Struct = Object.fromEntries(listed.map((field) => [field, new Matrix(0, 0)]));
  for (const source of [...structs.map((options) => pairsOf(name, options)), pairs]) {
    for (const [field, value = []] of Object.entries(parseOptions(name, source, names)))
      settings[field] = copy(value);
  }
  return settings;
}

/** The arguments without the solver's name or handle that may come first, for its defaults. */
function afterSolver(caller: string, args: readonly Value[]): readonly Value[] {
  const [first] = args;
  if (!(isFunctionHandle(first) || (isText(first) && args.length % 2 === 1))) return args;
  const solver = isFunctionHandle(first) ? func2str(first) : first;
  toChoice(solver, `${caller}: the solver`, [
    "fminunc",
    "fmincon",
    "lsqnonlin",
    "lsqcurvefit",
    "ga",
    "particleswarm",
    "fminsearch",
    "fminbnd",
    "fzero",
  ]);
  return args.slice(1);
}

/**
 * Options for the optimisers and `fzero`, such as `Display`, `MaxFunEvals`, `MaxIter`, `TolFun`, `TolX` and `OutputFcn`.
 * @lookup
 */
export function optimset(...args: Value[]): Struct {
  return settingsStruct("optimset", afterSolver("optimset", args), optimiserNames(), COMMON_SETTINGS);
}

/**
 * `optimoptions(solver, name, value, ...)`: options for an optimiser such as `fmincon` or `ga`, by their present or
 * their older names. The result is a struct of those that are set, and earlier options may stand in place of the solver.
 * @lookup
 */
export function optimoptions(...args: Value[]): Struct {
  return settingsStruct("optimoptions", afterSolver("optimoptions", args), optimiserNames(), []);
}

/**
 * The older form of `optimoptions('ga', ...)`.
 * @lookup
 */
export function gaoptimset(...args: Value[]): Struct {
  return settingsStruct("gaoptimset", afterSolver("gaoptimset", args), optimiserNames(), []);
}

/** Options for `kmeans` and `lasso`, such as `Display` and `MaxIter`. */
export function statset(...args: Value[]): Struct {
  return settingsStruct("statset", args, statisticsSettings());
}

/**
 * Options for `ode45` and its kin: `AbsTol`, `Events`, `InitialStep`, `MaxStep`, `Refine` and `RelTol`.
 * @lookup
 */
export function odeset(...args: Value[]): Struct {
  return settingsStruct("odeset", args, ODE_SETTINGS);
}

/**
 * Options for `dde23`: `AbsTol`, `Events`, `InitialStep`, `MaxStep` and `RelTol`.
 * @lookup
 */
export function ddeset(...args: Value[]): Struct {
  return settingsStruct("ddeset", args, DDE_SETTINGS);
}
