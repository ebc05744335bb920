/** The statements and functions that reach variables by name: `clear`, `load`, `save`, `exist` and `who`. */

import { type Clearing, readClearing } from "../../language/scripts/clearing.ts";
import { isValidName } from "../../language/values/struct.ts";
import type { Action, Load, Reference, Term } from "../program.ts";
import { asCall, type Expression, eachExpression, literalText, type Statement } from "../syntax/tree.ts";
import { emptyTerm, library, listTerm, numberTerm, refer, textTerm, undefinedTerm } from "../terms.ts";
import type { Bindings } from "./bindings.ts";
import { variablesLoaded } from "./data-files.ts";
import { lowerItem } from "./lists.ts";
import { enclosedVariables } from "./nesting.ts";
import type { Scope } from "./scope.ts";

type Call = { name: string; args: Expression[] };

/** The call in a statement such as `clear x` or `load data`, unless the script has its own meaning for the name. */
export function workspaceCommand(scope: Scope, statement: Statement): Call | undefined {
  const call = statement.kind === "expression" ? asCall(statement.value) : undefined;
  if (!call || !/^(?:clear|clearvars|load|save)$/.test(call.name)) return undefined;
  const isTaken =
    !["unset", "loadable"].includes(scope.status(call.name)) || scope.find(call.name)?.kind === "function";
  return isTaken ? undefined : call;
}

function literalTexts(args: Expression[]): string[] | undefined {
  const texts = args.flatMap((argument) => literalText(argument) ?? []);
  return texts.length === args.length ? texts : undefined;
}

/** The variables that `load` or `save` lists after the file, if it lists them all by plain name. */
function listedNames(args: Expression[]): string[] | undefined {
  const flags = args.flatMap((argument) => literalText(argument)?.match(/^-.*/) ?? []);
  const names = literalTexts(args.filter((argument) => !literalText(argument)?.startsWith("-")).slice(1));
  return names?.length && names.every(isValidName) && !flags.includes("-regexp") ? names : undefined;
}

/** Where the variables go that a bare `load` brings in and the script never names. */
export function others(scope: Scope): Reference {
  return refer(scope.singleton("others"), "allowed");
}

/** Calls `use`, once all of the routine's variables are known, with those that `bindings` may have set. */
function withVariables(scope: Scope, bindings: Bindings, use: (references: Reference[]) => void): void {
  const overrides = new Map(scope.overrides);
  scope.project.pending.push(() => {
    const variables = new Map([...scope.locals, ...overrides]);
    const set = [...variables].filter(([name]) => overrides.has(name) || bindings.get(name) !== "unset");
    use(set.map(([, variable]) => refer(variable, "allowed")));
  });
}

/** A struct of the variables that have values under `bindings`. */
export function workspaceTerm(scope: Scope, bindings: Bindings = scope.bindings.copy()): Term {
  const record: Term = { kind: "record", args: bindings.loaded ? [others(scope)] : [] };
  withVariables(scope, bindings, (references) => {
    record.args = record.args.concat(references);
  });
  return library("workspaceOf", record);
}

/** For text that is known only when the line runs: the variables that it may reach by name, and then any others. */
export function reachedVariables(scope: Scope, reaches: (name: string) => boolean): Term[] {
  const record: Term = { kind: "record", args: [] };
  withVariables(scope, scope.bindings.copy(), (references) => {
    record.args = references.filter(({ variable }) => reaches(variable.name));
  });
  return scope.bindings.loaded ? [record, others(scope)] : [record];
}

function clearingOf({ name, args }: Call): Clearing | undefined {
  const texts = literalTexts(args);
  return texts && readClearing(name, texts);
}

/** Whether statements may use variables that they do not name, as `who`, `clear all` and `save file` do. */
export function reachesUnnamed(block: readonly Statement[]): boolean {
  let reaches = false;
  eachExpression(block, (expression) => {
    const { name, args = [] } = asCall(expression) ?? {};
    const isListed = (): boolean =>
      args.length > 0 &&
      (literalTexts(args)?.every(
        (text) => isValidName(text) && !/^(?:all|classes|global|variables)$/.test(text),
      ) ??
        false);
    if (name === "clear" || name === "clearvars") reaches ||= !isListed();
    else if (name === "save") reaches ||= listedNames(args) === undefined;
    else if (name === "exist") reaches ||= literalText(args[0]) === undefined;
    else reaches ||= /^(?:evalc?|whos?)$/.test(name ?? "");
  });
  return reaches;
}

/** Records in `bindings` what a workspace command may have done. */
export function allowCommand(scope: Scope, call: Call, bindings: Bindings): void {
  if (call.name === "load") {
    const contents = variablesLoaded(scope, call.args);
    const names = contents ? [...contents.keys()] : listedNames(call.args);
    for (const name of names ?? []) bindings.allow(name);
    if (!names) bindings.load();
  } else if (call.name !== "save") {
    const clearing = clearingOf(call);
    for (const name of bindings.names()) if (clearing?.selects(name)) bindings.allow(name, "unset");
  }
}

/** Whether the script has yet to do anything that could set a global variable. */
function isAtStart({ routine, loop, project }: Scope): boolean {
  const called = [...project.routines.values()].some(
    ({ open, fewestWanted }) => open || fewestWanted < Infinity,
  );
  return routine.name === "" && !loop && project.globals.size === 0 && !called && !project.looksUpNames;
}

function lowerClear(scope: Scope, call: Call): Action[] {
  const { place, bindings } = scope;
  const clearing = clearingOf(call);
  const texts = literalTexts(call.args);
  if (!clearing || !texts) {
    const value = scope.refuse(
      `${call.name}: only names, patterns and -except, written out as text, are supported.`,
    );
    return [{ kind: "do", value, place }];
  }
  const resets: Action[] = [];
  const reset = (target: Reference, value: Term): void =>
    void resets.push({ kind: "assign", target: refer(target.variable), value, instead: [], place });

  const enclosed = enclosedVariables(scope.routine);
  const named = texts.filter(isValidName);
  if (bindings.loaded && !clearing.everything) {
    // A variable of its own keeps a name out of the others.
    for (const name of named) scope.variable(name);
    reset(others(scope), library("withoutCleared", others(scope), ...[call.name, ...texts].map(textTerm)));
  } else if (bindings.loaded) reset(others(scope), undefinedTerm());

  const clearsGlobals = clearing.globals && !isAtStart(scope);
  withVariables(scope, bindings.copy(), (references) => {
    for (const reference of references) {
      const { variable } = reference;
      const isOwn = variable.storage !== "shared" || enclosed.includes(variable);
      if (!isOwn || clearing.onlyGlobals || !clearing.selects(variable.name)) continue;
      scope.cleared.add(variable);
      reset(reference, variable.storage === "shared" ? library("unset") : undefinedTerm());
    }
    for (const [name, variable] of clearsGlobals ? scope.project.globals : []) {
      if (clearing.selects(name)) reset(refer(variable), emptyTerm());
    }
  });

  for (const [name, variable] of scope.overrides) {
    if (clearing.selects(name) && !enclosed.includes(variable)) scope.overrides.delete(name);
  }
  if (!clearing.onlyGlobals) {
    for (const name of [...bindings.names(), ...named].filter(clearing.selects)) bindings.set(name, "unset");
    if (clearing.everything) bindings.loaded = false;
  }
  if (clearing.everything) scope.calledAfterLoads.length = 0;
  const remark: Action = {
    kind: "comment",
    text: `%${[call.name, ...texts].join(" ")}`,
    trailing: false,
    remark: true,
    place,
  };
  return [remark, { kind: "script", label: "", body: resets, place }];
}

function lowerLoad(scope: Scope, call: Call, args: Term[]): Action {
  const contents = variablesLoaded(scope, call.args);
  if (contents) {
    const targets = [...contents.keys()].map((name) => scope.write(name));
    const load: Action = {
      kind: "load",
      targets,
      value: library("loadVariables", ...args),
      place: scope.place,
    };
    scope.project.pending.push(() => {
      load.contents = new Map([...contents].map(([name, describe]) => [name, describe()]));
    });
    return load;
  }
  const names = listedNames(call.args);
  const before = scope.bindings.copy();
  const overrides = new Map(scope.overrides);
  const load: Load = { kind: "load", targets: [], value: { kind: "library", name: "loadVariables", args } };
  load.mayLack = !scope.project.isPort;
  if (!names) load.others = refer(scope.singleton("others"), before.loaded ? "allowed" : undefined);
  for (const name of names ?? []) scope.variable(name);
  allowCommand(scope, call, scope.bindings);
  const called = new Set<string>();
  if (!names) scope.calledAfterLoads.push(called);
  scope.project.pending.push(() => {
    if (called.size > 0) load.value = library("unshadowed", load.value, listTerm([...called].map(textTerm)));
    for (const [name, variable] of new Map([...scope.locals, ...overrides])) {
      if (names && !names.includes(name)) continue;
      load.targets.push(
        refer(variable, overrides.has(name) || before.get(name) !== "unset" ? "allowed" : undefined),
      );
    }
  });
  return Object.assign(load, { place: scope.place });
}

export function lowerCommand(scope: Scope, call: Call): Action[] {
  if (call.name.startsWith("clear")) return lowerClear(scope, call);
  const args = call.args.map((argument) => lowerItem(scope, argument, false));
  scope.project.storage.add(call.name === "load" ? "loads" : "saves");
  if (call.name === "load") {
    return [lowerLoad(scope, call, args.length > 0 ? args : [textTerm("matlab.mat")])];
  }
  const names = listedNames(call.args)?.filter((name) => scope.status(name) !== "unset");
  const variables: Term = names
    ? { kind: "record", args: [...new Set(names)].map((name) => scope.read(name)) }
    : workspaceTerm(scope);
  // The object names the variables, so a plain list of them need not stand there too.
  const given = names?.length === args.length - 1 ? args.slice(0, 1) : args;
  return [{ kind: "do", value: library("save", ...given, variables), place: scope.place }];
}

/** The workspace that `who` or `whos` lists, if the names or patterns that narrow it are written out. */
export function listedWorkspace(scope: Scope, args: Expression[]): Term | undefined {
  const patterns = literalTexts(args);
  if (!patterns || patterns.some((pattern) => pattern.startsWith("-"))) return undefined;
  if (patterns.length === 0) return workspaceTerm(scope);
  return library(
    "withoutCleared",
    workspaceTerm(scope),
    ...["clearvars", "-except", ...patterns].map(textTerm),
  );
}

/** `exist`, as far as it asks about variables and functions. `onDisk` is the library's answer. */
export function lowerExist(scope: Scope, [subject, kind]: Expression[], onDisk: () => Term): Term {
  const name = literalText(subject);
  const only = literalText(kind);
  if (name === undefined || !isValidName(name)) {
    if (only !== "var") return onDisk();
    return library("existsIn", scope.term(subject), ...reachedVariables(scope, () => true));
  }
  const mayBeVariable = (!kind || only === "var") && scope.status(name) !== "unset";
  const isFunction = (!kind || only === "file") && scope.find(name) !== undefined;
  const otherwise = only === "var" ? [] : [isFunction ? numberTerm(2) : onDisk()];
  return mayBeVariable
    ? library("existence", scope.peek(name), ...otherwise)
    : (otherwise[0] ?? numberTerm(0));
}
