/**
 * Start values. TypeScript wants every variable assigned before it is read, and every field where its object is made.
 * An array that grows from nothing starts empty. Where nothing reads the start, any value of the right type will do.
 */
import type { Action, Program, StructLiteral, Term, Variable } from "../program.ts";
import {
  bodiesOf,
  booleanTerm,
  eachAction,
  eachTerm,
  emptyTerm,
  isCallOf,
  library,
  numberTerm,
  termsOf,
  textTerm,
} from "../terms.ts";
import { has, is, may, NOTHING, type Type } from "../types/type.ts";
import type { Types } from "./types.ts";

function emptyOf(name: string): Term {
  return library(name, numberTerm(0), numberTerm(0));
}

/** The empty value that grows as an unset variable does. An array keeps its class, so that must be known. */
function emptyFor(type: Type): Term | undefined {
  if (has(type, "double") && may(type, "Matrix")) return emptyTerm();
  if (has(type, "logical") && may(type, "Matrix")) return emptyOf("false_");
  if (is(type, "Cell")) return emptyOf("cell");
  if (is(type, "Struct")) return { kind: "struct", labels: [], args: [] };
  return is(type, "Struct", "StructArray") ? library("emptyStructs") : undefined;
}

function fillerFor(type: Type): Term | undefined {
  if (may(type, "number")) return numberTerm(0);
  if (may(type, "boolean")) return booleanTerm(false);
  if (may(type, "string")) return textTerm("");
  return may(type, "Matrix") ? emptyTerm() : is(type, "Cell") ? emptyOf("cell") : undefined;
}

/** Fills the blanks of a literal. From one that no value fits, the fields are left out, so that their order is kept. */
function fillBlanks(literal: StructLiteral, declared: Type): void {
  const filled = literal.args.findIndex((value, i) => {
    const type = declared.fields?.get(literal.labels[i].name)?.type ?? NOTHING;
    if (value.kind === "struct") fillBlanks(value, type);
    if (value.kind !== "blank") return false;
    const start = type === NOTHING ? undefined : value.grows ? emptyFor(type) : fillerFor(type);
    value.args = start ? [start] : [];
    return !start;
  });
  for (const list of filled < 0 ? [] : [literal.labels, literal.args]) list.splice(filled);
}

/** What the reads of each variable show: that it is grown, that one may find it unset, or that one tells if it is. */
interface Reads {
  grown: Set<Variable>;
  doubted: Set<Variable>;
  observed: Set<Variable>;
}

function surveyReads(types: Types, block: readonly Action[], inTry: boolean, reads: Reads): void {
  for (const action of block) {
    const harmless = new Set<Term>(action.kind === "return" ? action.values : []);
    const visit = (term: Term): void => {
      if (term.kind === "end") harmless.add(term.args[0]);
      if (isCallOf(term, "assign") && term.args[0].kind === "variable" && types.unsure.has(term.args[0])) {
        harmless.add(term.args[0]);
        reads.grown.add(term.args[0].variable);
      }
      if (term.kind !== "variable" || !types.unsure.get(term)) return;
      reads.doubted.add(term.variable);
      // A script that catches the error, or asks which variables exist, would go another way.
      if (harmless.has(term) ? false : inTry || term.unset === "allowed") reads.observed.add(term.variable);
    };
    for (const root of termsOf(action)) eachTerm(root, visit);
    for (const target of action.kind === "load" ? action.targets : []) visit(target);
    for (const body of bodiesOf(action))
      surveyReads(types, body, inTry || (action.kind === "try" && body === action.body), reads);
  }
}

/** Chooses start values by the types that a first search found, and tells whether the program has changed. */
export function chooseStarts({ scripts, functions }: Program, types: Types): boolean {
  let changed = false;
  for (const { body } of [...scripts, ...functions]) {
    const reads: Reads = { grown: new Set(), doubted: new Set(), observed: new Set() };
    surveyReads(types, body, false, reads);
    eachAction(body, (action) => {
      if (action.kind === "assign" && action.value.kind === "struct") {
        fillBlanks(action.value, types.declared(action.target.variable));
        changed = true;
      }
      for (const variable of action.hoisted ?? []) {
        if (!types.optional.has(variable) || reads.observed.has(variable)) continue;
        const declared = types.declared(variable);
        const grows = reads.doubted.has(variable);
        const start = grows ? reads.grown.has(variable) && emptyFor(declared) : fillerFor(declared);
        if (start) variable.start = { kind: "blank", args: [start], grows };
        changed = true;
      }
    });
  }
  return changed;
}
