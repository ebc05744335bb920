/** Text as JavaScript, through the same passes as a script. Nothing here needs the library. */
import { parseLoneExpression } from "../syntax/expressions.ts";
import { parse } from "../syntax/parse.ts";
import { ScriptError, type Source } from "../syntax/source.ts";
import { eachStatement, type Statement } from "../syntax/tree.ts";
import { translateEvaluated } from "../translate.ts";

/** The variable that takes an output of an expression. No script can spell its name. */
export function outputName(position: number): string {
  return `$${position + 1}`;
}

/** Statements, or an expression if some `outputs` are wanted of it. */
export function statementsOf(source: Source, outputs: number): Statement[] {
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

/** The code for an expression that sees no variables and no files, or `undefined` if the text is no expression. */
export function codeOfExpression(text: string): string | undefined {
  const source = { path: "", text };
  try {
    const evaluated = { variables: [], resolver: { read: () => undefined }, isNamed: () => false };
    return translateEvaluated(source, statementsOf(source, 1), evaluated);
  } catch (error) {
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}
