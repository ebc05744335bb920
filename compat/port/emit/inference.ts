/** Finds each variable's type by printing its assignments until nothing changes, so that types and code agree. */
import { DOUBLES, join, NOTHING, STRUCT, type Type, VALUE } from "../library/types.ts";
import type { Action, Program, Routine, Term, Variable } from "../program.ts";
import { eachAction, eachTerm, isCallOf, targetsOf, termsOf } from "../terms.ts";
import type { Context } from "./context.ts";
import { newContext, outputType } from "./expressions.ts";
import { printLoopHeader } from "./loops.ts";
import { printTest } from "./operators.ts";

class Inference {
  changed: boolean = false;
  /** The type for whatever is still without one. */
  unknown: Type = NOTHING;

  visit(routine: Routine): void {
    for (const variable of [...routine.parameters, ...routine.enclosed]) this.#widen(variable, NOTHING);
    eachAction(routine.body, (action) => {
      const context = newContext(false);
      for (const variable of action.hoisted ?? []) this.#widen(variable, NOTHING);
      for (const root of termsOf(action)) eachTerm(root, (term) => this.#passArguments(context, term));
      if (action.kind === "return") this.#giveResults(routine, action);
      else this.#assign(context, action);
    });
  }

  #assign(context: Context, action: Action): void {
    if (action.kind === "assign") {
      this.#widen(
        action.target.variable,
        isCallOf(action.value, "unset") ? NOTHING : context.print(action.value).type,
      );
    } else if (action.kind === "for") {
      this.#widen(action.target.variable, printLoopHeader(context, action).type);
    } else if (action.kind === "unpack") {
      action.targets.forEach(
        (target, i) => void (target && this.#widen(target.variable, outputType(context, action.value, i))),
      );
    } else if (action.kind === "load") {
      for (const { variable } of targetsOf(action)) this.#widen(variable, variable.hidden ? STRUCT : VALUE);
    } else {
      // Printing a test notes which variables it compares.
      for (const term of termsOf(action)) printTest(context, term);
    }
  }

  #passArguments(context: Context, term: Term): void {
    if (term.kind !== "routine") return;
    term.routine.parameters.forEach(
      (parameter, i) => void (term.args[i] && this.#widen(parameter, context.print(term.args[i]).type)),
    );
  }

  #giveResults({ results }: Routine, { values }: Action & { kind: "return" }): void {
    values.forEach(({ variable }, i) => {
      const result = { type: results[i] ?? NOTHING };
      this.#widen(result, variable.type);
      results[i] = result.type;
    });
  }

  #widen(holder: Pick<Variable, "type">, type: Type): void {
    const wider = join(holder.type, type) || this.unknown;
    this.changed ||= wider !== holder.type;
    holder.type = wider;
  }
}

export function inferTypes({ main, functions, shared }: Program): void {
  // A global or persistent variable starts as `[]`.
  for (const variable of shared) variable.type = DOUBLES;
  const inference = new Inference();
  for (const unknown of [NOTHING, VALUE]) {
    inference.unknown = unknown;
    do {
      inference.changed = false;
      for (const routine of [main, ...functions]) inference.visit(routine);
    } while (inference.changed);
  }
}
