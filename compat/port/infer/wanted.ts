import type { Program, Routine, Term, Variable } from "../program.ts";
import { eachAction, eachTerm, isCallOf, propertyName, termsOf } from "../terms.ts";

/**
 * The terms that are worth converting to `number` if they turn out to give one double, as `mean(v)` does: those that
 * end up in a condition, in the bounds of a loop or in a field. Elsewhere the conversion would only be noise.
 */
export function wantedAsNumbers({ scripts, functions }: Program): Set<Term> {
  const sources = new Map<Variable | Routine, Term[]>();
  const flowsInto = (holder: Variable | Routine | undefined, term: Term | undefined): void => {
    if (holder && term) sources.get(holder)?.push(term) ?? sources.set(holder, [term]);
  };
  const pending: Term[] = [];
  const noteTerm = (term: Term): void => {
    if (term.kind === "routine")
      term.args.forEach((argument, i) => void flowsInto(term.routine.parameters[i], argument));
    else if (term.kind === "struct" || term.kind === "logic")
      for (const part of term.args) pending.push(part);
    else if (isCallOf(term, "assign") && propertyName(term.args.at(-2)))
      pending.push(term.args[term.args.length - 1]);
  };
  for (const routine of [...scripts, ...functions]) {
    eachAction(routine.body, (action) => {
      for (const root of termsOf(action)) eachTerm(root, noteTerm);
      if (action.kind === "assign") flowsInto(action.target.variable, action.value);
      else if (action.kind === "return") for (const value of action.values) flowsInto(routine, value);
      else if (action.kind === "if" || action.kind === "while") pending.push(...termsOf(action));
      else if (action.kind === "for" && isCallOf(action.value, "colon")) pending.push(...action.value.args);
    });
  }

  const wantResults = (callee: Term): void => {
    const values = callee.kind === "variable" ? sources.get(callee.variable) : undefined;
    for (const value of values ?? []) if (value.kind === "closure") pending.push(value);
  };
  const sourcesOf = (operand: Term): Term[] => {
    if (operand.kind === "apply") wantResults(operand.args[0]);
    if (operand.kind === "operator" || isCallOf(operand, "abs")) return operand.args.flatMap(sourcesOf);
    return operand.kind === "variable" || operand.kind === "routine" ? [operand] : [];
  };
  const wanted = new Set<Term>();
  for (let term = pending.pop(); term; term = pending.pop()) {
    // An array that is being grown has one element at first.
    if (wanted.has(term) || isCallOf(term, "horzcat", "vertcat", "assign")) continue;
    wanted.add(term);
    const [target] = "args" in term ? term.args : [];
    const holder =
      term.kind === "variable" ? term.variable : term.kind === "routine" ? term.routine : undefined;
    for (const source of (holder && sources.get(holder)) ?? []) pending.push(source);
    if (holder) sources.delete(holder);
    // An operator passes the wish on only if all its operands turn out to be scalars, but variables cannot wait for that.
    if (term.kind === "operator" || isCallOf(term, "matchesCase", "abs"))
      for (const operand of term.args) pending.push(...sourcesOf(operand));
    else if (target && (term.kind === "closure" || isCallOf(term, "copy"))) pending.push(target);
    else if (target && term.kind === "apply") wantResults(target);
  }
  return wanted;
}
