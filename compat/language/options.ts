import { MatlabError } from "./errors.ts";
import { mismatch, toText } from "./values/convert.ts";
import { isText } from "./values/inspect.ts";
import type { Value } from "./values/value.ts";

/** The one of `choices` that `value` names, in any letter case and shortened as far as stays unambiguous. */
export function toChoice<const Choice extends string>(
  value: Value | undefined,
  subject: string,
  choices: readonly Choice[],
): Choice {
  const text = isText(value) ? toText(value, subject).toLowerCase() : "";
  const matches = choices.filter((choice) => text !== "" && choice.toLowerCase().startsWith(text));
  const match = matches.length === 1 ? matches[0] : matches.find((choice) => choice.length === text.length);
  if (match !== undefined) return match;
  throw mismatch(subject, `one of ${choices.map((choice) => `'${choice}'`).join(", ")}`, value);
}

/** Reads name-value pairs. An unknown name is an error, never ignored. */
export function parseOptions<const Name extends string>(
  caller: string,
  pairs: readonly Value[],
  names: readonly Name[],
): Partial<Record<Name, Value>> {
  const options: Partial<Record<Name, Value>> = {};
  for (let i = 0; i < pairs.length; i += 2) {
    const name = toChoice(pairs[i], `${caller}: an option's name`, names);
    if (i + 1 === pairs.length)
      throw new MatlabError(`${caller}: the option '${name}' needs a value after it.`);
    options[name] = pairs[i + 1];
  }
  return options;
}
