/** What `regexp` and `regexprep` share: their option words, and the search itself. */

import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import type { Value } from "../../language/values/value.ts";
import { type Pattern, translatePattern } from "./pattern.ts";

export interface MatchOptions {
  once: boolean;
  ignoreCase: boolean;
  emptyMatch: boolean;
  dotAll: boolean;
  lineAnchors: boolean;
  /** Whether a match tells where its groups lie, which takes longer than finding it. */
  locatesGroups: boolean;
}

const DEFAULTS: Readonly<MatchOptions> = {
  once: false,
  ignoreCase: false,
  emptyMatch: false,
  dotAll: true,
  lineAnchors: false,
  locatesGroups: true,
};

const OPTION_WORDS: ReadonlyMap<string, Partial<MatchOptions>> = /* @__PURE__ */ new Map([
  ["once", { once: true }],
  ["all", { once: false }],
  ["ignorecase", { ignoreCase: true }],
  ["matchcase", { ignoreCase: false }],
  ["emptymatch", { emptyMatch: true }],
  ["noemptymatch", { emptyMatch: false }],
  ["dotall", { dotAll: true }],
  ["dotexceptnewline", { dotAll: false }],
  ["lineanchors", { lineAnchors: true }],
  ["stringanchors", { lineAnchors: false }],
  ["literalspacing", {}],
  ["warnings", {}],
  ["nowarnings", {}],
]);

/** Reads option words. Those among `others`, which are the caller's own, are given back in order. */
export function readWords<const Other extends string>(
  caller: string,
  words: readonly Value[],
  others: readonly Other[],
): { options: MatchOptions; chosen: Other[] } {
  const options = { ...DEFAULTS };
  const chosen: Other[] = [];
  for (const word of words) {
    const choice = toChoice(word, `${caller}: an option`, [...others, ...OPTION_WORDS.keys()]);
    Object.assign(options, OPTION_WORDS.get(choice));
    chosen.push(...others.filter((other) => other === choice));
  }
  return { options, chosen };
}

export function compileExpression(
  caller: string,
  expression: string,
  options: MatchOptions = DEFAULTS,
): RegExp {
  const { source, flags } = translatePattern(expression);
  const { i = options.ignoreCase, s = options.dotAll, m = options.lineAnchors } = flags;
  try {
    return new RegExp(
      source,
      `${options.locatesGroups ? "d" : ""}g${i ? "i" : ""}${s ? "s" : ""}${m ? "m" : ""}`,
    );
  } catch {
    throw new MatlabError(
      `${caller}: the expression '${expression}' is not valid, or uses a dynamic, conditional, atomic or possessive form, which radbas does not support.`,
    );
  }
}

export function findMatches(
  caller: string,
  text: string,
  expression: string,
  options: MatchOptions,
): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(compileExpression(caller, expression, options))) {
    if (match[0] === "" && !options.emptyMatch) continue;
    matches.push(match);
    if (options.once) break;
  }
  return matches;
}

/** The numbers of the groups that give a match's tokens. Without groups, the whole match is the token. */
export function tokenGroups(match: RegExpExecArray, { tokens }: Pattern): number[] {
  if (tokens.length === 0) return [0];
  return tokens
    .filter(({ index, optional }) => optional || match[index] !== undefined)
    .map(({ index }) => index);
}

export function namedToken(match: RegExpExecArray, { names }: Pattern, name: string): string {
  return (
    names
      .get(name)
      ?.map((index) => match[index])
      .find((token) => token !== undefined) ?? ""
  );
}

/** The text around the matches: one piece more than there are matches. */
export function textBetween(text: string, matches: readonly RegExpExecArray[]): string[] {
  const starts = [0, ...matches.map((match) => match.index + match[0].length)];
  return starts.map((start, k) => text.slice(start, matches[k]?.index));
}
