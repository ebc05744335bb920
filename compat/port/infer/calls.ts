/** Calls: of the library, of the script's functions, and through handles. */

import { accepts, entryOf, isVoid } from "../library/catalogue.ts";
import type { Entry } from "../library/entry.ts";
import type { Closure, Term } from "../program.ts";
import { constantOf, isCallOf, refer } from "../terms.ts";
import { SCALAR } from "../types/shapes.ts";
import {
  asValue,
  calleesIn,
  HANDLE,
  has,
  is,
  isNothing,
  isOneDouble,
  LIST,
  may,
  NOTHING,
  type Type,
  typeOf,
  VALUE,
  withFacts,
} from "../types/type.ts";
import type { Inference } from "./context.ts";
import { fork } from "./flow.ts";
import { givesOne, knownCallees, resultOfAny, severalOf, tupleOf } from "./handles.ts";
import { type Arguments, isPlain, libraryResult, listOf } from "./library.ts";
import { givesMember, inferMemberCall, openMember } from "./members.ts";
import { contentResult, elementResult, indexResult, isStructs, picksNumber } from "./reads.ts";
import { isList, passArguments, routineResult } from "./routines.ts";
import { noteData, readVariable } from "./variables.ts";

type Of<Kind> = Term & { kind: Kind };

/** The arguments of a call, whose types have been found. */
function argumentsOf(inference: Inference, terms: readonly Term[]): Arguments {
  const listAt = terms.findIndex((term) => isList(inference, term));
  return { types: terms.map((term) => inference.types.of(term)), listAt: listAt < 0 ? Infinity : listAt };
}

export function inferArguments(inference: Inference, terms: readonly Term[]): Arguments {
  for (const term of terms) inference.type(term);
  return argumentsOf(inference, terms);
}

/** A type whose handles are no longer followed. A handle's own signature holds none, so that it stays finite. */
function withoutCallees(inference: Inference, type: Type): Type {
  if (calleesIn(type).length === 0) return type;
  inference.escape(type);
  const fields = [...(type.fields ?? [])].map(
    ([name, field]) => [name, { ...field, type: withoutCallees(inference, field.type) }] as const,
  );
  return typeOf(type.forms, { ...type, callees: undefined, fields: type.fields && new Map(fields) });
}

/** What a function with a `@calls` tag passes to a handle with `count` parameters, if that is known. */
function passedBy(calls: Entry["calls"], others: readonly Type[], count: number): Type[] | undefined {
  if (calls === "numbers" || calls === "gradients" || calls === "states") {
    // A solver passes its own numbers, and then any further arguments that it was given.
    const own = calls === "states" ? 2 : 1;
    const isData = others.every((type) => isPlain(type) || is(type, "Struct"));
    return isData
      ? Array.from({ length: count }, (_, i) => withFacts(VALUE, i < own ? "double" : "data"))
      : undefined;
  }
  const options = others.findIndex(({ constant }) => typeof constant === "string");
  const arrays = options < 0 ? others : others.slice(0, options);
  if (!calls || arrays.length !== count || others.some((type) => type.callees)) return undefined;
  return arrays.map((array) => {
    if (calls === "contents") return asValue(contentResult(array));
    return isPlain(array) ? asValue({ ...array, shapes: SCALAR }) : withFacts(VALUE, "data");
  });
}

/** What is known of the result of `arrayfun(f, x)` or `cellfun(f, c)` from that of `f`. */
export function mappedResult(
  { types }: Inference,
  name: string,
  [first, ...others]: readonly Type[],
): Type | undefined {
  const { calls } = entryOf(name);
  const callees = calls === "elements" || calls === "contents" ? knownCallees(types, first) : undefined;
  if (!callees || others.length !== callees[0].parameters.length) return undefined;
  const result = resultOfAny(types, callees);
  if (isNothing(result)) return result;
  const shapes = isPlain(others[0]) || is(others[0], "Cell") ? others[0].shapes : undefined;
  return has(result, "double")
    ? typeOf(VALUE.forms, { facts: result.facts, complex: result.complex, shapes })
    : undefined;
}

/** Records what becomes of the handles that a library function is given. */
export function handOver(
  inference: Inference,
  { name, count }: Of<"library">,
  { types, listAt }: Arguments,
): void {
  const { calls, forwards, lookup } = entryOf(name);
  // A solver that takes further functions may ask them for several outputs, as fmincon does of its constraints.
  if (lookup || (count && forwards)) inference.countOutputs();
  if (types.some(isNothing)) return;
  const [first, ...others] = types;
  const isCounted =
    (forwards && count && constantOf(count) !== 1) ||
    (calls === "gradients" && !first.callees?.every(givesOne));
  const callees =
    calls && !isCounted && listAt === Infinity && !tupleOf(inference.types, first.callees)
      ? knownCallees(inference.types, first)
      : undefined;
  const passed = callees && passedBy(calls, others, callees[0].parameters.length);
  for (const { parameters } of (passed && callees) ?? [])
    parameters.forEach((parameter, i) => void inference.pass(parameter, passed?.[i] ?? VALUE));
  for (const type of passed ? others : types) inference.escape(type);
}

export function inferRoutineCall(inference: Inference, { routine, args, count }: Of<"routine">): Type {
  inferArguments(inference, args);
  if (count) inference.type(count);
  passArguments(inference, routine, args);
  return count ? LIST : routineResult(inference, routine, 0);
}

export function inferClosure(inference: Inference, closure: Closure): Type {
  const { flow, conditional, remembers, depth, types } = inference;
  const snapshots = new Set(closure.snapshots.map(({ reference }) => reference.variable));
  for (const { reference, copied } of closure.snapshots) {
    const type = readVariable(inference, refer(reference.variable, "allowed"));
    types.snapshots.set(reference, type);
    if (copied && !type.callees) inference.escape(type);
  }
  // What a saved function has captured is saved with it.
  for (const { variable } of closure.storable && types.escaped.has(closure) ? closure.captures : [])
    inference.escape(types.declared(variable));
  inference.flow = fork(flow);
  inference.conditional = true;
  // After its last assignment a variable stays narrowed, but that counts from the end of the outermost statement.
  inference.remembers = (variable) =>
    variable.bit === 0n ||
    variable.constant === true ||
    ((remembers?.(variable) ?? true) && (depth === 0 || snapshots.has(variable)));
  for (const parameter of closure.parameters) {
    if (!inference.passed.has(parameter)) inference.pass(parameter, NOTHING);
    const passed = inference.passed.get(parameter) ?? NOTHING;
    inference.flow?.set(
      parameter,
      isNothing(passed) ? passed : typeOf(types.declared(parameter).forms, passed),
    );
  }
  inference.giveResult(closure, 0, withoutCallees(inference, inference.type(closure.args[0])));
  Object.assign(inference, { flow, conditional, remembers });
  return typeOf(HANDLE.forms, { callees: [closure] });
}

/** `f(x)` for one value, where the types show what `f` is. */
function knownApplication(
  inference: Inference,
  term: Of<"apply">,
  target: Type,
  args: Arguments,
): Type | undefined {
  const { types } = inference;
  const callees = args.listAt < Infinity ? undefined : knownCallees(types, target);
  const count = constantOf(term.count) ?? 0;
  const offered = callees?.length === 1 ? (severalOf(types, callees[0])?.outputs.length ?? 0) : 0;
  const isSeveral = count > 1 && count <= offered;
  if (callees?.[0].parameters.length === args.types.length && (!term.count || isSeveral)) {
    if (isSeveral) inference.note(types.tupled, callees[0]);
    types.meanings.set(term, "call");
    for (const { parameters } of callees)
      parameters.forEach(
        (parameter, i) => void inference.pass(parameter, withoutCallees(inference, args.types[i])),
      );
    return resultOfAny(types, callees);
  }
  if ((constantOf(term.count) ?? (term.count ? 2 : 1)) > 1) return undefined;
  for (const type of args.types) inference.escape(type);
  if (is(target, "Network") && args.types.length === 1 && args.listAt === Infinity) {
    types.meanings.set(term, "call");
    return libraryResult("sim", listOf(target, args.types[0]));
  }
  if (!term.indexes && !has(target, "data")) return undefined;
  inference.escape(target);
  const isElement =
    isStructs(target) && !may(target, "Matrix") && args.types.length > 0 && args.types.every(isOneDouble);
  types.meanings.set(term, isElement ? "struct" : picksNumber(target, args) ? "number" : "index");
  return isElement ? elementResult(target) : indexResult(target, args);
}

/**
 * A library function that can be called directly after all: a class overloads it but no argument is an object, or what
 * was written as a list is one value.
 */
function inferDirectCall(inference: Inference, term: Of<"apply">, args: Arguments): Type | undefined {
  const [callee] = term.args;
  const [otherwise, isDirect] = isCallOf(callee, "overloaded")
    ? [callee.args[1], args.types.every((type) => isPlain(type) || is(type, "Cell", "Struct", "Network"))]
    : [callee, args.listAt === Infinity && !term.count];
  if (otherwise?.kind !== "export" || !isDirect) return undefined;
  const entry = entryOf(otherwise.name);
  const isDropped = constantOf(term.count) === 0 && (entry.command || isVoid(entry)) && !entry.nargout;
  if (
    (term.count ? !isDropped : isVoid(entry)) ||
    !entry.overloads.some((overload) => accepts(overload, args.types, args.listAt))
  )
    return undefined;
  for (const type of args.types) inference.escape(type);
  inference.types.meanings.set(term, "library");
  return term.count ? VALUE : libraryResult(otherwise.name, args);
}

/** Parentheses after a value. With a count, the type is that of the first output. */
export function inferApplication(inference: Inference, term: Of<"apply">, beforeField: boolean): Type {
  const [first, ...terms] = term.args;
  if (givesMember(first)) inference.types.meanings.set(first, "call");
  const target = inference.type(first);
  const args = inferArguments(inference, terms);
  if (term.count) inference.type(term.count);
  if (isNothing(target) || args.types.some(isNothing)) return NOTHING;
  if (givesMember(first)) {
    const result = inferMemberCall(inference, term, first) ?? inferDirectCall(inference, term, args);
    if (result) return result;
    openMember(inference, first);
  }
  if (term.indexes && first.kind === "variable") noteData(inference, first);
  if (beforeField && isStructs(target) && args.types.length > 0 && args.types.every(isOneDouble)) {
    inference.escape(target);
    inference.types.meanings.set(term, "element");
    return elementResult(target);
  }
  const known =
    first.kind === "export" && is(target, "FunctionHandle")
      ? inferDirectCall(inference, term, args)
      : knownApplication(inference, term, target, args);
  if (known) return known;
  if (term.count && !has(target, "data")) inference.countOutputs();
  for (const type of [target, ...args.types]) inference.escape(type);
  return VALUE;
}

/** The type of the value at `position` in the list that a term gives. The term has been inferred. */
export function outputType(inference: Inference, term: Term, position: number): Type {
  if (term.kind === "routine") return routineResult(inference, term.routine, position);
  const { types } = inference;
  const method = types.members.get(term)?.call;
  if (method) return outputType(inference, method, position);
  const tuple =
    term.kind === "apply" && types.meanings.has(term) && tupleOf(types, types.of(term.args[0]).callees);
  if (tuple) return routineResult(inference, tuple, position);
  if (term.kind === "apply" && isNothing(types.of(term))) return NOTHING;
  if (isCallOf(term, "firstOf") && (types.meanings.has(term) || isNothing(types.of(term))))
    return types.of(term);
  if (isCallOf(term, "firstOf") && isCallOf(term.args[1], "contents")) {
    const cell = types.of(term.args[1].args[0]);
    return isNothing(cell) ? cell : asValue(contentResult(cell));
  }
  const count = term.kind === "library" ? constantOf(term.count) : undefined;
  if (term.kind !== "library" || !count) return VALUE;
  const args = argumentsOf(inference, term.args);
  if (term.name !== "deal" || args.listAt < Infinity) return libraryResult(term.name, args, count, position);
  const dealt = args.types[args.types.length === 1 ? 0 : position] ?? VALUE;
  return isNothing(dealt) ? dealt : asValue(dealt);
}
