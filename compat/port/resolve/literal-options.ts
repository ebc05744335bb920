/** Name-value pairs that are written out, and that the function is known to refuse. */
import type { Entry } from "../library/entry.ts";
import { type Expression, literalText } from "../syntax/tree.ts";

function begins(text: string): (word: string) => boolean {
  return (word) => word.toLowerCase().startsWith(text.toLowerCase());
}

/** Pairs are found from the end of the call. Before the first known name, text may be a word that goes by position. */
export function optionFaults(name: string, { options }: Entry, args: readonly Expression[]): string[] {
  const names = Object.keys(options?.choices ?? {});
  const pairs: [name: string, value: string | undefined][] = [];
  for (let i = args.length - 2; i > 0 && options; i -= 2) {
    const text = literalText(args[i]);
    if (text === undefined || !/^[A-Za-z]\w*$/.test(text)) break;
    pairs.unshift([text, literalText(args[i + 1])]);
  }
  const first = pairs.findIndex(([text]) => names.some(begins(text)));
  return pairs.flatMap(([text, value], i) => {
    const option =
      names.find((known) => known.toLowerCase() === text.toLowerCase()) ?? names.find(begins(text));
    if (option === undefined) {
      const isPair =
        (first >= 0 && i > first) || (/^[A-Z]/.test(text) && !options?.words.split(" ").some(begins(text)));
      return isPair ? `${name}: the option '${text}' is not supported. It takes ${names.join(", ")}.` : [];
    }
    const choices = options?.choices[option] ?? [];
    if (value === undefined || choices.length === 0 || choices.some(begins(value))) return [];
    return `${name}: '${value}' is not supported as ${option}. It takes ${choices.join(", ")}.`;
  });
}
