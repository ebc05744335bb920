import { Twister } from "../../../src/random/twister.ts";
import { MatlabError } from "../../language/errors.ts";
import { field } from "../../language/indexing/contents.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toSeed } from "./rng.ts";
import { restart, stream } from "./stream.ts";

/** A generator that can be made the global stream. It is a handle, so it goes on from where it was left. */
export class RandomStream extends Instance {
  readonly seed: number;
  readonly twister: Twister;

  constructor(seed: number, twister: Twister) {
    super();
    this.seed = seed;
    this.twister = twister;
  }

  override get className(): string {
    return "RandStream";
  }

  override fieldNames(): readonly string[] {
    return ["Type", "Seed"];
  }

  override getField(name: string): Value {
    return field({ Type: "mt19937ar", Seed: Matrix.row([this.seed], "uint32") }, name);
  }

  override setField(name: string): void {
    throw new MatlabError(`RandStream: the property ${name} cannot be set. Use rng to restore a state.`);
  }

  override copy(): this {
    return this;
  }

  override toString(): string {
    return `  mt19937ar random stream with seed ${this.seed}`;
  }
}

/**
 * `s = RandStream('mt19937ar', 'Seed', n)` makes a stream, and `RandStream.setGlobalStream(s)` has `rand` and its kin
 * draw from it; in TypeScript, `RandStream("setGlobalStream", s)`. `'getGlobalStream'` gives the stream in use.
 * @command
 */
export function RandStream(kind: Value, ...args: Value[]): RandomStream {
  const kinds = [
    "mt19937ar",
    "twister",
    "create",
    "getGlobalStream",
    "setGlobalStream",
    "setDefaultStream",
  ] as const;
  const choice = toChoice(kind, "RandStream: the generator or method", kinds);
  if (choice === "create") return RandStream(args[0], ...args.slice(1));
  if (choice === "mt19937ar" || choice === "twister") {
    const seed = toSeed(parseOptions("RandStream", args, ["Seed"]).Seed ?? 0, "RandStream: Seed");
    return new RandomStream(seed, new Twister(seed));
  }
  const before = new RandomStream(stream().seed, stream().uniform);
  if (choice === "getGlobalStream") return before;
  const [next] = args;
  if (!(next instanceof RandomStream))
    throw mismatch(`RandStream.${choice}: the argument`, "a RandStream", next);
  restart(next.seed, next.twister);
  return before;
}
