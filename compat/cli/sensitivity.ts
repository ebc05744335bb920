/**
 * Tells a difference that rounding alone can cause from one that it cannot. Where a result rests on a tie or on an
 * ill-conditioned design, MATLAB's own answer depends on its machine. Such a result moves when the script is run
 * again with the samples of its designs changed in their last bits.
 */
import { Twister } from "../../src/random/twister.ts";
import { countOf } from "../language/values/inspect.ts";
import { Matrix } from "../language/values/matrix.ts";
import type { Struct } from "../language/values/struct.ts";
import type { FunctionHandle, Value } from "../language/values/value.ts";
import { max, range } from "../library/numeric/reductions/extremes.ts";
import type { Place } from "../port/index.ts";
import type { Interceptor } from "../port/run.ts";
import { quote } from "../port/syntax/source.ts";
import { compareField, type Difference } from "./compare.ts";

/** The functions that design a network, and the solvers behind a hand-written one, with the argument to nudge. */
const DESIGNS: Readonly<Record<string, number>> = {
  newgrnn: 0,
  newpnn: 0,
  newrb: 0,
  newrbe: 0,
  newrbf: 0,
  newkelm: 0,
  train: 1,
  mldivide: 0,
  mrdivide: 1,
  inv: 0,
  pinv: 0,
};

/** The largest relative change of a number. */
const NUDGE: number = 8 * Number.EPSILON;
/** A PNN takes scores that differ by rounding for a tie, so a nudge must be larger to part them. */
const PNN_NUDGE: number = 2 ** 12 * Number.EPSILON;
/** However wide a spread, the samples keep this much of their precision. */
const MOST_NUDGE: number = 1e-8;
/** A nudge may leave a tie on the side where it was, so several are tried. */
const TRIES: number = 6;
/** A nudge explains a difference if it moves the value at least this fraction as far. */
const COMPARABLE: number = 0.1;
/** After this long, no further run is started that only refines the answer. */
const PATIENCE_MILLISECONDS: number = 30_000;

/** Runs the script again and gives its workspace, or `undefined` if it fails. */
export type Rerun = (intercept?: Interceptor) => Struct | undefined;

/** A run with nudged designs. */
interface Trial {
  readonly seed: number;
  readonly workspace: Struct | undefined;
  /** The lines of the designs that it reached. */
  readonly lines: readonly string[];
}

/** Where the spread is among the arguments of the designs that solve for their weights. */
const SPREADS: Readonly<Record<string, number>> = { newrb: 3, newrbe: 2 };

/** The relative change of a design's samples that reaches the last bits of its responses. */
function nudgeFor(name: string, args: readonly Value[]): number {
  if (name === "newpnn") return PNN_NUDGE;
  const [samples, spread = 1] = [args[0], args[SPREADS[name]]];
  if (!Object.hasOwn(SPREADS, name) || !(samples instanceof Matrix) || countOf(spread) !== 1) return NUDGE;
  // Under a wide spread a response is nearly 1 − (distance / spread)², and the samples' last bits are lost in it.
  const dilution = (Number(spread) / Number(max(range(samples, 2), [], "all"))) ** 2;
  return dilution > 1 ? Math.min(NUDGE * dilution, MOST_NUDGE) : NUDGE;
}

/** Nudges every design, or only those on one line. Each line has its own random stream, so it is nudged alike in both cases. */
function runNudged(rerun: Rerun, seed: number, only?: string): Trial {
  const streams = new Map<string, Twister>();
  const nudge = (argument: Value, size: number, place: Place | undefined): Value => {
    if (!place || !(argument instanceof Matrix) || argument.class !== "double") return argument;
    const line = quote(place);
    const stream = streams.get(line) ?? new Twister(seed);
    streams.set(line, stream);
    if (only !== undefined && line !== only) return argument;
    return Matrix.of(
      argument.size,
      argument.data.map((x) => x * (1 + size * (2 * stream.uniform() - 1))),
    );
  };
  const workspace = rerun((name, f, caller) => {
    if (!Object.hasOwn(DESIGNS, name)) return f;
    const nudged = (args: Value[]): Value[] =>
      args.map((arg, i) => (i === DESIGNS[name] ? nudge(arg, nudgeFor(name, args), caller()) : arg));
    const design: FunctionHandle = (...args) => f(...nudged(args));
    const { outputs } = f;
    if (outputs) design.outputs = (count, ...args) => outputs(count, ...nudged(args));
    return design;
  });
  return { seed, workspace, lines: [...streams.keys()] };
}

/** Whether each part that differs from the expected value moved about as far, or lies in something that changed its size. */
function covers(moves: readonly Difference[], found: readonly Difference[]): boolean {
  const distances = new Map(moves.map(({ part, distance }) => [part, distance]));
  const isReshaped = (part: string): boolean =>
    [...part.matchAll(/[.({]/g)].some(({ index }) => distances.get(part.slice(0, index)) === Infinity);
  return found.every(
    ({ part, distance }) => (distances.get(part) ?? 0) >= COMPARABLE * distance || isReshaped(part),
  );
}

/** For each variable of `actual` that differs from `expected`, says whether rounding alone moves it as much, and where. */
export function explainDifferences(
  actual: Struct,
  expected: Struct,
  tolerance: number,
  rerun: Rerun,
): string[] {
  const found = new Map(
    Object.keys(expected)
      .filter((name) => Object.hasOwn(actual, name))
      .map((name) => [name, compareField(name, actual, expected, tolerance)] as const)
      .filter(([, parts]) => parts.length > 0),
  );
  if (found.size === 0) return [];
  const movesAsFar = (name: string, workspace: Struct | undefined): boolean =>
    workspace !== undefined && covers(compareField(name, workspace, actual, 0), found.get(name) ?? []);
  const deadline = performance.now() + PATIENCE_MILLISECONDS;

  const trials = [runNudged(rerun, 1)];
  if (trials[0].lines.length === 0) return [];
  const witnessOf = (name: string): Trial | undefined =>
    trials.find(({ workspace }) => movesAsFar(name, workspace));
  while (trials.length < TRIES && ![...found.keys()].every(witnessOf) && performance.now() < deadline) {
    trials.push(runNudged(rerun, trials.length + 1));
  }
  if (trials.every(({ workspace }) => workspace === undefined)) {
    return [
      "The script fails when its designs are nudged in their last bits, so rounding may decide its results.",
    ];
  }

  // A time, or a number drawn after rng('shuffle'), moves without any nudge.
  const repeated = rerun();
  const isUnsteady = (name: string): boolean =>
    repeated !== undefined && compareField(name, repeated, actual, tolerance).length > 0;
  const alone = new Map<string, Struct | undefined>();
  const culpritsOf = (name: string, { seed, lines }: Trial): readonly string[] => {
    const culprits = lines.filter((line) => {
      const key = `${seed} ${line}`;
      if (!alone.has(key)) {
        if (lines.length === 1 || performance.now() > deadline) return true;
        alone.set(key, runNudged(rerun, seed, line).workspace);
      }
      return movesAsFar(name, alone.get(key));
    });
    return culprits.length > 0 ? culprits : lines;
  };
  const verdictOn = (name: string): string => {
    if (isUnsteady(name)) return "it changes from run to run, even without a nudge";
    const witness = witnessOf(name);
    if (!witness) return "rounding does not move it as much, so look for another cause";
    return ["rounding alone moves it as much", ...culpritsOf(name, witness)].join("\n    at ");
  };
  return [
    "Run again, with the designs nudged in their last bits:",
    ...[...found.keys()].map((name) => `  ${name}: ${verdictOn(name)}`),
  ];
}
