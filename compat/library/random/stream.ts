/** Streams of random numbers, and the global one, which starts where MATLAB's does. */

import { Congruential, ShiftAndCongruential, SubtractWithBorrow } from "../../../src/random/retired.ts";
import type { RandomSource } from "../../../src/random/source.ts";
import { Twister } from "../../../src/random/twister.ts";
import { ownedState } from "../../language/environment.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warnOnce } from "../../language/warnings.ts";

/** One generator serves both kinds of number, until a legacy call such as `randn('state', s)` parts them. */
export interface Stream {
  /** The generator's name in `rng`, or `'Legacy'`. */
  readonly type: string;
  seed: number;
  uniform: RandomSource;
  normal: RandomSource;
}

/** Each generator's name in `rng`, and its name in `RandStream`. */
export const GENERATORS: Readonly<Record<string, string>> = {
  twister: "mt19937ar",
  v4: "mcg16807",
  v5uniform: "swb2712",
  v5normal: "shr3cong",
  simdTwister: "dsfmt19937",
  combRecursive: "mrg32k3a",
  multFibonacci: "mlfg6331_64",
  philox: "philox4x32_10",
  threefry: "threefry4x64_20",
};

const global: () => { stream: Stream } = ownedState(() => ({
  stream: streamOf("twister", 0, new Twister()),
}));

/** The generator that `rng` knows as `type`. The twister stands in for those that are not implemented. */
export function seeded(type: string, seed: number): RandomSource {
  if (type === "v4") return new Congruential(seed);
  if (type === "v5uniform") return new SubtractWithBorrow(seed);
  if (type === "v5normal") return new ShiftAndCongruential(seed);
  if (type !== "twister") warnOfOtherNumbers(`The generator ${GENERATORS[type]}`, "The default, mt19937ar,");
  return new Twister(seed);
}

export function streamOf(type: string, seed: number, source: RandomSource): Stream {
  return { type, seed, uniform: source, normal: source };
}

export function stream(): Stream {
  return global().stream;
}

/** Makes `next` the global stream, and gives the one that it replaces. */
export function setStream(next: Stream): Stream {
  const before = stream();
  global().stream = next;
  return before;
}

/** The global stream's source of normal numbers. */
export function normalSource(): RandomSource {
  const { type, normal } = stream();
  if (type === "v5uniform") warnOfOtherNumbers("randn on the generator swb2712", "rng(s)");
  return normal;
}

/** The generator that a state was saved from. Each kind has a state of its own length. */
export function fromState(state: Value | undefined, subject: string): RandomSource {
  const { data, count } = toMatrix(state, subject);
  const isWords = data.every((x) => x === x >>> 0);
  if (isWords && count === 1) return new Congruential(data[0]);
  if (isWords && count === 2) return new ShiftAndCongruential(data[1], data[0]);
  const source = SubtractWithBorrow.restore(data) ?? Twister.restore(data);
  if (source) return source;
  throw mismatch(subject, "a saved state of a generator", state);
}

/** A generator's state as MATLAB holds it: a column, which is uint32 for the twister. */
export function stateOf(source: RandomSource): Matrix {
  return Matrix.column(source.save(), source instanceof Twister ? "uint32" : "double");
}

/** Says that a form draws other numbers than MATLAB's. */
export function warnOfOtherNumbers(form: string, alternative: string): void {
  warnOnce(
    `${form} is repeatable here, but does not give MATLAB's numbers. ${alternative} gives the same in both.`,
    "radbas:random:otherNumbers",
  );
}
