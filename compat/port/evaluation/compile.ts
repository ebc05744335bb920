/** Text as a JavaScript function of a workspace, through the same passes as a script. */
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { namedFunction } from "../../language/scripts/handles.ts";
import type { Struct } from "../../language/values/struct.ts";
import { assignedNames } from "../resolve/inline.ts";
import type { Resolver } from "../resolve/search-path.ts";
import { HOOKS, LIBRARY } from "../rewrite/target.ts";
import { parseLoneExpression } from "../syntax/expressions.ts";
import { parse } from "../syntax/parse.ts";
import { ScriptError, type Source } from "../syntax/source.ts";
import { eachStatement, type Statement } from "../syntax/tree.ts";
import { translateEvaluated } from "../translate.ts";

export interface Compiled {
  /** The variables that the text assigns by name. */
  readonly assigned: ReadonlySet<string>;
  /** Runs the text with these variables, which it may change in place, and gives those that are set at its end. */
  run(library: object, variables: Struct): Struct;
}

/** How many translations are kept, so that a loop translates its text once. */
const MOST_KEPT: number = 1000;

const kept: () => Map<string, Compiled> = ownedState(() => new Map());

/** Where text finds function files. Only `run` has any: a port has just the functions that it was translated with. */
export const files: () => { resolver: Resolver } = ownedState(() => ({
  resolver: { read: () => undefined },
}));

/** The variable that takes an output of an expression. No script can spell its name. */
export function outputName(position: number): string {
  return `$${position + 1}`;
}

function statementsOf(source: Source, outputs: number): Statement[] {
  if (outputs > 0) {
    const targets = Array.from({ length: outputs }, (_, i) => ({ name: outputName(i), steps: [] }));
    const [value, place] = [parseLoneExpression(source), { source, line: 1 }];
    return [{ kind: "assignment", targets, bracketed: false, value, echo: false, place }];
  }
  const { body, functions, classdef } = parse(source);
  if (functions.length > 0 || classdef) throw new ScriptError("It cannot define a function or a class.", []);
  eachStatement(body, ({ kind }) => {
    if (kind === "global" || kind === "persistent" || kind === "return")
      throw new ScriptError(`'${kind}' is not supported in text that is computed.`, []);
  });
  return body;
}

function translated(text: string, variables: readonly string[], outputs: number): Compiled {
  const source = { path: "", text };
  const body = statementsOf(source, outputs);
  const code = translateEvaluated(source, body, {
    variables,
    resolver: files().resolver,
    isNamed: (name) => namedFunction(name) !== undefined,
  });
  const execute = new Function(LIBRARY, HOOKS, `"use strict";\n${code}`);
  return {
    assigned: assignedNames(body),
    run(library: object, given: Struct): Struct {
      let result: Struct = {};
      execute(library, { variables: given, keep: (workspace: Struct): Struct => (result = workspace) });
      return result;
    },
  };
}

/** Text that sees the named `variables`: statements, or an expression if some `outputs` are wanted of it. */
export function compile(
  caller: string,
  text: string,
  variables: readonly string[],
  outputs: number,
): Compiled {
  const key = `${outputs} ${variables.join()} ${text}`;
  try {
    const compiled = kept().get(key) ?? translated(text, variables, outputs);
    if (kept().size >= MOST_KEPT) kept().clear();
    kept().set(key, compiled);
    return compiled;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    const shown = text.length > 160 ? `${text.slice(0, 160)}...` : text;
    throw new MatlabError(`${caller}: the text '${shown}' cannot be run. ${error.reason}`, "radbas:badText");
  }
}
