/** Comma-separated lists, subscripts and `end`. */
import type { Term } from "../program.ts";
import { MAX_NESTING, ScriptError } from "../syntax/source.ts";
import type { Expression, Step } from "../syntax/tree.ts";
import { eachTerm, isCallOf, refer } from "../terms.ts";
import type { Scope, Subscript } from "./scope.ts";

/** Whether an expression is written to give any number of values, like `c{:}` or `s(2:3).name`. */
export function isWrittenAsList(expression: Expression): boolean {
  if (expression.kind !== "access") return false;
  const last = expression.steps[expression.steps.length - 1];
  const selector = last.kind === "field" ? expression.steps.at(-2) : last;
  if (last.kind === "paren" || (last.kind === "field" && selector?.kind !== "paren")) return false;
  return (
    selector?.args.some(({ kind }) => kind === "colon" || kind === "range" || kind === "matrix") ?? false
  );
}

/** Whether an expression is a list by its form, or as a field of what the routine uses as a struct array. */
export function isList(scope: Scope, expression: Expression): boolean {
  const isField =
    expression.kind === "access" && expression.steps.length === 1 && expression.steps[0].kind === "field";
  return isField ? scope.survey.structArrays.has(expression.name) : isWrittenAsList(expression);
}

/** The list form of a `content` or `field` read. */
export function asList(term: Term): Term | undefined {
  if (!isCallOf(term, "content", "field")) return undefined;
  return { ...term, name: term.name === "content" ? "contents" : "fieldList" };
}

/** Resolves one item of a list. If `gathers`, as brackets do, `s.name` and `c{k}` may be lists as well. */
export function lowerItem(scope: Scope, expression: Expression, gathers: boolean): Term {
  const term = scope.term(expression);
  const certain = isList(scope, expression);
  return (certain || gathers) && asList(term) ? { kind: "spread", args: [term], certain } : term;
}

/** Resolves the arguments of one step of indexing into `target`. */
export function lowerSubscripts(scope: Scope, target: Term, { kind, args }: Step): Term[] {
  if (kind === "field") return [scope.term(args[0])];
  const outer = scope.subscript;
  const shifted = args.some(isWrittenAsList);
  return args.map((argument, i) => {
    const subscript = { target, position: i + 1, of: args.length, outer };
    return scope.within(shifted ? undefined : subscript, () => lowerItem(scope, argument, false));
  });
}

export function lowerEnd(scope: Scope, subscript: Subscript | undefined): Term {
  if (!subscript)
    return scope.refuse("'end' can only stand in a subscript, and not beside a list such as c{:}.");
  const { target, position, of, outer } = subscript;
  if (target.kind === "variable") {
    const own = refer(target.variable, target.unset && "allowed");
    return { kind: "end", args: outer ? [own, lowerEnd(scope, outer)] : [own], position, of };
  }
  // Each `end` repeats what it indexes, so a chain of them doubles the code at every step.
  let size = 0;
  eachTerm(target, () => size++);
  if (size > MAX_NESTING)
    throw new ScriptError("Too many subscripts with 'end' follow each other.", [scope.place]);
  return { kind: "end", args: [target], position, of };
}
