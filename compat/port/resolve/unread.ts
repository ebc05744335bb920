/** What a file that cannot be parsed seems to need, so that its owner learns all of it at once. */
import { tokenize } from "../syntax/lexer.ts";
import { LINE_END, type Place, ScriptError, type Source } from "../syntax/source.ts";
import { isIntrinsic } from "./intrinsic-names.ts";
import { describeMissing, outOfScope } from "./out-of-scope.ts";
import type { Project } from "./project.ts";

/** The names that the file follows with parentheses, and never assigns, defines or uses alone. */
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
        if (isDefined || tokens[at + 1].text !== "(") others.add(name);
        else if (!calls.has(name)) calls.set(name, { source, line: i + 1 });
      });
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
    }
  });
  return new Map([...calls].filter(([name]) => !others.has(name) && !isIntrinsic(name)));
}

/** Lists the missing functions that such a file calls, and has the project read the helpers that it calls. */
export function listUnread(project: Project, source: Source): void {
  if (project.unread.has(source)) return;
  project.unread.add(source);
  const mayBeData = /^\s*(?:load|eval)\b/m.test(source.text);
  for (const [name, place] of callsIn(source)) {
    const callee = project.find(name, place);
    if (callee?.kind === "function") project.routineFor(callee.definition);
    else if (callee?.kind === "class") project.classFor(callee.classdef);
    else if (callee?.kind === "broken") listBroken(project, callee.error, place);
    else if (!callee && (!mayBeData || outOfScope(name))) project.refuse(describeMissing(name), place);
  }
}

/** Lists the fault in a helper file that is called at `caller`, and what lies behind that fault. */
export function listBroken(project: Project, { reason, places: [place] }: ScriptError, caller: Place): void {
  project.refuse(reason, place ?? caller);
  if (place) listUnread(project, place.source);
}
