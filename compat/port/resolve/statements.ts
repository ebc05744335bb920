import type { Action, Branch, Term } from "../program.ts";
import {
  asCall,
  type Clause,
  type Expression,
  eachStatement,
  literalText,
  type Statement,
} from "../syntax/tree.ts";
import { constantOf, eachTerm, emptyTerm, library, refer, textTerm } from "../terms.ts";
import { VALUE } from "../types/type.ts";
import { lowerAssignment, lowerEvaluation } from "./assignments.ts";
import { Bindings } from "./bindings.ts";
import { asFunctionCall } from "./called-scripts.ts";
import { allowEvaluation, evaluationIn, lowerEvaluated } from "./evaluation.ts";
import { isNonEmptyRange, lowerCondition } from "./expressions.ts";
import { assignedNames } from "./inline.ts";
import type { LoopExits, Scope } from "./scope.ts";
import { allowCommand, lowerCommand, workspaceCommand } from "./workspace.ts";

type Of<Kind> = Statement & { kind: Kind };

/** A `case` with up to this many literals compares with each in turn. */
const MOST_CASES: number = 6;

export function lowerBlock(scope: Scope, block: readonly Statement[]): Action[] {
  return block.flatMap((statement) => {
    scope.place = statement.place;
    const evaluation = evaluationIn(scope, statement);
    return evaluation ? lowerEvaluated(scope, evaluation) : lowerStatement(scope, statement);
  });
}

function lowerStatement(scope: Scope, statement: Statement): Action[] {
  switch (statement.kind) {
    case "comment":
      return [{ ...statement }];
    case "blank":
      return [{ kind: "blank", place: statement.place }];
    case "expression": {
      const command = workspaceCommand(scope, statement);
      return command ? lowerCommand(scope, command) : lowerEvaluation(scope, statement);
    }
    case "assignment":
      return lowerAssignment(scope, statement);
    case "global":
    case "persistent":
      for (const name of statement.names)
        scope.overrides.set(name, scope.project.share(name, statement.kind === "global"));
      return [
        {
          kind: "comment",
          text: `%${statement.kind} ${statement.names.join(" ")}`,
          trailing: false,
          remark: true,
          place: scope.place,
        },
      ];
    case "if":
      return [lowerBranches(scope, statement.clauses, (test) => lowerCondition(scope, test))];
    case "switch":
      return lowerSwitch(scope, statement);
    case "for":
      return lowerFor(scope, statement);
    case "while":
      return [lowerWhile(scope, statement)];
    case "try":
      return [lowerTry(scope, statement)];
    case "script":
      return lowerScriptCall(scope, statement);
    default:
      return [lowerJump(scope, statement.kind)];
  }
}

/** The outputs as they stand, which ends a function. */
export function lowerReturn(scope: Scope): Action {
  const values = scope.routine.outputs.map((name) => scope.peek(name));
  return { kind: "return", values, place: scope.place };
}

function lowerJump(scope: Scope, kind: "break" | "continue" | "return"): Action {
  const { place, loop, script } = scope;
  let action: Action;
  if (kind !== "return" && loop) {
    loop[kind].push(scope.bindings.copy());
    action = { kind, place };
  } else if (kind !== "return") {
    return { kind: "do", value: scope.refuse(`'${kind}' can only be used inside a loop.`), place };
  } else if (script) {
    script.exits.push(scope.bindings.copy());
    action = { kind: "leave", label: script.label, place };
  } else action = lowerReturn(scope);
  scope.bindings.reachable = false;
  return action;
}

/** A script's statements. The block has a label only if something leaves it early. */
export function lowerScript(scope: Scope, name: string, statements: readonly Statement[]): Action {
  const { script: outer, loop, place } = scope;
  const label = [outer?.label ?? "script", name.replace(/\W/g, "_")].filter(Boolean).join("_");
  const script = { label, exits: [] };
  Object.assign(scope, { script, loop: undefined });
  const body = lowerBlock(scope, statements);
  Object.assign(scope, { script: outer, loop, bindings: Bindings.merge([scope.bindings, ...script.exits]) });
  return { kind: "script", label: script.exits.length > 0 ? script.label : "", body, place };
}

function lowerScriptCall(scope: Scope, call: Of<"script">): Action[] {
  const { name, place } = call;
  const converted = asFunctionCall(scope, call);
  if (!converted)
    return [
      { kind: "comment", text: `%${name}.m`, trailing: false, remark: true, place },
      ...lowerCalledScript(scope, call),
    ];
  scope.nested.set(name, converted.definition);
  return lowerStatement(scope, converted.statement);
}

/** A script that `run` names with a folder works in that folder, until it ends or fails. */
function lowerCalledScript(scope: Scope, { name, body, place }: Of<"script">): Action[] {
  const script = lowerScript(scope, name, body);
  const folder = name.slice(0, name.lastIndexOf("/") + 1);
  if (folder === "" || folder === "./") return [script];
  const error = Object.assign(scope.singleton("thrown", "parameter"), { given: VALUE });
  const handler: Action[] = [
    { kind: "do", value: library("abandonScript", refer(error)), throws: true, place },
  ];
  return [
    { kind: "do", value: library("enterScript", textTerm(folder)), place },
    { kind: "try", body: [script], error, handler, place },
    { kind: "do", value: library("leaveScript"), place },
  ];
}

/** What stands under `if exist('OCTAVE_VERSION')` never runs here, so nothing that it needs is missed. */
function asksForOctave(test: Expression | undefined): boolean {
  if (test?.kind === "group") return asksForOctave(test.inner);
  const call = test && asCall(test);
  return call?.name === "exist" && call.args.length > 0 && literalText(call.args[0]) === "OCTAVE_VERSION";
}

function lowerBranches(scope: Scope, clauses: Clause[], lowerTest: (test: Expression) => Term): Action {
  const { place } = scope;
  const ends: Bindings[] = [];
  const branches = clauses.map((clause): Branch => {
    scope.place = clause.place;
    const test = clause.test && lowerTest(clause.test);
    const skipped = scope.bindings.copy();
    const { problems } = scope.project;
    const known = problems.length;
    const body = lowerBlock(scope, clause.body);
    if (asksForOctave(clause.test)) problems.length = known;
    ends.push(scope.bindings);
    scope.bindings = skipped;
    return { place: clause.place, test, body };
  });
  scope.bindings = Bindings.merge(clauses.every((clause) => clause.test) ? [...ends, scope.bindings] : ends);
  return { kind: "if", branches, place };
}

function lowerSwitch(scope: Scope, { subject, clauses, place }: Of<"switch">): Action[] {
  const value = scope.term(subject);
  const isPlain = value.kind === "variable";
  const variable = isPlain ? value.variable : scope.declare("subject", "local", true);
  const matches = (test: Expression): Term =>
    library("matchesCase", refer(variable, isPlain ? value.unset : undefined), scope.term(test));
  const choice = lowerBranches(scope, clauses, (test) => {
    const items = test.kind === "cell" ? test.rows.flat() : [];
    const isShortList =
      items.length > 0 &&
      items.length <= MOST_CASES &&
      items.every(({ kind }) => kind === "number" || kind === "chars");
    if (!isShortList) return matches(test);
    return items
      .map(matches)
      .reduce((left, right) => ({ kind: "logic", operator: "||", args: [left, right] }));
  });
  return isPlain ? [choice] : [{ kind: "assign", target: refer(variable), value, place }, choice];
}

/** What is known after any part of `block` has run, any number of times. */
function afterAnyOf(scope: Scope, block: readonly Statement[]): Bindings {
  const bindings = scope.bindings.copy();
  for (const name of assignedNames(block)) bindings.allow(name);
  eachStatement(block, (statement) => {
    const command = workspaceCommand(scope, statement);
    if (command) allowCommand(scope, command, bindings);
    else if (evaluationIn(scope, statement)) allowEvaluation(scope, bindings);
    else if (statement.kind === "expression") bindings.allow("ans");
  });
  return bindings;
}

/** Reads a loop's body. `skipped` is what is known if the loop does not run, where that can happen. */
function lowerLoop(
  scope: Scope,
  statements: readonly Statement[],
  skipped: Bindings | undefined,
  endless: boolean,
): Action[] {
  const outer = scope.loop;
  const exits: LoopExits = { break: [], continue: [] };
  scope.loop = exits;
  const body = lowerBlock(scope, statements);
  scope.loop = outer;
  const ran = Bindings.merge(
    endless && exits.break.length > 0 ? exits.break : [scope.bindings, ...exits.continue, ...exits.break],
  );
  scope.bindings = skipped ? Bindings.merge([ran, skipped]) : ran;
  for (const name of ran.reachable ? ran.names() : []) {
    if (["sure", "likely"].includes(ran.get(name)) && scope.bindings.get(name) === "maybe")
      scope.bindings.set(name, "likely");
  }
  return body;
}

function lowerFor(scope: Scope, { name, values, body, place }: Of<"for">): Action[] {
  const value = scope.term(values);
  const runs = isNonEmptyRange(value);
  let readsItself = false;
  eachTerm(value, (term) => {
    readsItself ||= term.kind === "variable" && term.variable.name === name;
  });
  // A loop that does not run leaves its variable empty.
  const before: Action[] =
    runs || readsItself
      ? []
      : [{ kind: "assign", target: scope.write(name), value: emptyTerm(), instead: [], place }];
  const skipped = runs ? undefined : scope.bindings;
  scope.bindings = afterAnyOf(scope, body);
  const target = scope.write(name);
  return [...before, { kind: "for", target, value, body: lowerLoop(scope, body, skipped, false), place }];
}

function lowerWhile(scope: Scope, { test, body, place }: Of<"while">): Action {
  scope.bindings = afterAnyOf(scope, body);
  const value = lowerCondition(scope, test);
  const endless = Boolean(constantOf(value));
  return {
    kind: "while",
    value,
    body: lowerLoop(scope, body, endless ? undefined : scope.bindings.copy(), endless),
    place,
  };
}

function lowerTry(scope: Scope, statement: Of<"try">): Action {
  const { name, place } = statement;
  const interrupted = afterAnyOf(scope, statement.body);
  const body = lowerBlock(scope, statement.body);
  const finished = scope.bindings;
  scope.bindings = interrupted;
  const error = Object.assign(scope.singleton("thrown", "parameter"), { given: VALUE });
  const value = library("caught", refer(error));
  const first: Action = name
    ? { kind: "assign", target: scope.write(name), value, place }
    : { kind: "do", value, place };
  const handler = [first, ...lowerBlock(scope, statement.handler)];
  scope.bindings = Bindings.merge([finished, scope.bindings]);
  return { kind: "try", body, error, handler, place };
}
