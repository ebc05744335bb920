/** The variables that a function shares with those nested in it. */
import type { Routine, Variable } from "../program.ts";
import type { FunctionDefinition } from "../syntax/tree.ts";
import { newVariable } from "../terms.ts";
import { assignedNames, namesIn } from "./inline.ts";
import type { Scope } from "./scope.ts";

/** The names that `collect` finds in the nested functions, however deep, apart from their own inputs and outputs. */
function namesInNested({ nested }: FunctionDefinition, collect: typeof namesIn): string[] {
  return nested.flatMap((inner) =>
    [...collect(inner.body), ...namesInNested(inner, collect)].filter(
      (name) => !inner.inputs.includes(name) && !inner.outputs.includes(name),
    ),
  );
}

/** The shared variables that a function sees: its own, and those of the functions around it. */
export function enclosedVariables(routine: Routine | undefined): Variable[] {
  return routine ? [...enclosedVariables(routine.parent), ...routine.enclosed] : [];
}

/** Lets a function see its nested functions, and the functions and variables of those around it. */
export function enclose(scope: Scope, definition: FunctionDefinition): void {
  for (let outer: FunctionDefinition | undefined = definition; outer; outer = outer.parent) {
    for (const inner of outer.nested) if (!scope.nested.has(inner.name)) scope.nested.set(inner.name, inner);
  }
  const own = [...definition.inputs, ...definition.outputs];
  for (const variable of enclosedVariables(scope.routine.parent)) {
    if (!own.includes(variable.name)) scope.overrides.set(variable.name, variable);
  }
  if (definition.nested.length === 0) return;
  const used = new Set([...own, ...namesIn(definition.body)]);
  const assigned = new Set([
    ...own,
    ...assignedNames(definition.body),
    ...namesInNested(definition, assignedNames),
  ]);
  for (const name of namesInNested(definition, namesIn)) {
    if (!used.has(name) || !assigned.has(name) || scope.overrides.has(name)) continue;
    const variable = newVariable(name, "shared");
    scope.routine.enclosed.push(variable);
    scope.overrides.set(name, variable);
  }
}
