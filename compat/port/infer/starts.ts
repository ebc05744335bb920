/**
 * Start values. TypeScript wants every variable assigned before it is read, and every field where its object is made.
 * An array that grows from nothing starts empty. Where nothing reads the start, any value of the right type will do.
 */

import type { Action, Program, Reference, Routine, StructLiteral, Term, Variable } from "../program.ts";
import {
  bodiesOf,
  booleanTerm,
  eachAction,
  eachTerm,
  emptyTerm,
  isCallOf,
  library,
  numberTerm,
  refer,
  replaceActions,
  targetsOf,
  termsOf,
  textTerm,
} from "../terms.ts";
import { FILLED, isAmong } from "../types/shapes.ts";
import { has, is, isOneDouble, may, NOTHING, type Type } from "../types/type.ts";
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

/** What a routine does with the variables that may be unset. */
interface Uses {
  grown: Set<Variable>;
  /** Those that some read may find unset. */
  doubted: Set<Variable>;
  /** Those for which an empty array cannot stand in for no value. */
  observed: Set<Variable>;
  /** The reads that are errors if nothing has been assigned, by their statements. */
  failing: Map<Action, Reference[]>;
  /** Those that an assignment may leave 0×0. */
  emptied: Set<Variable>;
}

/** Whether an action leaves its target with a row or a column. */
function fills(types: Types, action: Action): boolean {
  if (action.kind !== "assign") return false;
  const [, step] = isCallOf(action.value, "assign") ? action.value.args : [];
  if (step?.kind === "list" || (step && isCallOf(step, "braces")))
    return step.args.some((subscript) => isOneDouble(types.of(subscript)));
  return isAmong(types.of(action.value).shapes, FILLED);
}

function surveyUses(
  types: Types,
  routine: Routine,
  block: readonly Action[],
  uses: Uses,
  inTry: boolean = false,
): void {
  for (const action of block) {
    const harmless = new Set<Term>();
    const visit = (term: Term): void => {
      if (term.kind === "end") harmless.add(term.args[0]);
      if (isCallOf(term, "assign") && term.args[0].kind === "variable" && types.unsure.has(term.args[0])) {
        harmless.add(term.args[0]);
        uses.grown.add(term.args[0].variable);
      }
      if (term.kind !== "variable" || !types.unsure.get(term)) return;
      uses.doubted.add(term.variable);
      if (harmless.has(term)) return;
      // A check can precede only a read that is sure to be made, and that fails without a value.
      const fails = action.kind === "return" ? !routine.nargout : types.checkedFirst.has(term);
      if (fails && !inTry) uses.failing.set(action, [...(uses.failing.get(action) ?? []), term]);
      else uses.observed.add(term.variable);
    };
    for (const root of termsOf(action)) eachTerm(root, visit);
    for (const target of action.kind === "load" ? action.targets : []) visit(target);
    for (const { variable } of fills(types, action) ? [] : targetsOf(action)) uses.emptied.add(variable);
    for (const body of bodiesOf(action))
      surveyUses(types, routine, body, uses, inTry || (action.kind === "try" && body === action.body));
  }
}

/** Puts a check before each statement that would fail in MATLAB if an array that starts empty had not grown. */
function checkGrowth(body: Action[], { failing }: Uses): void {
  replaceActions(body, (action) => {
    const variables = new Set(
      failing.get(action)?.flatMap(({ variable }) => (variable.start ? variable : [])),
    );
    if (variables.size === 0) return [action];
    const value = library("assertGrown", {
      kind: "record",
      args: [...variables].map((variable) => refer(variable)),
    });
    return [{ kind: "do", value, place: action.place, hoisted: action.hoisted?.splice(0) }, action];
  });
}

/** Chooses start values by the types that a first search found, and tells whether the program has changed. */
export function chooseStarts({ scripts, functions, shared }: Program, types: Types): boolean {
  let changed = false;
  for (const variable of shared.filter(({ setFirst }) => setFirst)) {
    variable.start = fillerFor(types.declared(variable));
    variable.setFirst = variable.start !== undefined;
    changed ||= !variable.setFirst;
  }
  for (const routine of [...scripts, ...functions]) {
    const { body } = routine;
    const uses: Uses = {
      grown: new Set(),
      doubted: new Set(),
      observed: new Set(),
      failing: new Map(),
      emptied: new Set(),
    };
    surveyUses(types, routine, body, uses);
    for (const { variable } of [...uses.failing.values()].flat())
      if (uses.emptied.has(variable)) uses.observed.add(variable);
    eachAction(body, (action) => {
      if (action.kind === "assign" && action.value.kind === "struct") {
        fillBlanks(action.value, types.declared(action.target.variable));
        changed = true;
      }
      for (const variable of action.hoisted ?? []) {
        if (!types.optional.has(variable) || uses.observed.has(variable)) continue;
        const declared = types.declared(variable);
        const grows = uses.doubted.has(variable);
        const start = grows ? uses.grown.has(variable) && emptyFor(declared) : fillerFor(declared);
        if (start) variable.start = { kind: "blank", args: [start], grows };
        changed = true;
      }
    });
    checkGrowth(body, uses);
  }
  return changed;
}
