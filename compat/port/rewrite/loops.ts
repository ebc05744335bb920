import { boundsOf, runsOverData } from "../infer/loops.ts";
import type { Action, Term, VariableSet } from "../program.ts";
import { constantOf, isCallOf } from "../terms.ts";
import { has, isNumber } from "../types/type.ts";
import type { Context } from "./context.ts";
import { rewriteOperands } from "./operands.ts";
import { array, atom, infix, member, type Statement } from "./target.ts";

/** Whether a term is cheap and gives the same number on every pass of a loop that assigns `changing`. */
function isFixed(context: Context, term: Term, changing: VariableSet): boolean {
  if (context.types.converted.has(term)) return false;
  if (term.kind === "variable")
    return term.variable.storage !== "shared" && (term.variable.bit & changing) === 0n;
  const isCheap =
    (term.kind === "operator" && term.args.every((part) => isNumber(context.types.of(part)))) ||
    (context.types.meanings.get(term) === "property" && !context.types.lent.has(term));
  return isCheap && "args" in term
    ? term.args.every((part) => isFixed(context, part, changing))
    : term.kind === "literal";
}

/** A `for` loop, given the variables that it assigns and a way to rewrite its body. */
export function rewriteFor(
  context: Context,
  { target, value }: Action & { kind: "for" },
  changing: VariableSet,
  body: () => Statement[],
): Statement {
  const { types } = context;
  const name = target.variable.identifier;
  const bounds = boundsOf(value);
  if (!bounds) {
    if (
      isCallOf(value, "horzcat") &&
      runsOverData(types, value) &&
      value.args.every((item) => item.kind !== "spread" && isNumber(types.of(item)))
    )
      return {
        kind: "forOf",
        name,
        values: array(rewriteOperands(context, value, value.args)),
        body: body(),
      };
    const values = context.term(value);
    return {
      kind: "forOf",
      name,
      values: runsOverData(types, value) ? member(values, "data") : context.callExport("columnsOf", [values]),
      body: body(),
    };
  }
  const parts = rewriteOperands(context, value, bounds);
  const step = bounds.length === 2 ? 1 : (constantOf(bounds[1]) ?? 0);
  const isCounted = bounds.every((bound) => isNumber(types.of(bound))) && has(types.of(bounds[0]), "whole");
  if (!isCounted || step === 0 || !Number.isInteger(step))
    return { kind: "forOf", name, values: context.callExport("rangeOf", parts), body: body() };
  // MATLAB works out the end of a range once.
  const last = parts[parts.length - 1];
  const kept = isFixed(context, bounds[bounds.length - 1], changing) ? undefined : context.spare("last");
  const sign = step > 0 ? "+" : "-";
  return {
    kind: "for",
    bindings: [{ name, value: parts[0] }, ...(kept ? [{ name: kept, value: last }] : [])],
    test: infix(atom(name), step > 0 ? "<=" : ">=", kept ? atom(kept) : last),
    update: name + (Math.abs(step) === 1 ? sign + sign : ` ${sign}= ${Math.abs(step)}`),
    body: body(),
  };
}
