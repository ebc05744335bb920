import type { Problem, Program, Term } from "../program.ts";
import { HOOKS } from "../rewrite/target.ts";
import { parse } from "../syntax/parse.ts";
import { ScriptError, type Source } from "../syntax/source.ts";
import type { FunctionDefinition, ParsedFile, Statement } from "../syntax/tree.ts";
import { library, listTerm } from "../terms.ts";
import { STRING, STRUCT } from "../types/type.ts";
import { Bindings } from "./bindings.ts";
import { alignOverrides, lowerClass } from "./classes.ts";
import { addNamedHandles } from "./computed-names.ts";
import { noteTexts } from "./data-files.ts";
import { lowerExpression } from "./expressions.ts";
import { hasOptionalInputs, lowerFunction, settleSignature } from "./functions.ts";
import { assignedNames, inlineScripts } from "./inline.ts";
import { testGiven } from "./optional.ts";
import { newRoutine, Project } from "./project.ts";
import { Scope } from "./scope.ts";
import { type Resolver, SearchPath } from "./search-path.ts";
import { lowerScript } from "./statements.ts";
import { listCalls, mend } from "./unread.ts";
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

function keepWorkspace(scope: Scope): void {
  // The routine may end anywhere, so any variable may be set.
  const anywhere = new Bindings();
  anywhere.load();
  scope.routine.workspace = workspaceTerm(scope, anywhere);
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
export function lowerFile(project: Project, file: ParsedFile, options: ResolveOptions): Scope {
  const { source } = file;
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
  const isGuarded = primary
    ? !options.toRun && body.length > file.body.length
    : project.calledScripts.has(source.path) && file.functions.length > 0;
  const test = library("isMain", { kind: "literal", code: "import.meta.url", type: STRING });
  scope.routine.body = [
    isGuarded ? { kind: "if", branches: [{ test, body: [script], place }], place } : script,
  ];
  if (options.keepWorkspace && !primary) keepWorkspace(scope);
  return scope;
}

/** Lowers every function that the scripts reach. `primary` is the function that a function file runs. */
export function complete(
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
export function withMethods(lower: (methods: Set<string>) => Program): Program {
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
    return complete(project, [lowerFile(project, file, options)], primary, options);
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
    return complete(project, mended ? [lowerFile(project, mended.file, options)] : [], undefined, options);
  });
  // A further syntax error may be only the next line of the same statement.
  return [...further.filter(({ reason }) => !reason.startsWith("Syntax error")), ...problems];
}
