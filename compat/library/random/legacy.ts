/** `rand('state', s)` and its like, which give `rand` and `randn` a generator each until `rng` is called. */

import type { RandomSource } from "../../../src/random/source.ts";
import { Twister } from "../../../src/random/twister.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { fromState, seeded, setStream, stateOf, stream } from "./stream.ts";

/** Whether the arguments of `rand` or `randn` name one of the retired generators. */
export function isLegacyCall(args: readonly Value[]): boolean {
  return isText(args[0]) && /^(state|seed|twister)$/i.test(toText(args[0], "The generator"));
}

function generatorOf(caller: string, name: string, seed: number): RandomSource {
  if (name === "seed") return seeded("v4", seed);
  if (name === "state") return seeded(caller === "rand" ? "v5uniform" : "v5normal", seed);
  // Unlike `rng`, this form takes the seed 0 as it stands. 2³² is 0 to the generator.
  return new Twister(seed || 2 ** 32);
}

function toGenerator(caller: string, name: string, value: Value): RandomSource {
  const subject = `${caller}: the seed`;
  const { count, data } = toMatrix(value, subject);
  if (count !== 1) return fromState(value, subject);
  // Scripts seed with `sum(100*clock)`, so a fraction is no error.
  if (Number.isFinite(data[0])) return generatorOf(caller, name, data[0] >>> 0);
  throw mismatch(subject, "finite", value);
}

/** Seeds the generator of `caller` alone, if a seed or state is given. The result is its state before that. */
export function legacyCall(caller: "rand" | "randn", args: readonly Value[]): Matrix {
  const names = caller === "rand" ? ["state", "seed", "twister"] : ["state", "seed"];
  const name = toChoice(args[0], `${caller}: the generator`, names);
  if (args.length > 2) throw new MatlabError(`${caller}: '${name}' takes one seed or state after it.`);
  const kind = caller === "rand" ? "uniform" : "normal";
  const [current, unused] = [stream()[kind], generatorOf(caller, name, name === "twister" ? 5489 : 0)];
  const before = stateOf(current.constructor === unused.constructor ? current : unused);
  if (args.length === 1) return before;
  const generator = toGenerator(caller, name, args[1]);
  if (stream().type !== "Legacy")
    setStream({ type: "Legacy", seed: 0, uniform: new Twister(), normal: seeded("v5normal", 0) });
  stream()[kind] = generator;
  return before;
}
