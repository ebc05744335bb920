/**
 * An operand keeps the value that it had when it was read. That takes a copy only if it is a global, persistent or
 * nested variable that is changed in place, and the script's own code runs before the operand has been used.
 */
import { entryOf } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { eachTerm, lenderOf } from "../terms.ts";
import { has, may, needsNoCopy, type Type } from "../types/type.ts";
import type { Context } from "./context.ts";
import { type Expression, infix } from "./target.ts";

/** A copy of a value, if its type needs one. Only a variable may be `undefined`. */
export function copyOf(context: Context, value: Expression, type: Type): Expression {
  if (needsNoCopy(type)) return value;
  const copy = context.callExport("copy", [value]);
  return may(type, "undefined") ? infix(value, "&&", copy) : copy;
}

/** Whether the call that a term makes itself may be of one of the script's functions. */
function callsScript({ types }: Context, term: Term): boolean {
  if (term.kind === "routine" || types.members.has(term)) return true;
  if (term.kind === "apply") return ["call", undefined].includes(types.meanings.get(term));
  return (
    term.kind === "library" &&
    !entryOf(term.name).helper &&
    term.args.some((argument) => !has(types.of(argument), "data"))
  );
}

export function runsScript(context: Context, term: Term): boolean {
  let runs = false;
  eachTerm(term, (part) => {
    runs ||= callsScript(context, part);
  });
  return runs;
}

/** The operands of `whole`, or if they are only some of its arguments, those. */
export function rewriteOperands(
  context: Context,
  whole: Term,
  operands: readonly Term[],
  rewrite: (term: Term) => Expression = (term) => context.term(term),
): Expression[] {
  return operands.map((operand, i) => {
    const value = rewrite(operand);
    const lender = lenderOf(operand.kind === "spread" ? operand.args[0] : operand);
    if (lender?.storage !== "shared" || !lender.mutated || needsNoCopy(context.types.of(operand)))
      return value;
    const isCallee = whole.kind === "apply" && operand === whole.args[0];
    const mayChange =
      (!isCallee && callsScript(context, whole)) ||
      operands.slice(i + 1).some((later) => runsScript(context, later));
    if (!mayChange) return value;
    if (value.kind !== "prefix") return context.callExport("copy", [value]);
    return { ...value, operand: context.callExport("copyEach", [value.operand]) };
  });
}
