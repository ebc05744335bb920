/** Optional arguments: `nargin < 2` and `~exist('b', 'var')` both ask whether the second parameter is `undefined`. */

import type { Action, Routine, Term, Variable } from "../program.ts";
import {
  bodiesOf,
  constantOf,
  eachAction,
  eachTermIn,
  isCallOf,
  isConstant,
  refer,
  targetsOf,
} from "../terms.ts";

/** The comparison with its operands exchanged. */
const MIRRORED: Readonly<Record<string, string>> = {
  lt: "gt",
  le: "ge",
  gt: "lt",
  ge: "le",
  eq: "eq",
  ne: "ne",
};

function isNargin(term: Term): boolean {
  return term.kind === "variable" && term.variable.hidden && term.variable.name === "nargin";
}

/** A comparison of `nargin` with a whole number: whether it is within `low` and `high`, or with `outside` is not. */
function rangeIn(term: Term): { low: number; high: number; outside: boolean } | undefined {
  // `switch nargin` compares for equality.
  if (isCallOf(term, "matchesCase")) return rangeIn({ kind: "operator", name: "eq", args: term.args });
  if (term.kind !== "operator" || !Object.hasOwn(MIRRORED, term.name)) return undefined;
  const side = term.args.findIndex(isNargin);
  const n = side < 0 ? undefined : constantOf(term.args[1 - side]);
  if (n === undefined || !Number.isInteger(n)) return undefined;
  const name = side === 0 ? term.name : MIRRORED[term.name];
  const low = name === "gt" ? n + 1 : name === "lt" || name === "le" ? 0 : n;
  const high = name === "lt" ? n - 1 : name === "gt" || name === "ge" ? Infinity : n;
  return { low, high, outside: name === "ne" };
}

function askedAbout(term: Term): Variable | undefined {
  const [subject, otherwise] = isCallOf(term, "existence") ? term.args : [];
  return subject?.kind === "variable" && !otherwise ? subject.variable : undefined;
}

/** The position of the first parameter whose absence a function tests for, if its tests show that. */
export function firstOptional({ body, parameters }: Routine): number | undefined {
  let first: number | undefined;
  let unexplained = 0;
  // A test that only raises an error makes nothing optional.
  const guards = new Set<Term | undefined>();
  eachAction(body, (action) => {
    for (const { test, body: guarded } of action.kind === "if" ? action.branches : [])
      if (guarded.some((inner) => inner.kind === "do" && inner.throws)) guards.add(test);
  });
  eachTermIn(body, (term) => {
    const range = rangeIn(term);
    const asked = askedAbout(term);
    unexplained += Number(isNargin(term)) - Number(range !== undefined);
    if (range && guards.has(term)) first ??= parameters.length;
    else if (range) first = Math.min(first ?? Infinity, range.high === Infinity ? range.low - 1 : range.high);
    else if (asked && parameters.includes(asked))
      first = Math.min(first ?? Infinity, parameters.indexOf(asked));
  });
  return first === undefined || unexplained > 0 ? undefined : Math.max(first, 0);
}

function given(variable: Variable): Term {
  return { kind: "given", args: [refer(variable, "allowed")] };
}

function negated(term: Term): Term {
  return { kind: "operator", name: "not", args: [term] };
}

/** A comparison of `nargin` as a test of parameters, provided that they still hold what the caller gave. */
function asGiven(term: Term, routine: Routine, assigned: ReadonlySet<Variable>): Term | undefined {
  const { parameters, required, rest } = routine;
  const range = rangeIn(term);
  if (!range) return undefined;
  const { low, high, outside } = range;
  const [needsLast, needsNext] = [low > required, high < parameters.length || (rest && high < Infinity)];
  const [last, next] = [needsLast && parameters[low - 1], needsNext && parameters[high]];
  if ((needsLast && !last) || (needsNext && !next)) return undefined;
  if (
    [last, next].some((parameter) => parameter && (assigned.has(parameter) || parameter.storage === "shared"))
  )
    return undefined;
  const tests = [...(last ? [given(last)] : []), ...(next ? [negated(given(next))] : [])];
  const test: Term | undefined =
    tests.length === 2 ? { kind: "logic", operator: "&&", args: tests } : tests[0];
  return test && outside ? negated(test) : test;
}

function convertTest(term: Term, routine: Routine, assigned: ReadonlySet<Variable>): Term {
  const asked = askedAbout(term);
  if (asked && asked.storage !== "shared") return given(asked);
  if (term.kind === "logic" || (term.kind === "operator" && term.name === "not"))
    return { ...term, args: term.args.map((argument) => convertTest(argument, routine, assigned)) };
  return asGiven(term, routine, assigned) ?? term;
}

/** Converts the tests in a block. `assigned` holds what may have been assigned before it, and gains what it assigns. */
function convertBlock(block: readonly Action[], routine: Routine, assigned: Set<Variable>): void {
  for (const action of block) {
    for (const branch of action.kind === "if" ? action.branches : []) {
      branch.test &&= convertTest(branch.test, routine, assigned);
      convertBlock(branch.body, routine, new Set(assigned));
    }
    eachAction([action], (inner) => {
      for (const { variable } of targetsOf(inner))
        if (variable.storage === "parameter") assigned.add(variable);
    });
    if (action.kind !== "if") for (const body of bodiesOf(action)) convertBlock(body, routine, assigned);
  }
}

/** The parameter and the value in `if nargin < 2, b = 1; end`. */
function defaultIn(action: Action): [Variable, Term] | undefined {
  if (action.kind !== "if" || action.branches.length > 1) return undefined;
  const [{ test, body }] = action.branches;
  const asked = test?.kind === "operator" && test.name === "not" ? test.args[0] : undefined;
  const [only] = body;
  if (asked?.kind !== "given" || body.length !== 1 || only.kind !== "assign") return undefined;
  const { variable } = only.target;
  return variable === asked.args[0].variable && isConstant(only.value) ? [variable, only.value] : undefined;
}

/** Moves into a function's signature the defaults that it gives to parameters before it uses them. */
function takeDefaults({ body, parameters, required }: Routine): void {
  let countsArguments = false;
  eachTermIn(body, (term) => {
    countsArguments ||= isNargin(term);
  });
  const mentioned = new Set<Variable>();
  const note = (term: Term): void => void (term.kind === "variable" && mentioned.add(term.variable));
  for (let i = 0; i < body.length && !countsArguments && required < parameters.length; i++) {
    const action = body[i];
    const [parameter, value] = defaultIn(action) ?? [];
    if (
      parameter &&
      parameter.storage === "parameter" &&
      !mentioned.has(parameter) &&
      parameters.indexOf(parameter) >= required
    ) {
      parameter.start = value;
      const next = body[i + 1];
      if (next?.kind === "comment") next.trailing = false;
      body.splice(i--, 1);
    }
    eachTermIn([action], note);
    eachAction([action], (inner) => targetsOf(inner).forEach(note));
  }
}

export function testGiven(routine: Routine): void {
  convertBlock(routine.body, routine, new Set());
  takeDefaults(routine);
}
