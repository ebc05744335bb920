import { entryOf } from "../library/catalogue.ts";
import type { Closure, Reference, Term, Variable } from "../program.ts";
import type { Expression } from "../syntax/tree.ts";
import { booleanTerm, eachTerm, library, newVariable, textTerm } from "../terms.ts";
import { LIST } from "../types/type.ts";
import { describeMissing } from "./out-of-scope.ts";
import type { Callee } from "./project.ts";
import type { Scope } from "./scope.ts";
import { listBroken } from "./unread.ts";

/** Functions that take the names of their arguments, or reach the system, and so cannot be offered. */
const NEVER: RegExp = /^(?:evalin|assignin|inputname|system|unix|dos|urlread|webread|websave)$/;

/** Stops at a name that cannot be called. */
export function refuseName(scope: Scope, name: string, callee?: Callee): Term {
  if (callee?.kind === "broken") {
    listBroken(scope.project, callee.error, scope.place);
    return library("unsupported", textTerm(`${name}.m cannot be read. ${callee.error.reason}`));
  }
  if (callee?.kind === "script") {
    return scope.refuse(
      `'${name}' is a script: it takes no arguments, gives no value and cannot call itself.`,
    );
  }
  if (name === "run")
    return scope.refuse("run: the argument must be written out as text, and name a script that exists.");
  if (NEVER.test(name)) return scope.refuse(`'${name}' is not supported.`);
  return scope.refuse(describeMissing(name));
}

/** Whether a callee is only called through its handle. */
export function isDynamic(callee: Callee | undefined): boolean {
  return callee?.kind === "class" || callee?.kind === "method" || callee?.kind === "computed";
}

function methodValue(scope: Scope, name: string, otherwise: Callee | undefined): Term {
  const entry = otherwise?.kind === "library" ? entryOf(otherwise.name) : undefined;
  const isCallable =
    otherwise?.kind === "function" || otherwise?.kind === "class" || (entry && entry.constant === undefined);
  const others = isCallable
    ? [functionValue(scope, name, otherwise), ...(entry?.command ? [booleanTerm(true)] : [])]
    : [];
  return library("overloaded", textTerm(name), ...others);
}

/** A function as a value. */
export function functionValue(scope: Scope, name: string, callee: Callee | undefined): Term {
  if (callee?.kind === "computed") return callee.handle();
  if (callee?.kind === "method") return methodValue(scope, name, callee.otherwise);
  if (callee?.kind === "class") return library("constructorOf", scope.project.classTerm(callee.classdef));
  if (callee?.kind === "library") return { kind: "export", name: callee.name };
  if (callee?.kind !== "function") return refuseName(scope, name, callee);
  const routine = scope.project.routineFor(callee.definition);
  routine.open = true;
  return { kind: "handle", routine };
}

/** `@name`. */
export function lowerHandle(scope: Scope, name: string): Term {
  const callee = scope.find(name);
  const text = `@${name}`;
  if (callee?.kind === "library" && entryOf(callee.name).constant !== undefined) {
    return closure(text, [], { kind: "export", name: callee.name });
  }
  const value = functionValue(scope, name, callee);
  if (isDynamic(callee)) return value;
  if (value.kind === "export") return library("handle", textTerm(text), value);
  // A handle to a missing function fails when it is called.
  return value.kind === "handle" ? value : closure(text, [newVariable("varargin", "parameter", LIST)], value);
}

/** A function of `parameters`, which keeps the other variables in `body` as they are now. */
function closure(text: string, parameters: Variable[], body: Term): Closure {
  const captures = new Map<Variable, Reference>();
  const bound = new Set<Variable | undefined>(parameters);
  eachTerm(body, (term) => {
    if (term.kind === "closure") for (const own of [...term.parameters, term.rest]) bound.add(own);
    if (term.kind === "variable" && !bound.has(term.variable)) captures.set(term.variable, term);
  });
  const rest = parameters.find((parameter) => parameter.given === LIST);
  const named = parameters.filter((parameter) => parameter !== rest);
  return {
    kind: "closure",
    text,
    parameters: named,
    rest,
    args: [body],
    captures: [...captures.values()],
    snapshots: [],
  };
}

/** `@(x) ...`. `lowerBody` resolves a call that may give no value, or a list. */
export function lowerAnonymous(
  scope: Scope,
  { parameters: names, body: expression, text }: Expression & { kind: "anonymous" },
  lowerBody: (expression: Expression) => Term,
): Term {
  const parameters = names.map((name, i) => {
    const type = name === "varargin" && i === names.length - 1 ? LIST : undefined;
    return name === "~"
      ? { ...newVariable("_", "parameter", type), hidden: true }
      : newVariable(name, "parameter", type);
  });
  const outer = scope.overrides;
  scope.overrides = new Map([
    ...outer,
    ...parameters.map((parameter) => [parameter.name, parameter] as const),
  ]);
  const body = scope.conditionally(() => scope.within(undefined, () => lowerBody(expression)));
  scope.overrides = outer;

  const made = closure(text, parameters, body);
  const { project } = scope;
  project.storage.add("closures");
  project.pending.push(() => {
    const maySave = project.storage.has("saves") || project.isNamed !== undefined;
    made.storable =
      maySave && made.captures.every(({ variable }) => !variable.hidden && variable.given !== LIST);
  });
  return made;
}
