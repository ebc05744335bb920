/** Words that are written out, and that the function is known to refuse. */

import type { Entry, Options } from "../library/entry.ts";
import { type Expression, literalText } from "../syntax/tree.ts";
import { isWrittenAsList } from "./lists.ts";
import type { Scope } from "./scope.ts";

function begins(text: string): (word: string) => boolean {
  return (word) => word.toLowerCase().startsWith(text.toLowerCase());
}

function optionNamed({ choices }: Options, text: string | undefined): string | undefined {
  const names = Object.keys(choices);
  return text
    ? (names.find((name) => name.toLowerCase() === text.toLowerCase()) ?? names.find(begins(text)))
    : undefined;
}

/** Where the name-value pairs start: at a fixed place, or at the first known name that has only pairs after it. */
function startOfPairs(options: Options, texts: readonly (string | undefined)[]): number {
  let start = texts.length;
  for (let i = start - 2; i >= 0 && texts[i] !== undefined; i -= 2)
    if (texts[i]?.length !== 1 && optionNamed(options, texts[i])) start = i;
  return Math.min(
    start,
    ...options.pairsFrom.filter((i) => texts[i] !== undefined && (texts.length - i) % 2 === 0),
  );
}

export function optionFaults(name: string, { options }: Entry, args: readonly Expression[]): string[] {
  if (!options || args.some(isWrittenAsList)) return [];
  const texts = args.map(literalText);
  const start = startOfPairs(options, texts);
  const names = Object.keys(options.choices);
  const isUnknown = (word: string | undefined): boolean =>
    word !== undefined &&
    ![...names, ...options.words.split(" ")].some(
      (known) =>
        (known.endsWith("*") && word.toLowerCase().includes(known.slice(0, -1))) || begins(word)(known),
    );
  const offer = names.length > 0 ? ` Its options are ${names.join(", ")}.` : "";
  return texts.flatMap((text, i) => {
    if (text === undefined || !/^[A-Za-z][\w-]+$/.test(text)) return [];
    if (i < start) {
      // What follows an unknown word may be its value.
      return options.closed.includes(i) &&
        isUnknown(text) &&
        !(options.closed.includes(i - 1) && isUnknown(texts[i - 1]))
        ? `${name}: the option '${text}' is not supported.${offer}`
        : [];
    }
    if ((i - start) % 2 === 0)
      return optionNamed(options, text) ? [] : `${name}: the option '${text}' is not supported.${offer}`;
    const option = optionNamed(options, texts[i - 1]);
    const choices = option === undefined ? [] : options.choices[option];
    return choices.length === 0 || choices.some(begins(text))
      ? []
      : `${name}: '${text}' is not supported as ${option}. It takes ${choices.join(", ")}.`;
  });
}

/** Lists them as problems. A function may be given a table, and a script has one only if it makes or loads one. */
export function listOptionFaults(
  { project, place, routine }: Scope,
  name: string,
  entry: Entry,
  args: readonly Expression[],
): void {
  const list = (): void => {
    for (const fault of optionFaults(name, entry, args)) project.refuse(fault, place);
  };
  if (!entry.options?.unlessTable) list();
  else if (routine.name === "")
    project.pending.push(() => project.storage.has("tables") || project.storage.has("loads") || list());
}
