/** Finds the type of every variable and term, by going over the program until nothing widens. */

import type { Program, Routine, Term } from "../program.ts";
import {
  EMPTY_MATRIX,
  has,
  isNothing,
  isPrimitive,
  NOTHING,
  type Type,
  typeOf,
  VALUE,
} from "../types/type.ts";
import { Inference } from "./context.ts";
import { declaredFor } from "./declarations.ts";
import { openMethods, storeByName, unifyOverrides } from "./members.ts";
import { RoutineWalk } from "./statements.ts";
import { inferTerm } from "./terms.ts";
import type { Types } from "./types.ts";
import { demandedAsNumbers, wantedAsNumbers } from "./wanted.ts";

/** What is left of a type when a caller in another module may pass any value that fits its annotation. */
function forAnyCaller(type: Type): Type {
  const fields = [...(type.fields ?? [])].map(
    ([name, field]) => [name, { ...field, type: forAnyCaller(field.type) }] as const,
  );
  const facts = (["data", "double"] as const).filter((fact) => has(type, fact));
  return typeOf(type.forms, {
    facts,
    fields: type.fields && new Map(fields),
    item: type.item && forAnyCaller(type.item),
    class: type.class,
    object: type.object,
    callees: type.callees,
  });
}

function admitCallers(inference: Inference, { parameters }: Routine): void {
  for (const parameter of parameters)
    inference.pass(parameter, forAnyCaller(inference.types.declared(parameter)));
}

/** A parameter that no call gives takes any value, unless it has a declaration, or a default that is a number or text. */
function settleParameters(inference: Inference, functions: readonly Routine[]): void {
  const { passed, types } = inference;
  for (const routine of functions) {
    for (const parameter of routine.parameters) {
      const declared = !types.called.has(routine) && declaredFor(routine, parameter);
      if (declared) inference.pass(parameter, declared);
    }
  }
  for (const parameter of new Set([...passed.keys(), ...functions.flatMap(({ parameters }) => parameters)])) {
    const isPassed = !isNothing(passed.get(parameter) ?? NOTHING);
    if (isPassed) continue;
    const declared = types.declared(parameter);
    inference.pass(
      parameter,
      isPrimitive(declared) && types.optional.has(parameter) ? forAnyCaller(declared) : VALUE,
    );
  }
}

export function infer(program: Program, isPort: boolean): Types {
  const { scripts, functions, shared } = program;
  // A run keeps MATLAB's own message for an operand of `&&` that is no scalar.
  const demanded = isPort ? demandedAsNumbers(program) : new Set<Term>();
  const inference = new Inference(wantedAsNumbers(program), demanded, inferTerm);
  inference.classes = program.classes;
  if (program.evaluates) {
    openMethods(inference, undefined);
    for (const { construct } of program.classes) if (construct) inference.open(construct.routine);
  }
  // A global or persistent variable starts as `[]`.
  for (const variable of shared) if (!variable.setFirst) inference.store(variable, EMPTY_MATRIX);
  for (const { parameters, required } of functions) {
    for (const parameter of parameters.slice(required))
      if (!parameter.start && parameter.storage !== "shared") inference.types.optional.add(parameter);
  }
  const walks = [...scripts, ...functions].map((routine) => new RoutineWalk(inference, routine));
  const search = (): void => {
    do {
      inference.changed = false;
      inference.metUnknown = false;
      inference.types.forgetTerms();
      for (const walk of walks) walk.walk();
      unifyOverrides(inference);
      if (program.evaluates) storeByName(inference, undefined, VALUE);
      for (const routine of functions) if (routine.exported) admitCallers(inference, routine);
    } while (inference.changed);
  };
  search();
  settleParameters(inference, functions);
  if (inference.changed) search();
  // What is still without a type is never given a value, as in a call that never returns.
  inference.isLastResort = true;
  if (inference.metUnknown) search();
  return inference.types;
}
