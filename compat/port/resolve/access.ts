/** A name and the steps after it. Here it is settled whether the name is a variable or a function. */
import { arityOf, entryOf, isVoid } from "../library/catalogue.ts";
import { LIST } from "../library/types.ts";
import type { Term } from "../program.ts";
import { type Expression, literalText, type Step, type Target } from "../syntax/tree.ts";
import { constantOf, library } from "../terms.ts";
import { apply, countOf, lowerCall, single, type Wanted } from "./calls.ts";
import { functionValue, refuseName } from "./handles.ts";
import { lowerIntrinsic } from "./intrinsics.ts";
import { asList, lowerSubscripts } from "./lists.ts";
import type { Callee } from "./project.ts";
import type { Scope } from "./scope.ts";

/** Functions whose names people also give to the data in their files. */
const NOUNS: RegExp =
  /^(?:alpha|angle|area|beta|class|date|error|gamma|image|input|line|mode|power|range|rank|table|text|time)$/;

/** Functions that nobody applies to one number, so that `mse(2)` is likely to be a subscript. */
const SUMMARIES: RegExp = /^(?:diff|dist|mae|max|mean|median|min|mse|norm|sse|std|sum|var)$/;

/** Functions that radbas lacks, and that nobody would save a variable as. */
const FOREIGN: RegExp =
  /^(?:new(?:ff|cf|elm|som|lvq|lin|hop|fit|pr|c|p)|(?:feedforward|cascadeforward|pattern|fit|elman|narx|lvq)net|fit[cr][a-z]+|svm(?:train|predict)|eval|evalin|assignin|system)$/;

const INTRINSICS: RegExp = /^(?:narg(?:in|out)(?:chk)?|feval|mfilename|whos?|exist|true|false)$/;

/** Functions for which `f.apply(x, ps)` is `f('apply', x, ps)`, and likewise `reverse`. */
const PROCESSORS: RegExp = /^(?:mapminmax|mapstd|removeconstantrows)$/;

function hasEnd(expression: Expression): boolean {
  if (expression.kind === "range") return expression.parts.some(hasEnd);
  return expression.kind === "binary" ? hasEnd(expression.left) : expression.kind === "end";
}

/** Whether the way that a name is used rules out a call of `callee`. */
function cannotCall(scope: Scope, callee: Callee, [step]: Step[], wanted: Wanted): boolean {
  if (callee.kind === "script" || (step && step.kind !== "paren")) return true;
  if (step) return step.args.some((item) => item.kind === "colon" || (!scope.subscript && hasEnd(item)));
  if (callee.kind !== "library") return false;
  const entry = entryOf(callee.name);
  return arityOf(entry)[0] > 0 || (wanted === "value" && isVoid(entry));
}

function hasText(steps: Step[]): boolean {
  return steps[0]?.kind === "paren" && steps[0].args.some((item) => literalText(item) !== undefined);
}

function picksOne([step]: Step[]): boolean {
  const [item] = step?.args ?? [];
  return (
    step?.args.length === 1 && (item.kind === "number" || (item.kind === "name" && /^[ijk]$/.test(item.name)))
  );
}

/** Whether an unknown name after a bare `load` is more likely a missing function than data. */
function readsAsCall({ name, steps }: Target, wanted: Wanted): boolean {
  const [step] = steps;
  if (steps.length !== 1 || step.kind !== "paren" || step.args.some(({ kind }) => kind === "colon"))
    return false;
  const count = constantOf(countOf(wanted));
  const names = step.args.filter(({ kind }) => kind === "name").length;
  // Arrays are seldom indexed by three variables, or by any in a statement that does nothing else.
  return hasText(steps) || FOREIGN.test(name) || (count ?? 0) > 1 || names > (count === 0 ? 0 : 2);
}

function meaningOf(scope: Scope, target: Target, wanted: Wanted): "variable" | "function" | "either" {
  const { name, steps } = target;
  const status = scope.status(name);
  if (status === "unset") return "function";
  if (status === "sure" || status === "likely") return "variable";
  const callee = scope.find(name);
  if (!callee) {
    if (INTRINSICS.test(name)) return "function";
    // It is listed as missing, and still looked up in what was loaded.
    if (status === "loadable" && readsAsCall(target, wanted)) refuseName(scope, name);
    return "variable";
  }
  if (cannotCall(scope, callee, steps, wanted)) return "variable";
  if (status === "maybe") return "either";
  if (hasText(steps)) return "function";
  if (NOUNS.test(name) || (SUMMARIES.test(name) && picksOne(steps))) return "either";
  for (const called of scope.calledAfterLoads) called.add(name);
  return "function";
}

function lowerStep(scope: Scope, target: Term, step: Step, wanted: Wanted): Term {
  const args = lowerSubscripts(scope, target, step);
  if (step.kind === "paren") {
    return apply(
      scope,
      target,
      args,
      wanted,
      step.args.some(({ kind }) => kind === "colon"),
    );
  }
  const read: Term = {
    kind: "library",
    name: step.kind === "brace" ? "content" : "field",
    args: [target, ...args],
  };
  const count = countOf(wanted);
  const list = count && asList(read);
  if (!count || !list) return read;
  return constantOf(count) === 0 ? list : library("firstOf", count, list);
}

function lowerFunction(scope: Scope, name: string, args: Expression[], wanted: Wanted): Term {
  const callee = scope.find(name);
  const intrinsic =
    callee && callee.kind !== "library" ? undefined : lowerIntrinsic(scope, name, args, wanted);
  return intrinsic ?? lowerCall(scope, name, callee, args, wanted);
}

/** Removes the first step if it is of this kind, and gives its arguments. */
function takeArguments(steps: Step[], kind: Step["kind"]): Expression[] {
  return steps[0]?.kind === kind ? (steps.shift()?.args ?? []) : [];
}

/** Resolves `name`, `name(...)`, `name{...}.field` and the like. */
export function lowerAccess(scope: Scope, target: Target, wanted: Wanted): Term {
  const { name } = target;
  const steps = [...target.steps];
  const meaning = meaningOf(scope, target, wanted);
  let term: Term;
  if (meaning === "function") {
    // A constructor in a package is called even without parentheses: `m = containers.Map`.
    if (name === "containers" && steps.length === 1) steps.push({ kind: "paren", args: [] });
    const method = PROCESSORS.test(name) ? takeArguments(steps, "field") : [];
    const args = [...method, ...takeArguments(steps, "paren")];
    term = lowerFunction(scope, name, args, steps.length === 0 ? wanted : "value");
    if (steps.length === 0) return term;
  } else if (meaning === "either") {
    const other =
      steps.length > 0
        ? functionValue(scope, name, scope.find(name))
        : lowerFunction(scope, name, [], "value");
    term = { kind: "fallback", args: [scope.peek(name), other] };
  } else {
    const reference = scope.read(name);
    term = reference.variable.type === LIST ? library("cellOf", reference) : reference;
  }
  if (steps.length === 0) return single(term, wanted);
  return steps.reduce(
    (inner, step, i) => lowerStep(scope, inner, step, i === steps.length - 1 ? wanted : "value"),
    term,
  );
}
