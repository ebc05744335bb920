import type { Action, Problem, Program, Term } from "../program.ts";
import { HOOKS } from "../rewrite/target.ts";
import { parse } from "../syntax/parse.ts";
import { ScriptError, type Source } from "../syntax/source.ts";
import type { FunctionDefinition, ParsedFile, Statement } from "../syntax/tree.ts";
import { eachAction, insertAtTop, library, listTerm, newVariable, refer } from "../terms.ts";
import { instanceType, LIST, STRING, STRUCT } from "../types/type.ts";
import { Bindings } from "./bindings.ts";
import { alignOverrides, lowerClass } from "./classes.ts";
import { addNamedHandles } from "./computed-names.ts";
import { noteTexts } from "./data-files.ts";
import { lowerExpression } from "./expressions.ts";
import { assignedNames, inlineScripts, namesIn } from "./inline.ts";
import { enclose } from "./nesting.ts";
import { firstOptional, testGiven } from "./optional.ts";
import { newRoutine, Project } from "./project.ts";
import { Scope } from "./scope.ts";
import { type Resolver, SearchPath } from "./search-path.ts";
import { lowerBlock, lowerReturn, lowerScript } from "./statements.ts";
import { listBroken, listCalls, mend } from "./unread.ts";
import { workspaceTerm } from "./workspace.ts";

interface ResolveOptions {
  /** The paths of the files that cannot be parsed and whose needs have been listed. */
  seen?: Set<string>;
  /** Whether the result is run at once, and so must call a function file's primary function in any case. */
  toRun: boolean;
  keepWorkspace: boolean;
}

/** What text that a script runs can see of that script. */
export interface Evaluated {
  variables: readonly string[];
  /** Finds the function files that the script does not name. */
  resolver: Resolver;
  /** Whether the script has a function of this name. */
  isNamed(name: string): boolean;
}

/** Whether a function looks at which of its arguments were given. */
function hasOptionalInputs({ body }: FunctionDefinition): boolean {
  const names = namesIn(body);
  return names.has("nargin") || names.has("exist") || names.has("narginchk");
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

function lowerFunction(scope: Scope, definition: FunctionDefinition): void {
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
function settleSignature(scope: Scope, definition: FunctionDefinition, counts: boolean = false): void {
  const { routine } = scope;
  const tested = firstOptional(routine) ?? (routine.open && hasOptionalInputs(definition) ? 0 : Infinity);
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

/** The statement that runs a function file, if it can run without arguments. */
function entryCall(definition: FunctionDefinition, always: boolean): Statement[] {
  const { name, inputs, body, place } = definition;
  // What an `arguments` block converts, it does not default.
  const own = body.filter((item) => item.kind !== "assignment" || item.value.kind !== "helper");
  const hasDefaults = hasOptionalInputs(definition) && assignedNames(own).has(inputs[0]);
  if (!always && inputs.length > 0 && inputs[0] !== "varargin" && !hasDefaults) return [];
  return [{ kind: "expression", value: { kind: "name", name }, echo: true, place }];
}

/** Lowers what running a file does: its script, or the call of its primary function. */
function lowerFile(project: Project, source: Source, file: ParsedFile, options: ResolveOptions): Scope {
  const primary = file.isScript ? undefined : file.functions[0];
  const body = primary ? [...entryCall(primary, options.toRun), ...file.body] : file.body;
  const scope = new Scope(
    project,
    newRoutine("", { source, line: 1 }),
    inlineScripts(project, body),
    lowerExpression,
  );
  for (const definition of file.functions) project.routineFor(definition);
  if (file.classdef) project.classFor(file.classdef);
  if (primary) Object.assign(project.routineFor(primary), { open: true, exported: !options.toRun });
  const script = lowerScript(scope, "", scope.statements);
  const { place } = scope.routine;
  // Importing a function runs nothing.
  const isGuarded = primary && !options.toRun && body.length > file.body.length;
  const test = library("isMain", { kind: "literal", code: "import.meta.url", type: STRING });
  scope.routine.body = [
    isGuarded ? { kind: "if", branches: [{ test, body: [script], place }], place } : script,
  ];
  if (options.keepWorkspace && !primary) keepWorkspace(scope);
  return scope;
}

/** Lowers every function that the scripts reach. `primary` is the function that a function file runs. */
function complete(
  project: Project,
  scripts: readonly Scope[],
  primary: FunctionDefinition | undefined,
  options: ResolveOptions,
): Program {
  const scopes = new Map<FunctionDefinition, Scope>();
  const handles = new Map<string, Term>();
  do {
    for (const [definition, routine] of project.routines) {
      if (scopes.has(definition)) continue;
      const scope = new Scope(project, routine, inlineScripts(project, definition.body), lowerExpression);
      scopes.set(definition, scope);
      routine.owner = project.classIn(definition.place.source);
      if (definition.classdef) lowerClass(scope, definition.classdef);
      else lowerFunction(scope, definition);
      if (options.keepWorkspace && definition === primary) keepWorkspace(scope);
    }
    if (project.looksUpNames && !project.isNamed) addNamedHandles([...scripts, ...scopes.values()], handles);
  } while (scopes.size < project.routines.size);
  for (const { routine, statements } of handles.size > 0 ? scripts : []) {
    if (scripts.length > 1 && statements.every(({ kind }) => kind === "comment" || kind === "blank"))
      continue;
    // Only its own module can name a function that is local to a file.
    const isVisible = (term: Term): boolean =>
      term.kind !== "handle" ||
      scripts.length === 1 ||
      term.routine.exported === true ||
      term.routine.place.source.path === routine.place.source.path;
    const value = library("nameFunctions", listTerm([...handles.values()].filter(isVisible)));
    routine.body.unshift({ kind: "do", value, place: routine.place });
  }

  const all = [...scripts, ...scopes.values()];
  if (project.isPort) all.forEach(noteTexts);
  for (const finish of project.pending) finish();
  const { storage } = project;
  const reloads = storage.has("saves") && storage.has("loads") && storage.has("closures");
  for (const { routine } of project.isPort && (reloads || storage.has("stored handles")) ? scripts : [])
    routine.body.unshift({ kind: "do", value: library("enableStoredHandles"), place: routine.place });
  for (const [definition, scope] of scopes) settleSignature(scope, definition);
  const classes = [...project.classes.values()];
  const lowered = new Map([...scopes].map(([definition, scope]) => [scope.routine, { definition, scope }]));
  alignOverrides(classes, (routine, counts) => {
    const { definition, scope } = lowered.get(routine) ?? {};
    if (definition && scope) settleSignature(scope, definition, counts);
  });
  for (const { routine } of all) testGiven(routine);
  const { seen = new Set<string>() } = options;
  for (const source of project.unread) project.problems.push(...problemsBehind(source, project.path, seen));
  const { shared, reads, problems, routines } = project;
  return {
    scripts: scripts.map(({ routine }) => routine),
    functions: [...routines.values()],
    primary: primary && routines.get(primary),
    shared,
    classes,
    evaluates: project.evaluates || project.isNamed !== undefined,
    reads,
    problems,
  };
}

/** A call before the first mention of a class may be of its method, so the code is read again until no new one turns up. */
function withMethods(lower: (methods: Set<string>) => Program): Program {
  const methods = new Set<string>();
  for (;;) {
    const known = methods.size;
    const program = lower(methods);
    if (methods.size === known) return program;
  }
}

/** Resolves text that a script runs. It takes its variables from the runner's hooks, and leaves them there. */
export function resolveEvaluated(
  source: Source,
  body: Statement[],
  { variables, resolver, isNamed }: Evaluated,
): Program {
  const options = { toRun: true, keepWorkspace: true };
  const project = Object.assign(new Project(new SearchPath(resolver), false), { isNamed });
  const place = { source, line: 1 };
  const scope = new Scope(project, newRoutine("", place), body, lowerExpression);
  const targets = variables.map((name) => scope.write(name));
  const value: Term = { kind: "literal", code: `${HOOKS}.variables`, type: STRUCT };
  scope.routine.body = [
    { kind: "load", targets, absent: new Set(), value, place },
    lowerScript(scope, "", body),
  ];
  keepWorkspace(scope);
  const program = complete(project, [scope], undefined, options);
  // This translation could not share them with the script's.
  if (program.shared.length === 0) return program;
  throw new ScriptError(
    "It calls a function with global or persistent variables, whose name must stand in the script's text.",
    [],
  );
}

/** Parses a file and every function that it reaches, and resolves their names. */
export function resolve(source: Source, options: ResolveOptions & { resolver: Resolver }): Program {
  const file = parse(source);
  return withMethods((methods) => {
    const project = new Project(new SearchPath(options.resolver), !options.toRun, methods);
    project.open(file);
    const primary = file.isScript ? undefined : file.functions[0];
    return complete(project, [lowerFile(project, source, file, options)], primary, options);
  });
}

/** What a file that cannot be parsed needs and radbas lacks, as far as that shows. `seen` has the files that are done. */
export function problemsBehind(
  source: Source,
  path: SearchPath,
  seen: Set<string> = new Set(),
): readonly Problem[] {
  if (seen.has(source.path)) return [];
  seen.add(source.path);
  const mended = mend(source);
  const [, ...further] = mended?.faults ?? [];
  const { problems } = withMethods((methods) => {
    const project = new Project(path, false, methods);
    const options = { toRun: false, keepWorkspace: false, seen: new Set(seen) };
    if (mended) project.open(mended.file);
    listCalls(project, source, (line) => mended?.faults.some(({ place }) => place.line === line) ?? true);
    return complete(
      project,
      mended ? [lowerFile(project, mended.source, mended.file, options)] : [],
      undefined,
      options,
    );
  });
  // A further syntax error may be only the next line of the same statement.
  return [...further.filter(({ reason }) => !reason.startsWith("Syntax error")), ...problems];
}

/** Resolves several files together, for a module each. A script that another one calls becomes a part of that. */
export function resolveFolder(paths: readonly string[], resolver: Resolver): Program {
  return withMethods((methods) => resolveFiles(paths, resolver, methods));
}

function resolveFiles(paths: readonly string[], resolver: Resolver, methods: Set<string>): Program {
  const options = { toRun: false, keepWorkspace: false };
  const project = new Project(new SearchPath(resolver), true, methods);
  const files = paths.flatMap((path) => {
    const file = project.path.fileAt(path);
    if (file instanceof ScriptError) listBroken(project, file, { source: { path, text: "" }, line: 1 });
    if (!file || file instanceof ScriptError) return [];
    project.open(file);
    if (!file.isScript) file.functions[0].name = path.replace(/^.*\/|\.m$/g, "");
    const { source = { path, text: "" } } = (file.body[0] ?? file.classdef ?? file.functions[0])?.place ?? {};
    return [{ source, file }];
  });
  for (const { file } of files)
    for (const { body } of [file, ...file.functions]) inlineScripts(project, body);
  const scripts = files.flatMap(({ source, file }) =>
    project.inlined.has(file) ? [] : lowerFile(project, source, file, options),
  );
  const program = complete(project, scripts, undefined, options);
  for (const routine of [...program.scripts, ...program.functions])
    routine.module = routine.place.source.path.replace(/\.m$/, "").replace(/^(?:\.{0,2}\/)+/, "outside/");
  for (const [definition, routine] of project.routines) {
    const file = project.path.fileAt(definition.place.source.path);
    // The functions of a script that is copied into its callers are called from their modules.
    if (file && !(file instanceof ScriptError) && !routine.parent)
      routine.exported ||=
        routine.role !== undefined ||
        project.inlined.has(file) ||
        (!file.isScript && file.functions[0] === definition);
  }
  return program;
}
