/** Text as a JavaScript function of a workspace. */
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { namedFunction } from "../../language/scripts/handles.ts";
import { assignedNames } from "../resolve/inline.ts";
import type { Resolver } from "../resolve/search-path.ts";
import { reachesUnnamed } from "../resolve/workspace.ts";
import { ScriptError } from "../syntax/source.ts";
import { translateEvaluated } from "../translate.ts";
import { type Runner, runnerOf } from "./execute.ts";
import { statementsOf } from "./to-code.ts";

export interface Text {
  /** The variables that it assigns by name. */
  readonly assigned: ReadonlySet<string>;
  /** The words in it, unless it may reach variables that it does not name. */
  readonly words?: readonly string[];
  readonly run: Runner;
}

/** How many texts are kept, so that a loop translates its text once. */
const MOST_KEPT: number = 1000;

const kept: () => Map<string, Text> = ownedState(() => new Map());

/** Where text finds function files. Only `run` has any: a port has just the functions that it was translated with. */
export const files: () => { resolver: Resolver } = ownedState(() => ({
  resolver: { read: () => undefined },
}));

function parsed(caller: string, text: string, outputs: number): Text {
  const explained = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const shown = text.length > 160 ? `${text.slice(0, 160)}...` : text;
      throw new MatlabError(
        `${caller}: the text '${shown}' cannot be run. ${error.reason}`,
        "radbas:badText",
      );
    }
  };
  const source = { path: "", text };
  const body = explained(() => statementsOf(source, outputs));
  // What a name means depends on which variables there are, so the text is translated again when they change.
  let last: { key: string; run: Runner } | undefined;
  return {
    assigned: assignedNames(body),
    words: reachesUnnamed(body) ? undefined : [...new Set(text.match(/[A-Za-z]\w*/g))],
    run(library, given) {
      const variables = Object.keys(given);
      const key = variables.join();
      if (last?.key !== key) {
        const isNamed = (name: string): boolean => namedFunction(name) !== undefined;
        const code = explained(() =>
          translateEvaluated(source, body, { variables, resolver: files().resolver, isNamed }),
        );
        last = { key, run: runnerOf(code) };
      }
      return last.run(library, given);
    },
  };
}

/** Statements, or an expression if some `outputs` are wanted of it. */
export function textOf(caller: string, text: string, outputs: number): Text {
  const key = `${caller} ${outputs} ${text}`;
  const known = kept().get(key) ?? parsed(caller, text, outputs);
  if (kept().size >= MOST_KEPT) kept().clear();
  kept().set(key, known);
  return known;
}
