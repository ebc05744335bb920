import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { fromState, restart, stateOf, stream } from "./stream.ts";

/** What `s = rng` gives, and `rng(s)` restores. */
export type RandomSettings = { Type: string; Seed: Matrix; State: Matrix };

export function toSeed(value: Value | undefined, subject: string): number {
  const seed = toNumber(value, subject);
  if (seed >= 0 && seed < 2 ** 32) return Math.floor(seed);
  throw mismatch(subject, "a number from 0 to 2^32 − 1", seed);
}

function reseed(seed: Value, generator: Value | undefined): void {
  if (generator !== undefined) toChoice(generator, "rng: the generator", ["twister"]);
  if (isStruct(seed)) {
    if (generator !== undefined) throw new MatlabError("rng: saved settings take no second argument.");
    toChoice(seed.Type, "rng: the settings' Type", ["twister"]);
    restart(toSeed(seed.Seed, "rng: the settings' Seed"), fromState(seed.State, "rng: the settings' State"));
  } else if (!isText(seed)) {
    restart(toSeed(seed, "rng: the seed"));
  } else {
    const word = toChoice(seed, "rng: a seed given as text", ["default", "shuffle", "twister"]);
    restart(word === "shuffle" ? Math.floor(Math.random() * 2 ** 32) : 0);
  }
}

/**
 * Seeds the random stream: `rng(seed)`, `rng(seed, 'twister')`, `rng('default')` or `rng('shuffle')`.
 * `s = rng` gives the settings as they were before the call, and `rng(s)` restores them.
 * @command
 */
export function rng(seed?: Value, generator?: Value): RandomSettings {
  const before = stream();
  if (seed !== undefined) reseed(seed, generator);
  return { Type: "twister", Seed: Matrix.row([before.seed], "uint32"), State: stateOf(before.uniform) };
}
