/** The arguments of `load` and `save`: a file, flags, and the names or patterns of variables. */
import { MatlabError } from "../language/errors.ts";
import { toText } from "../language/values/convert.ts";
import type { Value } from "../language/values/value.ts";
import { fitsWildcard } from "../language/wildcards.ts";
import { attempt } from "./access.ts";

export interface Selection {
  readonly file: Value;
  /** In lower case, with their dashes. */
  readonly flags: ReadonlySet<string>;
  /** The name that follows `-struct`. */
  readonly struct: string | undefined;
  /** A test for each name or pattern, under its text. There is none if every variable is meant. */
  readonly patterns: ReadonlyMap<string, (name: string) => boolean>;
}

function regularExpression(caller: string, source: string): (name: string) => boolean {
  const expression = attempt(`${caller}: '${source}' is not a valid pattern`, () => new RegExp(source));
  return (name) => expression.test(name);
}

export function parseSelection(caller: string, args: readonly Value[], known: readonly string[]): Selection {
  const flags = new Set<string>();
  const patterns = new Map<string, (name: string) => boolean>();
  let file: Value | undefined;
  let struct: string | undefined;
  for (const argument of args) {
    if (argument instanceof Uint8Array && file === undefined) {
      file = argument;
      continue;
    }
    const text = toText(argument, `${caller}: each name and flag`);
    if (text.startsWith("-")) {
      const flag = known.find(
        (name) =>
          name === text.toLowerCase() ||
          (text.length > 2 && !text.startsWith("-v") && name.startsWith(text.toLowerCase())),
      );
      if (!flag)
        throw new MatlabError(
          `${caller}: the flag '${text}' is not supported. The flags are ${known.join(", ")}.`,
        );
      flags.add(flag);
    } else if (flags.has("-struct") && struct === undefined) struct = text;
    else if (file === undefined) file = text;
    else
      patterns.set(
        text,
        flags.has("-regexp") ? regularExpression(caller, text) : (name) => fitsWildcard(name, text),
      );
  }
  return { file: file ?? "matlab.mat", flags, struct, patterns };
}
