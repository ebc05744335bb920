import { asCall, type Expression, joinedParts, literalText } from "../syntax/tree.ts";
import type { Scope } from "./scope.ts";

const MAX_DEPTH: number = 4;

/** The text of literals, of variables that are set once to such text, and of concatenations of those. */
export function knownText(scope: Scope, expression: Expression, depth: number = 0): string | undefined {
  if (depth > MAX_DEPTH) return undefined;
  if (expression.kind === "name") {
    const isLocal =
      !scope.overrides.has(expression.name) && scope.locals.get(expression.name)?.storage === "local";
    const value = isLocal ? scope.survey.fixed.get(expression.name) : undefined;
    return value && knownText(scope, value, depth + 1);
  }
  let text = "";
  const parts = expression.kind === "matrix" ? joinedParts(expression) : undefined;
  for (const part of parts ?? []) {
    const piece = knownText(scope, part, depth + 1);
    if (piece === undefined) return undefined;
    text += piece;
  }
  return parts ? text : literalText(expression);
}

/** How text is known to start, as `['run' num2str(k)]` and `sprintf('run%d', k)` do with "run". */
export function knownStart(scope: Scope, expression: Expression): string {
  const call = asCall(expression);
  const [first] = call?.name === "sprintf" ? call.args : (joinedParts(expression) ?? [expression]);
  return (first && knownText(scope, first))?.replace(/[%\\].*/s, "") ?? "";
}
