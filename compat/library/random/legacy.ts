import { Twister } from "../../../src/random/twister.ts";
import { MatlabError } from "../../language/errors.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { fromState, stateOf, stream, warnOfOtherNumbers } from "./stream.ts";

/** Scripts give `rand` and `randn` the same seed, and expect numbers that are independent all the same. */
const NORMAL_MASK: number = 0x9e3779b9;

/** Whether the arguments of `rand` or `randn` name one of the retired generators. */
export function isLegacyCall(args: readonly Value[]): boolean {
  return isText(args[0]) && /^(state|seed|twister)$/i.test(toText(args[0], "The generator"));
}

function toGenerator(value: Value, subject: string, mask: number): Twister {
  const { count, data } = toMatrix(value, subject);
  if (count !== 1) return fromState(value, subject);
  // Scripts seed with `sum(100*clock)`, so a fraction is no error.
  if (Number.isFinite(data[0])) return new Twister(data[0] ^ mask);
  throw mismatch(subject, "finite", value);
}

/** `rand('state', s)` and its like: seeds the generator of `caller` alone, and gives its earlier state. */
export function legacyCall(caller: "rand" | "randn", args: readonly Value[]): Matrix {
  const name = toText(args[0], `${caller}: the generator`).toLowerCase();
  if (args.length > 2) throw new MatlabError(`${caller}: '${name}' takes one seed or state after it.`);
  const kind = caller === "rand" ? "uniform" : "normal";
  const previous = stateOf(stream()[kind]);
  if (args.length === 2) {
    stream()[kind] = toGenerator(args[1], `${caller}: the seed`, kind === "normal" ? NORMAL_MASK : 0);
    if (name !== "twister" || kind === "normal") warnOfOtherNumbers(`${caller}('${name}', s)`, "rng(s)");
  }
  return previous;
}
