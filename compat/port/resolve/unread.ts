/** What a file that cannot be parsed seems to need, so that its owner learns all of it at once. */
import type { Problem } from "../program.ts";
import { tokenize } from "../syntax/lexer.ts";
import { parse } from "../syntax/parse.ts";
import { LINE_END, type Place, ScriptError, type Source } from "../syntax/source.ts";
import type { ParsedFile } from "../syntax/tree.ts";
import { isIntrinsic } from "./intrinsic-names.ts";
import { describeMissing, outOfScope } from "./out-of-scope.ts";
import type { Project } from "./project.ts";

/** How many lines of one file are set aside, one after another, to get the rest parsed. */
const MOST_SKIPPED: number = 30;

/** A line that keeps the blocks and the variables of `text`, and nothing else. */
function standIn(text: string): string {
  const [, keyword, counter = "k"] =
    /^\s*(if|elseif|while|switch|case|(?:par)?for)\b\W*(\w+)?/.exec(text) ?? [];
  if (keyword && !/\bend\s*;?\s*(?:%.*)?$/.test(text))
    return keyword.endsWith("for") ? `for ${counter} = 0` : `${keyword} 0`;
  const [, targets = ""] = /^\s*(\w+|\[[\w\s,~]+\])[^=]*=(?!=)/.exec(keyword ? "" : text) ?? [];
  return (targets.match(/\w+/g) ?? []).map((name) => `${name} = 0;`).join(" ");
}

/** The file without the lines that cannot be parsed, and their faults, if that leaves one which can. */
export function mend({ path, text }: Source): { file: ParsedFile; faults: Problem[] } | undefined {
  const original = { path, text };
  const lines = text.split(LINE_END);
  const faults: Problem[] = [];
  while (faults.length <= MOST_SKIPPED) {
    const source = { path, text: lines.join("\n") };
    try {
      return { file: parse(source), faults };
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const line = error.places[0]?.line ?? 0;
      if (lines[line - 1] === undefined || faults.some(({ place }) => place.line === line)) break;
      faults.push({ reason: error.reason, place: { source: original, line } });
      lines[line - 1] = standIn(lines[line - 1]);
    }
  }
  return undefined;
}

/** The names that the file seems to call, and never assigns, defines or uses as a value. */
function callsIn(source: Source): Map<string, Place> {
  const calls = new Map<string, Place>();
  const others = new Set(["methods", "properties", "events", "enumeration", "spmd"]);
  source.text.split(LINE_END).forEach((text, i) => {
    try {
      const tokens = tokenize({ path: "", text: text.replaceAll("?", " ") });
      const equals = tokens.findIndex((token) => token.text === "=");
      tokens.forEach(({ kind, text: name }, at) => {
        if (kind !== "name" || tokens[at - 1]?.text === ".") return;
        const isDefined =
          tokens[0].text === "function" || (at === 0 && equals > 0 && tokens[equals - 1].kind !== "name");
        const isCalled =
          tokens[at + 1].text === "(" || tokens[at - 1]?.text === "@" || outOfScope(name) !== undefined;
        if (isDefined || !isCalled || tokens[at + 1].text === "=") others.add(name);
        else if (!calls.has(name)) calls.set(name, { source, line: i + 1 });
      });
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
    }
  });
  return new Map([...calls].filter(([name]) => !others.has(name) && !isIntrinsic(name)));
}

/** Lists the missing functions that such a file calls, on the lines that are `wanted`, and has the project read its helpers. */
export function listCalls(project: Project, source: Source, wanted: (line: number) => boolean): void {
  const mayBeData = /^\s*(?:load|eval)\b/m.test(source.text);
  for (const [name, place] of callsIn(source)) {
    if (!wanted(place.line)) continue;
    const callee = project.find(name, place);
    if (callee?.kind === "function") project.routineFor(callee.definition);
    else if (callee?.kind === "class") project.classFor(callee.classdef);
    else if (callee?.kind === "broken") listBroken(project, callee.error, place);
    else if (!callee && (!mayBeData || outOfScope(name))) project.refuse(describeMissing(name), place);
  }
}

/** Lists the fault in a helper file that is called at `caller`. What lies behind that fault is listed later. */
export function listBroken(project: Project, { reason, places: [place] }: ScriptError, caller: Place): void {
  project.refuse(reason, place ?? caller);
  if (place) project.unread.add(place.source);
}
