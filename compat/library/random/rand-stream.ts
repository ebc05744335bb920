import { MatlabError } from "../../language/errors.ts";
import { field } from "../../language/indexing/contents.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toSeed } from "./rng.ts";
import type { Stream } from "./stream.ts";
import { fromState, GENERATORS, seeded, setStream, stateOf, stream, streamOf } from "./stream.ts";

/** A stream of random numbers as a script holds it. It is a handle, so it goes on from where it was left. */
export class RandomStream extends Instance {
  readonly stream: Stream;

  constructor(stream: Stream) {
    super();
    this.stream = stream;
  }

  override get className(): string {
    return "RandStream";
  }

  override fieldNames(): readonly string[] {
    return ["Type", "Seed", "State"];
  }

  override getField(name: string): Value {
    const { type, seed, uniform } = this.stream;
    const Seed = Matrix.row([seed], "uint32");
    return field({ Type: GENERATORS[type] ?? "legacy", Seed, State: stateOf(uniform) }, name);
  }

  override setField(name: string, value: Value): void {
    if (name !== "State") throw new MatlabError(`RandStream: the property ${name} cannot be set.`);
    this.stream.uniform = this.stream.normal = fromState(value, "RandStream: State");
  }

  override copy(): this {
    return this;
  }

  override toString(): string {
    return `  ${this.getField("Type")} random stream with seed ${this.stream.seed}`;
  }
}

function toStream(value: Value | undefined, caller: string): Stream {
  if (value instanceof RandomStream) return value.stream;
  throw mismatch(`${caller}: the argument`, "a RandStream", value);
}

/** Runs `draw` with `source` in place of the global stream, for the forms that take a stream as first argument. */
export function drawingFrom<Result>(source: RandomStream, draw: () => Result): Result {
  const before = setStream(source.stream);
  try {
    return draw();
  } finally {
    setStream(before);
  }
}

/**
 * `s = RandStream('mt19937ar', 'Seed', n)` makes a stream. `rand`, `randn`, `randi`, `randperm`, `randsample` and
 * `datasample` take one as first argument, and after `RandStream.setGlobalStream(s)` everything draws from it; in
 * TypeScript, `RandStream("setGlobalStream", s)`. `'getGlobalStream'` gives the stream in use.
 * @command
 * @methods
 */
export function RandStream(kind: Value, ...args: Value[]): RandomStream {
  const methods = ["create", "getGlobalStream", "getDefaultStream", "setGlobalStream", "setDefaultStream"];
  const generators = Object.entries(GENERATORS);
  const choice = toChoice(kind, "RandStream: the generator or method", [...generators.flat(), ...methods]);
  if (choice === "create") return RandStream(args[0], ...args.slice(1));
  if (choice.startsWith("get")) return new RandomStream(stream());
  if (choice.startsWith("set")) return new RandomStream(setStream(toStream(args[0], `RandStream.${choice}`)));
  const [[type]] = generators.filter((names) => names.includes(choice));
  const seed = toSeed(parseOptions("RandStream", args, ["Seed"]).Seed ?? 0, "RandStream: Seed");
  return new RandomStream(streamOf(type, seed, seeded(type, seed)));
}

/** Starts a `RandStream` again from its seed, or from a new one. */
export function reset(s: Value, seed?: Value): void {
  const target = toStream(s, "reset");
  if (target.type === "Legacy") throw new MatlabError("reset: a legacy stream cannot be reset. Use rng.");
  if (seed !== undefined) target.seed = toSeed(seed, "reset: the seed");
  target.uniform = target.normal = seeded(target.type, target.seed);
}
