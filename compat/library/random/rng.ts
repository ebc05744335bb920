import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { Stream } from "./stream.ts";
import { fromState, GENERATORS, seeded, setStream, stateOf, stream, streamOf } from "./stream.ts";

/** What `s = rng` gives, and `rng(s)` restores. */
export type RandomSettings = { Type: string; Seed: Matrix; State: Matrix };

/** A seed, or `'shuffle'` for one that differs from run to run. */
export function toSeed(value: Value | undefined, subject: string): number {
  if (isText(value) && toChoice(value, subject, ["shuffle"])) return Math.floor(Math.random() * 2 ** 32);
  const seed = toNumber(value, subject);
  if (seed >= 0 && seed < 2 ** 32) return Math.floor(seed);
  throw mismatch(subject, "a number from 0 to 2^32 − 1", seed);
}

/** A legacy stream has two states. They are saved one after the other, behind the length of the first. */
function settingsOf({ type, seed, uniform, normal }: Stream): RandomSettings {
  const state = stateOf(uniform);
  return {
    Type: type,
    Seed: Matrix.row([seed], "uint32"),
    State: type === "Legacy" ? Matrix.column([state.count, ...state.data, ...normal.save()]) : state,
  };
}

function restored({ Type, Seed, State }: Struct): Stream {
  const type = toChoice(Type, "rng: the settings' Type", [...Object.keys(GENERATORS), "Legacy"]);
  const seed = toSeed(Seed, "rng: the settings' Seed");
  const subject = "rng: the settings' State";
  if (type !== "Legacy") return streamOf(type, seed, fromState(State, subject));
  const { data } = toMatrix(State, subject);
  const [uniform, normal] = [data.subarray(1, 1 + data[0]), data.subarray(1 + data[0])];
  return { type, seed, uniform: fromState(uniform, subject), normal: fromState(normal, subject) };
}

function requested(seed: Value, generator: Value | undefined): Stream {
  if (isStruct(seed)) {
    if (generator === undefined) return restored(seed);
    throw new MatlabError("rng: saved settings take no second argument.");
  }
  const types = Object.keys(GENERATORS);
  if (isText(seed)) {
    const word = toChoice(seed, "rng: a seed given as text", ["default", "shuffle", ...types]);
    if (word !== "shuffle") return requested(0, word === "default" ? "twister" : word);
  }
  const kept = stream().type === "Legacy" ? "twister" : stream().type;
  const type = toChoice(generator ?? kept, "rng: the generator", types);
  const number = toSeed(seed, "rng: the seed");
  return streamOf(type, number, seeded(type, number));
}

/**
 * Seeds the random stream: `rng(seed)`, `rng(seed, generator)`, `rng('default')` or `rng('shuffle')`. The generators
 * `'twister'`, `'v4'`, `'v5uniform'` and `'v5normal'` are MATLAB's. `s = rng` gives the settings as they were before
 * the call, and `rng(s)` restores them.
 * @command
 */
export function rng(seed?: Value, generator?: Value): RandomSettings {
  return settingsOf(seed === undefined ? stream() : setStream(requested(seed, generator)));
}
