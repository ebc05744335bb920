/** Outside text as names of variables or fields, by the rules of `matlab.lang.makeValidName`. */

import { iskeyword } from "./predicates.ts";

/** White space goes, and capitalises a letter after it. Other invalid characters become `_`, and a letter comes first. */
export function validName(text: string): string {
  const name = text
    .replace(/(?<=\S)\s+([a-z])/g, (_, letter: string) => letter.toUpperCase())
    .replace(/\s/g, "")
    .replace(/\W/g, "_");
  if (iskeyword(name)) return `x${name[0].toUpperCase()}${name.slice(1)}`;
  return /^[A-Za-z]/.test(name) ? name : `x${name}`;
}

/** Each repeat of a name gets the first of `_1`, `_2`, ... that is free. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const repeats = new Map<string, number>();
  return names.map((name) => {
    let count = repeats.get(name);
    if (count !== undefined) while (taken.has(`${name}_${++count}`));
    repeats.set(name, count ?? 0);
    const unique = count === undefined ? name : `${name}_${count}`;
    taken.add(unique);
    return unique;
  });
}
