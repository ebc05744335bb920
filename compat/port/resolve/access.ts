/** A name and the steps after it. */

import { entryFor } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import {
  type ClassDefinition,
  type Expression,
  literalText,
  type Step,
  type Target,
} from "../syntax/tree.ts";
import { constantOf, library, textTerm } from "../terms.ts";
import { LIST } from "../types/type.ts";
import { apply, countOf, lowerCall, single, type Wanted } from "./calls.ts";
import { functionValue, refuseName } from "./handles.ts";
import { lowerIntrinsic } from "./intrinsics.ts";
import { asList, lowerSubscripts } from "./lists.ts";
import { meaningOf } from "./meaning.ts";
import type { Scope } from "./scope.ts";
import { mustIndex } from "./survey.ts";

/** Methods that may also be read without parentheses, like a property: `cv.test` and `cv.test(k)`. */
const METHODS: RegExp = /^(?:test|training|predict)$/;

/** Whether the routine's text shows a variable to be an array. A parameter may differ from call to call. */
function isArray(scope: Scope, term: Term): boolean {
  return (
    term.kind === "variable" &&
    term.variable.storage === "local" &&
    scope.survey.arrays.has(term.variable.name)
  );
}

function lowerStep(scope: Scope, target: Term, step: Step, wanted: Wanted): Term {
  const args = lowerSubscripts(scope, target, step);
  if (step.kind === "paren") {
    return apply(
      target,
      args,
      wanted,
      mustIndex(step, scope.subscript !== undefined) || isArray(scope, target),
    );
  }
  const read: Term & { kind: "library" } = {
    kind: "library",
    name: step.kind === "brace" ? "content" : "field",
    args: [target, ...args],
  };
  const count = countOf(wanted);
  if (count && mayBeMethod(scope, step)) return { ...read, name: "member", count };
  const list = count && asList(read);
  if (!count || !list) return read;
  return constantOf(count) === 0 ? list : library("firstOf", count, list);
}

/** Whether a step may name a method of one of the script's classes. Evaluated text cannot tell. */
function mayBeMethod({ project }: Scope, { kind, args }: Step): boolean {
  if (kind !== "field") return false;
  const name = literalText(args[0]);
  return (
    project.isNamed !== undefined ||
    (name === undefined ? project.methods.size > 0 : project.methods.has(name))
  );
}

/** `Shape.Sides` or `Shape.unit(...)`. It removes the steps that it has used. */
function lowerStatic(scope: Scope, classdef: ClassDefinition, steps: Step[], wanted: Wanted): Term {
  const { project } = scope;
  const name = literalText(takeArguments(steps, "field")[0]) ?? "";
  const args = [project.classTerm(classdef), textTerm(name)];
  if (
    project
      .lineageOf(classdef)
      .some(({ properties }) => properties.some((property) => property.name === name))
  )
    return single(library("classConstant", ...args), steps.length === 0 ? wanted : "value");
  const given = takeArguments(steps, "paren");
  const handle = (): Term => library("methodOf", ...args);
  return lowerCall(scope, name, { kind: "computed", handle }, given, steps.length === 0 ? wanted : "value");
}

/** Whether two steps may be the call of a method. */
function mayCallMethod(scope: Scope, step: Step, next: Step | undefined): boolean {
  if (next && mayBeMethod(scope, step) && !mustIndex(next, scope.subscript !== undefined)) return true;
  const isNamed = step.kind === "field" && METHODS.test(literalText(step.args[0]) ?? "");
  return isNamed && next !== undefined && next.args.length <= 1 && !mustIndex(next, false);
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

/** The dotted name that starts with one of MATLAB's packages, such as `matlab.io.saveVariablesToScript`, if radbas lacks it. */
function missingInPackage(scope: Scope, { name, steps }: Target): string | undefined {
  const end = steps.findIndex(({ kind, args }) => kind !== "field" || literalText(args[0]) === undefined);
  const dotted = [
    name,
    ...steps.slice(0, end < 0 ? undefined : end).map(({ args }) => literalText(args[0])),
  ].join(".");
  const members = scope.find(name)?.kind === "library" ? entryFor(name)?.package : undefined;
  return members && !members.some((member) => `${dotted}.`.startsWith(`${name}.${member}.`))
    ? dotted
    : undefined;
}

/** Resolves `name`, `name(...)`, `name{...}.field` and the like. */
export function lowerAccess(scope: Scope, target: Target, wanted: Wanted): Term {
  const { name } = target;
  const steps = [...target.steps];
  const meaning = meaningOf(scope, target, wanted);
  let term: Term;
  const callee = meaning === "function" && steps[0]?.kind === "field" ? scope.find(name) : undefined;
  if (callee?.kind === "class") {
    term = lowerStatic(scope, callee.classdef, steps, wanted);
    if (steps.length === 0) return term;
  } else if (meaning === "function") {
    // A constructor in a package is called even without parentheses: `m = containers.Map`.
    if (name === "containers" && steps.length === 1) steps.push({ kind: "paren", args: [] });
    const missing = missingInPackage(scope, target);
    if (missing) return apply(refuseName(scope, missing), [], wanted);
    const method = entryFor(name)?.methods ? takeArguments(steps, "field") : [];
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
    term = reference.variable.given === LIST ? library("cellOf", reference) : reference;
  }
  if (steps.length === 0) return single(term, wanted);
  return steps.reduce(
    (inner, step, i) =>
      mayCallMethod(scope, step, steps[i + 1])
        ? library("methodOrField", inner, scope.term(step.args[0]))
        : lowerStep(scope, inner, step, i === steps.length - 1 ? wanted : "value"),
    term,
  );
}
