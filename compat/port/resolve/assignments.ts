/** Assignments, and expressions whose value becomes `ans`. */
import { entryOf, isVoid } from "../library/catalogue.ts";
import type { Action, Term } from "../program.ts";
import {
  asTarget,
  type Expression,
  literalText,
  type Statement,
  type Step,
  type Target,
} from "../syntax/tree.ts";
import { isCallOf, library, listTerm, numberTerm, refer, textOf, textTerm, undefinedTerm } from "../terms.ts";
import { LIST } from "../types/type.ts";
import { lowerAccess } from "./access.ts";
import { single } from "./calls.ts";
import { isList, lowerSubscripts } from "./lists.ts";
import type { Scope } from "./scope.ts";

function lowerOutputs(scope: Scope, expression: Expression, count: Term): Term {
  const target = asTarget(expression);
  return target ? lowerAccess(scope, target, count) : single(scope.term(expression), count);
}

function echoOf(scope: Scope, name: string): Action {
  return { kind: "do", value: library("echo", textTerm(name), scope.read(name)), place: scope.place };
}

/** The old value of a variable that is assigned to in part, and the steps to that part as `assign` takes them. */
function lowerPath(scope: Scope, { name, steps }: Target): Term[] {
  const root = scope.status(name) === "unset" ? undefinedTerm() : scope.peek(name);
  let reached: Term = root;
  const path = steps.map((step: Step, i): Term => {
    const args = lowerSubscripts(scope, reached, step);
    const from = i === 0 && root.kind !== "variable" ? library("unset") : reached;
    reached = {
      kind: "library",
      name: { paren: "index", brace: "content", field: "field" }[step.kind],
      args: [from, ...args],
    };
    if (step.kind === "field") return args[0];
    return step.kind === "paren" ? listTerm(args) : { kind: "library", name: "braces", args };
  });
  return [root, ...path];
}

function store(scope: Scope, target: Target, value: Term, helper: string = "assign"): Action {
  const { place } = scope;
  if (target.steps.length === 0) return { kind: "assign", target: scope.write(target.name), value, place };
  const args = helper === "remove" ? lowerPath(scope, target) : [...lowerPath(scope, target), value];
  const changed: Term = { kind: "library", name: helper, args };
  return { kind: "assign", target: scope.write(target.name), value: changed, mutates: true, place };
}

function isDeletion({ steps }: Target, value: Expression): boolean {
  const isEmpty =
    value.kind === "matrix" ? value.rows.length === 0 : value.kind === "chars" && value.value === "";
  return isEmpty && steps.at(-1)?.kind === "paren";
}

function assignOne(scope: Scope, target: Target, value: Expression): Action[] {
  if (target.steps.length === 0 && isList(scope, value)) return assignSeveral(scope, [target], value);
  return [store(scope, target, scope.term(value), isDeletion(target, value) ? "remove" : "assign")];
}

/** `[c{1:n}] = f(x)` and `[s.name] = deal(0)`: the target says how many outputs are wanted. */
function assignList(scope: Scope, target: Target, value: Expression): Action {
  const count: Term = { kind: "library", name: "countTargets", args: lowerPath(scope, target) };
  return store(scope, target, lowerOutputs(scope, value, count), "assignEach");
}

/** What an output is called on its way into a part of a variable: `cost` for `p(i).cost`, and `best_k` for `best(k)`. */
function nameOfPart({ name, steps }: Target): string {
  const { kind, args } = steps[steps.length - 1];
  const words = args.flatMap((part) =>
    part.kind === "name"
      ? part.name
      : part.kind === "number"
        ? String(part.value)
        : (literalText(part) ?? []),
  );
  const spelled = (kind === "field" ? words : [name, ...words]).join("_");
  return /^[a-z]\w*$/i.test(spelled) && words.length > 0 ? spelled : `${name}_part`;
}

function assignSeveral(scope: Scope, targets: Target[], expression: Expression): Action[] {
  const value = lowerOutputs(scope, expression, numberTerm(targets.length));
  const parts: Action[] = [];
  const references = targets.map((target) => {
    if (target.name === "~") return undefined;
    if (target.steps.length === 0) return scope.write(target.name);
    const output = scope.declare(nameOfPart(target), "local", true);
    parts.push(store(scope, target, refer(output)));
    return refer(output);
  });
  return [{ kind: "unpack", targets: references, value, place: scope.place }, ...parts];
}

export function lowerAssignment(
  scope: Scope,
  { targets, bracketed, value, echo }: Statement & { kind: "assignment" },
): Action[] {
  const [first] = targets;
  let actions: Action[];
  if (targets.length > 1 || first.name === "~") actions = assignSeveral(scope, targets, value);
  else if (bracketed && first.steps.length > 0 && first.steps.at(-1)?.kind !== "paren") {
    actions = [assignList(scope, first, value)];
  } else actions = assignOne(scope, first, value);
  const echoed = echo ? targets.filter(({ name }) => name !== "~") : [];
  return [...actions, ...echoed.map(({ name }) => echoOf(scope, name))];
}

/** What a statement's expression gives: nothing that becomes `ans`, one value, or a list of any length. */
function yieldOf(term: Term): "nothing" | "value" | "list" {
  const entry = term.kind === "library" ? entryOf(term.name) : undefined;
  if (entry?.command || isCallOf(term, "unsupported")) return "nothing";
  if (("count" in term && term.count) || isCallOf(term, "contents", "fieldList")) return "list";
  return term.kind === "routine" || (entry && isVoid(entry)) ? "nothing" : "value";
}

/** `warning off`, `axis equal`, `rand('seed', 1)` and the like do the same whether or not their output is wanted. */
function isSetting(
  term: Term,
): term is Term & { kind: "library"; name: "warning" | "axis" | "rand" | "randn" } {
  if (isCallOf(term, "axis")) return term.args.some(({ kind }) => kind !== "spread");
  if (isCallOf(term, "rand", "randn")) {
    const isSeeded = term.args.length === 2 && term.args[1].kind !== "spread";
    return isSeeded && /^(?:state|seed|twister)$/.test(textOf(term.args[0]) ?? "");
  }
  const first = isCallOf(term, "warning") ? term.args[0] : undefined;
  return first?.kind === "literal" && !/query/i.test(first.code);
}

/** Whether the first argument of `error` is sure to give a message. Without one, `error` does nothing. */
function hasMessage(term: Term | undefined): boolean {
  if (term && isCallOf(term, "horzcat")) return term.args.some(hasMessage);
  return /(?<![%\\]\S*)\p{L}/u.test(textOf(term) ?? "");
}

export function lowerEvaluation(
  scope: Scope,
  { value: expression, echo, place }: Statement & { kind: "expression" },
): Action[] {
  if (expression.kind === "super") return [{ kind: "do", value: scope.term(expression), place }];
  const term = lowerOutputs(scope, expression, numberTerm(0));
  const isVariable =
    term.kind === "fallback" ||
    (term.kind === "variable" && !term.variable.hidden && term.variable.given !== LIST);
  if (expression.kind === "name" && isVariable) {
    return [{ kind: "do", value: echo ? library("echo", textTerm(expression.name), term) : term, place }];
  }
  if (isSetting(term)) return [{ kind: "do", value: library(term.name, ...term.args), place }];
  if (isCallOf(term, "error") && hasMessage(term.args[0])) {
    scope.bindings.reachable = false;
    return [{ kind: "do", value: term, throws: true, place }];
  }
  const yields = yieldOf(term);
  if (yields === "nothing") return [{ kind: "do", value: term, place }];
  if (yields === "value") {
    const value = echo ? library("answer", library("echoEach", listTerm([term]))) : term;
    const instead = [echo ? library("echo", textTerm("ans"), term) : term];
    return [{ kind: "assign", target: scope.write("ans"), value, instead, place }];
  }
  const list = echo ? library("echoEach", term) : term;
  const value = library("answer", list, ...(scope.status("ans") === "unset" ? [] : [scope.peek("ans")]));
  scope.bindings.allow("ans");
  return [{ kind: "assign", target: refer(scope.variable("ans")), value, instead: [list], place }];
}
