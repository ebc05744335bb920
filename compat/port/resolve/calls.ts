import { arityOf, entryOf, isVoid, mostOutputs, takesListAt } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import type { Expression, FunctionDefinition } from "../syntax/tree.ts";
import { constantOf, library, listTerm, textTerm } from "../terms.ts";
import { functionValue, isDynamic, refuseName } from "./handles.ts";
import { lowerItem } from "./lists.ts";
import { listOptionFaults } from "./literal-options.ts";
import type { Callee } from "./project.ts";
import type { Scope } from "./scope.ts";

/** What a call must give: one value, a list of so many, or one value if the function has one. */
export type Wanted = "value" | "optional" | Term;

export function countOf(wanted: Wanted): Term | undefined {
  return typeof wanted === "string" ? undefined : wanted;
}

/** Calls or indexes `target`, whichever it turns out to need. */
export function apply(target: Term, args: Term[], wanted: Wanted, indexes: boolean = false): Term {
  return { kind: "apply", args: [target, ...args], count: countOf(wanted), indexes };
}

/** Gives one value in the form that is wanted. */
export function single(value: Term, wanted: Wanted): Term {
  const count = countOf(wanted);
  return count && constantOf(count) !== 0 ? library("firstOf", count, listTerm([value])) : value;
}

function countFault(name: string, given: number, [fewest, most]: [number, number]): string | undefined {
  if (given > most) return `${name}: too many input arguments; it takes ${most} at most, but has ${given}.`;
  if (given < fewest)
    return `${name}: not enough input arguments; it takes ${fewest} at least, but has ${given}.`;
  return undefined;
}

function outputFault(name: string, wanted: Wanted, most: number): string | undefined {
  const count = wanted === "value" ? 1 : (constantOf(countOf(wanted)) ?? 0);
  return count > most
    ? `${name}: too many output arguments; it gives ${most}, but ${count} are wanted.`
    : undefined;
}

function callFunction(scope: Scope, definition: FunctionDefinition, args: Term[], wanted: Wanted): Term {
  const { name, inputs, outputs } = definition;
  const fault =
    countFault(name, args.length, [0, inputs.at(-1) === "varargin" ? Infinity : inputs.length]) ??
    outputFault(name, wanted, outputs.at(-1) === "varargout" ? Infinity : outputs.length);
  const routine = scope.project.routineFor(definition);
  if (fault) return apply(scope.refuse(fault), args, wanted);
  routine.required = Math.min(routine.required, args.length);
  const count = outputs.length === 0 ? undefined : countOf(wanted);
  routine.fewestWanted = Math.min(routine.fewestWanted, count ? (constantOf(count) ?? 0) : 1);
  return { kind: "routine", routine, args, count };
}

function callLibrary(scope: Scope, name: string, args: Term[], wanted: Wanted): Term {
  const entry = entryOf(name);
  const shown = name.replace(/_$/, "");
  const fault =
    countFault(shown, args.length, arityOf(entry)) ?? outputFault(shown, wanted, mostOutputs(entry));
  if (fault) return apply(scope.refuse(fault), args, wanted);
  if (/table/.test(name)) scope.project.storage.add("tables");
  if (name === "load") scope.project.storage.add("loads");
  // These are methods of that class alone. As functions they would hide every unset variable named `net`.
  if (name === "haltonset") scope.project.methods.add("net").add("scramble");
  scope.project.looksUpNames ||= entry.lookup === true;
  scope.project.evaluates ||= entry.lookup === true && entry.translates === true;
  if (entry.constant !== undefined) return single({ kind: "export", name }, wanted);
  const count = countOf(wanted);
  const listed = entry.outputs && (constantOf(count) !== 0 || entry.nargout || entry.forwards);
  if (!count || !listed) return single({ kind: "library", name, args }, wanted);
  return { kind: "library", name, args, count };
}

/** A call of the function `name`, which may not exist. */
export function lowerCall(
  scope: Scope,
  name: string,
  callee: Callee | undefined,
  given: Expression[],
  wanted: Wanted,
): Term {
  if (callee?.kind === "method" && given.length === 0)
    return lowerCall(scope, name, callee.otherwise, given, wanted);
  const entry = callee?.kind === "library" ? entryOf(callee.name) : undefined;
  // The function itself refuses them when it is reached, unless an argument's class takes the call.
  if (entry) listOptionFaults(scope, name, entry, given);
  // What only prints or draws treats a string as it treats chars, and the port reads better with those.
  const takesChars = entry && ((entry.command && !entry.nargout) || isVoid(entry));
  const args = given.map((argument, i) => {
    if (takesChars && argument.kind === "string" && argument.value !== "") return textTerm(argument.value);
    return lowerItem(scope, argument, entry?.gathers === true && takesListAt(entry, i));
  });
  if (isDynamic(callee)) return apply(functionValue(scope, name, callee), args, wanted);
  if (callee?.kind !== "function" && callee?.kind !== "library") {
    const refusal = refuseName(scope, name, callee);
    return args.length === 0 ? single(refusal, wanted) : apply(refusal, args, wanted);
  }
  // TypeScript spreads a list only into a rest parameter. Otherwise, or if the number of outputs is
  // computed, the call goes through a handle.
  const count = countOf(wanted);
  const listAt = args.findIndex((argument) => argument.kind === "spread");
  if ((listAt >= 0 && !(entry && takesListAt(entry, listAt))) || (count && count.kind !== "literal")) {
    return apply(functionValue(scope, name, callee), args, wanted);
  }
  if (callee.kind === "function") return callFunction(scope, callee.definition, args, wanted);
  return callLibrary(scope, callee.name, args, wanted);
}
