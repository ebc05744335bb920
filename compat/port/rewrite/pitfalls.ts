/** The variables that TypeScript cannot be left to infer a type for. */
import type { Types } from "../infer/types.ts";
import type { Action, Routine, Term, Variable } from "../program.ts";
import { eachAction, eachTerm, eachTermIn, isCallOf, lenderOf, targetsOf, termsOf } from "../terms.ts";
import { is, isPrimitive } from "../types/type.ts";

function variablesIn(term: Term): Variable[] {
  const variables: Variable[] = [];
  eachTerm(term, (part) => void (part.kind === "variable" && variables.push(part.variable)));
  return variables;
}

function isEquality(
  term: Term,
): term is Term & { kind: "operator" | "library"; name: "eq" | "ne" | "matchesCase" | "strcmp" } {
  return (
    (term.kind === "operator" && (term.name === "eq" || term.name === "ne")) ||
    isCallOf(term, "matchesCase", "strcmp")
  );
}

/** The operands of `===`. A constant among them needs a type, or it is a literal that cannot be compared with another. */
export function comparedVariables({ body }: Routine): Set<Variable> {
  const compared = new Set<Variable>();
  const note = (terms: readonly Term[]): void => {
    for (const term of terms) if (term.kind === "variable") compared.add(term.variable);
  };
  eachAction(
    body,
    (action) => void ((action.kind === "if" || action.kind === "while") && note(termsOf(action))),
  );
  eachTermIn(body, (term) => {
    if (isEquality(term) || term.kind === "logic" || (term.kind === "operator" && term.name === "not"))
      note(term.args);
  });
  return compared;
}

/** For each variable, those whose types TypeScript must know to work out its type at some point in a loop. */
function dependenciesIn(types: Types, loop: Action): Map<Variable, Set<Variable>> {
  const dependencies = new Map<Variable, Set<Variable>>();
  const depend = (variable: Variable, on: readonly Variable[]): void => {
    const known = dependencies.get(variable) ?? new Set();
    for (const other of on) known.add(other);
    dependencies.set(variable, known);
  };
  eachAction([loop], (action) => {
    for (const { variable } of targetsOf(action)) {
      const declared = types.declared(variable);
      const isFixed = (is(declared, "number") || is(declared, "Matrix")) && !types.optional.has(variable);
      if (action.declares || action.kind === "for" || !isFixed)
        depend(variable, termsOf(action).flatMap(variablesIn));
    }
  });
  eachTermIn([loop], (term) => {
    // `a === b` narrows each side by the type of the other.
    if (!isEquality(term) || !term.args.every((side) => isPrimitive(types.of(side)))) return;
    term.args.forEach((side, i) => {
      const variable = lenderOf(side);
      if (variable) depend(variable, variablesIn(term.args[1 - i]));
    });
  });
  return dependencies;
}

/** The variables of a loop whose type depends on itself by way of an earlier pass. TypeScript gives up on those. */
export function circularVariables(types: Types, loop: Action): Set<Variable> {
  const dependencies = dependenciesIn(types, loop);
  const circular = new Set<Variable>();
  eachAction([loop], (action) => {
    for (const { variable } of action.declares && action.kind !== "for" ? targetsOf(action) : []) {
      const reached = new Set(termsOf(action).flatMap(variablesIn));
      for (const other of reached) for (const next of dependencies.get(other) ?? []) reached.add(next);
      if (reached.has(variable)) circular.add(variable);
    }
  });
  return circular;
}
