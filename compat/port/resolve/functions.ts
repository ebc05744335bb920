/** The script's own functions: their inputs, their bodies and their signatures. */
import type { Action } from "../program.ts";
import type { FunctionDefinition } from "../syntax/tree.ts";
import { eachAction, insertAtTop, library, newVariable, refer } from "../terms.ts";
import { instanceType, LIST } from "../types/type.ts";
import { namesIn } from "./inline.ts";
import { enclose } from "./nesting.ts";
import { firstOptional } from "./optional.ts";
import type { Scope } from "./scope.ts";
import { lowerBlock, lowerReturn } from "./statements.ts";

/** Whether a function looks at which of its arguments were given. */
export function hasOptionalInputs({ body }: FunctionDefinition): boolean {
  const names = namesIn(body);
  return names.has("nargin") || names.has("exist") || names.has("narginchk");
}

function declareInputs(scope: Scope, inputs: readonly string[]): Action[] {
  const { routine, place } = scope;
  const variadic = inputs.at(-1) === "varargin";
  const { owner, role } = routine;
  const isBound = role === "method" || role === "get" || role === "set";
  if (owner && (isBound || role === "constructor"))
    routine.self = newVariable("this", "parameter", instanceType(owner));
  if (routine.self && isBound) routine.parameters.push(routine.self);
  for (const name of inputs.slice(Number(isBound), variadic ? -1 : undefined)) {
    routine.parameters.push(
      scope.overrides.get(name) ?? scope.declare(name === "~" ? "_" : name, "parameter", name === "~"),
    );
    scope.bindings.set(name, "likely");
  }
  const counted: Action = {
    kind: "assign",
    target: refer(scope.singleton("nargin")),
    value: { kind: "nargin", routine },
    instead: [],
    place,
  };
  if (!variadic) return [counted];
  routine.rest = Object.assign(scope.declare("rest", "parameter", true), { given: LIST });
  return [
    counted,
    {
      kind: "assign",
      target: scope.write("varargin"),
      value: library("cellOf", refer(routine.rest)),
      instead: [],
      place,
    },
  ];
}

export function lowerFunction(scope: Scope, definition: FunctionDefinition): void {
  const { routine, place } = scope;
  routine.heading = lowerBlock(scope, definition.heading);
  scope.place = place;
  enclose(scope, definition);
  const opening = declareInputs(scope, definition.inputs);
  routine.body = lowerBlock(scope, scope.statements);
  insertAtTop(routine.body, opening);
  while (routine.body.at(-1)?.kind === "blank") routine.body.pop();
  scope.place = place;
  const isAbstract = routine.role && routine.owner?.methods.get(routine.name)?.isAbstract;
  if (routine.outputs.length > 0 && !isAbstract && routine.body.at(-1)?.kind !== "return")
    routine.body.push(lowerReturn(scope));
}

/** Settles what depends on all of a function's callers: which inputs are optional, and whether it needs `nargout`. */
export function settleSignature(scope: Scope, definition: FunctionDefinition, counts: boolean = false): void {
  const { routine } = scope;
  const tested =
    firstOptional(routine) ??
    definition.required ??
    (routine.open && hasOptionalInputs(definition) ? 0 : Infinity);
  const fewest =
    routine.role === "set" ? 2 : Number(routine.parameters[0] === routine.self && routine.self !== undefined);
  routine.required = Math.max(Math.min(routine.required, tested), fewest);
  routine.parameters.forEach((parameter, i) => {
    parameter.alwaysSet = i < routine.required && !scope.cleared.has(parameter);
  });
  const wanted = Math.min(routine.fewestWanted, routine.open ? 1 : Infinity);
  let mayOmit = false;
  eachAction(routine.body, (action) => {
    if (action.kind === "return")
      mayOmit ||= action.values.slice(wanted).some(({ unset, variable }) => unset && !variable.alwaysSet);
  });
  if (routine.outputs.at(-1) === "varargout" || mayOmit || counts) {
    routine.nargout = scope.counter("nargout");
  }
}
