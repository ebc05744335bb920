/** The name-value options of a function, as its own calls of `parseOptions` and `toChoice` spell them. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "../../compat/port/library/entry.ts";
import type { Export } from "./read.ts";

/** The words of a list that is written out in `source`, in place or as a constant. A computed list has none. */
function wordsOf(list: string, source: string): string[] | undefined {
  const written = list.startsWith("[")
    ? list
    : new RegExp(`const ${list}\\b[^=]*= (\\[[^\\]]*\\])`).exec(source)?.[1];
  if (!written || !/^\[(?:\s*"[^"]*",?)+\s*\]$/.test(written)) return undefined;
  return [...written.matchAll(/"([^"]*)"/g)].map(([, word]) => word);
}

/** The lists that follow `before` in `source`, together, if there are some and all can be read. */
function listsAfter(before: string, source: string): string[] | undefined {
  const found = source.matchAll(new RegExp(`${before},\\s*(\\[[^\\]]*\\]|\\w+)`, "g"));
  const lists = [...found].map(([, list]) => wordsOf(list, source));
  return lists.length > 0 && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

export function optionsOf({ name, file }: Export): Options | undefined {
  const source = readFileSync(file, "utf8");
  const names = listsAfter(`parseOptions\\(\\s*"${name}",\\s*[\\w.]+(?:\\([^()]*\\))?`, source);
  if (!names) return undefined;
  const choices = names.map((option) => [option, listsAfter(`"${name}: ${option}"`, source) ?? []]);
  const siblings = [...source.matchAll(/from "(\.\/[^"]+)"/g)].map(([, path]) =>
    readFileSync(join(file, "..", path), "utf8"),
  );
  const words = [...[source, ...siblings].join().matchAll(/"([A-Za-z]\w+)"/g)].map(([, word]) =>
    word.toLowerCase(),
  );
  return { choices: Object.fromEntries(choices), words: [...new Set(words)].join(" ") };
}
