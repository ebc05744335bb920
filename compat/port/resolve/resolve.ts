import { isValidName } from "../../language/values/struct.ts";
import { LIST, VALUE } from "../library/types.ts";
import type { Action, Program, Routine, Term } from "../program.ts";
import { parse } from "../syntax/parse.ts";
import type { Source } from "../syntax/source.ts";
import {
  asTarget,
  eachExpression,
  type FunctionDefinition,
  literalText,
  type Statement,
} from "../syntax/tree.ts";
import { eachAction, insertAtTop, library, listTerm, refer } from "../terms.ts";
import { Bindings } from "./bindings.ts";
import { lowerExpression } from "./expressions.ts";
import { lowerHandle } from "./handles.ts";
import { assignedNames, inlineScripts } from "./inline.ts";
import { newRoutine, Project } from "./project.ts";
import { Scope } from "./scope.ts";
import type { Resolver } from "./search-path.ts";
import { lowerBlock, lowerReturn, lowerScript } from "./statements.ts";
import { workspaceTerm } from "./workspace.ts";

interface ResolveOptions {
  resolver: Resolver;
  /** Whether the result is run at once, and so must call a function file's primary function in any case. */
  toRun: boolean;
  keepWorkspace: boolean;
}

function namesIn(body: readonly Statement[]): Set<string> {
  const names = assignedNames(body);
  eachExpression(body, (expression) => void names.add(asTarget(expression)?.name ?? ""));
  return names;
}

/** Whether a function looks at which of its arguments were given. */
function hasOptionalInputs({ body }: FunctionDefinition): boolean {
  const names = namesIn(body);
  return names.has("nargin") || names.has("exist") || names.has("narginchk");
}

/** A variable of the enclosing function that a nested one also uses. */
function sharedWithParent({ parent, body, inputs, outputs }: FunctionDefinition): string | undefined {
  const used = namesIn(body);
  const outer = parent ? [...parent.inputs, ...parent.outputs, ...assignedNames(parent.body)] : [];
  return outer.find((name) => used.has(name) && !inputs.includes(name) && !outputs.includes(name));
}

function keepWorkspace(scope: Scope): void {
  // The routine may end anywhere, so any variable may be set.
  const anywhere = new Bindings();
  anywhere.load();
  scope.routine.workspace = workspaceTerm(scope, anywhere);
}

function declareInputs(scope: Scope, inputs: readonly string[]): Action[] {
  const { routine, place } = scope;
  const variadic = inputs.at(-1) === "varargin";
  for (const name of variadic ? inputs.slice(0, -1) : inputs) {
    routine.parameters.push(scope.declare(name === "~" ? "_" : name, "parameter", name === "~"));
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
  routine.rest = Object.assign(scope.declare("rest", "parameter", true), { type: LIST });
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

function lowerFunction(scope: Scope, definition: FunctionDefinition): void {
  const { routine, place } = scope;
  routine.heading = lowerBlock(scope, definition.heading);
  scope.place = place;
  const opening = declareInputs(scope, definition.inputs);
  const shared = sharedWithParent(definition);
  if (shared) {
    const reason = `A nested function that shares a variable ('${shared}') with its parent is not supported.`;
    opening.push({ kind: "do", value: scope.refuse(reason), place });
  }
  routine.body = lowerBlock(scope, inlineScripts(scope.project, definition.body));
  insertAtTop(routine.body, opening);
  while (routine.body.at(-1)?.kind === "blank") routine.body.pop();
  scope.place = place;
  if (routine.outputs.length > 0) routine.body.push(lowerReturn(scope));
}

/** Settles what depends on all of a function's callers: which inputs are optional, and whether it needs `nargout`. */
function settleSignature(scope: Scope, definition: FunctionDefinition): void {
  const { routine, project } = scope;
  if (routine.open && hasOptionalInputs(definition)) routine.required = 0;
  routine.parameters.forEach((parameter, i) => {
    parameter.alwaysSet = i < routine.required && !scope.cleared.has(parameter);
    if (routine.open) parameter.type = VALUE;
  });
  let mayOmit = false;
  eachAction(routine.body, (action) => {
    if (action.kind === "return")
      mayOmit ||= action.values.some(({ unset, variable }) => unset && !variable.alwaysSet);
  });
  const mayWantFewer = routine.outputs.length > 1 || project.calledForNothing.has(routine);
  if (routine.outputs.at(-1) === "varargout" || (mayOmit && mayWantFewer)) {
    routine.nargout = scope.counter("nargout");
  }
}

/** Handles to the functions that text in `body` names, for `feval` and `str2func` to find at run time. */
function handlesNamedIn(scope: Scope, body: readonly Statement[], handles: Map<string, Term>): void {
  eachExpression(body, (expression) => {
    const name = literalText(expression);
    const kind = name !== undefined && isValidName(name) && !handles.has(name) && scope.find(name)?.kind;
    if (name && (kind === "function" || kind === "library")) handles.set(name, lowerHandle(scope, name));
  });
}

/** The statement that runs a function file, if it can run without arguments. */
function entryCall(definition: FunctionDefinition, always: boolean): Statement[] {
  const { name, inputs, body, place } = definition;
  const hasDefaults = hasOptionalInputs(definition) && assignedNames(body).has(inputs[0]);
  if (!always && inputs.length > 0 && inputs[0] !== "varargin" && !hasDefaults) return [];
  return [{ kind: "expression", value: { kind: "name", name }, echo: true, place }];
}

/** Parses a file and every function that it reaches, and resolves their names. */
export function resolve(source: Source, options: ResolveOptions): Program {
  const file = parse(source);
  const project = new Project(options.resolver, options.toRun);
  project.open(file);
  const primary = file.isScript ? undefined : file.functions[0];
  const main = new Scope(project, newRoutine("", { source, line: 1 }), lowerExpression);
  const body = primary ? [...entryCall(primary, options.toRun), ...file.body] : file.body;
  for (const definition of file.functions) project.routineFor(definition);
  const exported: Routine | undefined = primary && Object.assign(project.routineFor(primary), { open: true });
  main.routine.body = [lowerScript(main, "", inlineScripts(project, body))];
  if (options.keepWorkspace && !primary) keepWorkspace(main);

  const scopes = new Map<FunctionDefinition, Scope>();
  const handles = new Map<string, Term>();
  while (scopes.size < project.routines.size || (project.looksUpNames && handles.size === 0)) {
    for (const [definition, routine] of project.routines) {
      if (scopes.has(definition)) continue;
      const scope = new Scope(project, routine, lowerExpression);
      scopes.set(definition, scope);
      lowerFunction(scope, definition);
      if (options.keepWorkspace && definition === primary) keepWorkspace(scope);
    }
    if (!project.looksUpNames) break;
    handlesNamedIn(main, body, handles);
    for (const [definition, scope] of scopes) handlesNamedIn(scope, definition.body, handles);
    if (handles.size === 0) break;
  }
  if (handles.size > 0) {
    const value = library("nameFunctions", listTerm([...handles.values()]));
    main.routine.body.unshift({ kind: "do", value, place: main.routine.place });
  }

  for (const finish of project.pending) finish();
  for (const [definition, scope] of scopes) settleSignature(scope, definition);
  const { shared, problems } = project;
  return { main: main.routine, functions: [...project.routines.values()], exported, shared, problems };
}
