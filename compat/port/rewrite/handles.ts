/** Calls of the script's own functions, and functions as values. */

import { keyOf } from "../../library/classes/keys.ts";
import { GLOBALS } from "../analysis/names.ts";
import { forwardsCount, isOrdinary, tupleOf } from "../infer/handles.ts";
import type { MemberCall } from "../infer/types.ts";
import { entryOf } from "../library/catalogue.ts";
import type { Closure, Routine, Term } from "../program.ts";
import { constantOf, quoted } from "../terms.ts";
import { LIST } from "../types/type.ts";
import { annotation } from "./annotations.ts";
import type { Context } from "./context.ts";
import { copyOf, rewriteOperands } from "./operands.ts";
import { array, arrow, atom, type Binding, call, type Entry, type Expression, member } from "./target.ts";

type RoutineCall = Term & { kind: "routine" };

/** Whether a function returns an array of its outputs. */
function returnsList({ nargout, outputs }: Routine): boolean {
  return outputs.length > 1 || (outputs.length === 1 && nargout !== undefined);
}

/** What is called, and the arguments that are left for it. A method's first is its object. */
function calleeOf(
  context: Context,
  routine: Routine,
  args: Expression[],
  via: MemberCall | undefined,
): [Expression, Expression[]] {
  if (!via) return [atom(context.nameOf(routine)), args];
  if (via.kind === "static")
    return [member(atom(context.nameOf(via.type.routine)), keyOf(routine.name, true)), args];
  return [member(via.kind === "super" ? atom("super") : args[0], keyOf(routine.name, false)), args.slice(1)];
}

/** The bare call, which gives whatever the function returns. */
export function callRoutine(
  context: Context,
  term: RoutineCall,
  count: Expression | undefined = term.count && context.term(term.count),
): Expression {
  const { routine, args } = term;
  const wanted = routine.nargout ? [count ?? atom(routine.outputs.length === 0 ? 0 : 1)] : [];
  const [callee, given] = calleeOf(
    context,
    routine,
    rewriteOperands(context, term, args),
    context.types.members.get(term),
  );
  return call(callee, [...wanted, ...given]);
}

/** A call that gives a list of `count` outputs. `isExact` says that the count is a number above 0. */
function listOfRoutine(context: Context, term: RoutineCall, count: Expression, isExact: boolean): Expression {
  const called = callRoutine(context, term, count);
  if (term.routine.outputs.length === 0) return callForOutputs(context, "invoke", count, [arrow([], called)]);
  if (!returnsList(term.routine)) return array([called]);
  return isExact || term.routine.nargout ? called : context.callExport("firstOf", [count, called]);
}

export function rewriteRoutineCall(context: Context, term: RoutineCall): Expression {
  if (term.count)
    return listOfRoutine(context, term, context.term(term.count), (constantOf(term.count) ?? 0) > 0);
  const called = callRoutine(context, term);
  return returnsList(term.routine) ? { kind: "member", object: called, access: "[0]" } : called;
}

export function callForOutputs(
  context: Context,
  name: string,
  count: Expression,
  args: Expression[],
  terms: readonly Term[] = [],
): Expression {
  return call(member(context.exportFor(name, terms), "outputs"), [count, ...args]);
}

export function rewriteHandle(context: Context, routine: Routine): Expression {
  const { nargout, outputs, parameters, required } = routine;
  const [text, identifier] = [atom(quoted(`@${routine.name}`)), context.nameOf(routine)];
  if (routine.role) return atom(identifier);
  if (!context.types.escaped.has(routine) && isOrdinary(context.types, routine)) return atom(identifier);
  if (!nargout && outputs.length < 2) return context.callExport("handle", [text, atom(identifier)]);
  const count = context.spare("nargout");
  const named = required === 0 ? [] : parameters.map((_, i) => context.spare(`arg${i + 1}`));
  const args = required === 0 || routine.rest ? [...named, `...${context.spare("args")}`] : named;
  const called = call(identifier, (nargout ? [count, ...args] : args).map(atom));
  return context.callExport("forwarding", [
    text,
    { ...arrow([count, ...args], called), returnsNothing: outputs.length === 0 },
  ]);
}

/** The body of an anonymous function as a list of `count` outputs. */
function forwardedBody(context: Context, body: Term, count: Expression): Expression {
  const direct = body.kind === "routine" ? body : context.types.members.get(body)?.call;
  if (direct) return listOfRoutine(context, direct, count, false);
  if (body.kind === "apply" && !context.types.members.has(body))
    return callForOutputs(context, "invoke", count, rewriteOperands(context, body, body.args));
  if (body.kind === "library" && entryOf(body.name).outputs)
    return callForOutputs(context, body.name, count, rewriteOperands(context, body, body.args));
  const value = context.term(body);
  if (body.kind !== "spread") return context.callExport("ifWanted", [count, value]);
  return value.kind === "prefix" ? value.operand : array([value]);
}

function rewriteFunction(context: Context, closure: Closure, isArgument: boolean): Expression {
  const { types } = context;
  const { parameters, rest, text } = closure;
  const names = [
    ...parameters.map(({ identifier }) => identifier),
    ...(rest ? [`...${rest.identifier}`] : []),
  ];
  if (forwardsCount(types, closure)) {
    const count = context.spare("nargout");
    return context.callExport("forwarding", [
      atom(quoted(text)),
      arrow([count, ...names], forwardedBody(context, closure.args[0], atom(count))),
    ]);
  }
  const [term] = closure.args;
  const body =
    term.kind === "routine" && tupleOf(types, [closure]) ? callRoutine(context, term) : context.term(term);
  if (types.escaped.has(closure) || rest)
    return context.callExport(rest ? "handle" : "anonymous", [atom(quoted(text)), arrow(names, body)]);
  const typed = (): Binding[] =>
    parameters.map((parameter) => ({
      name: parameter.identifier,
      type: annotation(context, types.declared(parameter), parameter.name),
    }));
  return arrow(isArgument ? names : typed(), body);
}

/** `isArgument` says that it stands where TypeScript knows its parameters to be values. */
export function rewriteClosure(context: Context, closure: Closure, isArgument: boolean = false): Expression {
  const kept = closure.snapshots.filter(
    ({ reference }) => !reference.variable.constant && reference.variable.identifier !== "this",
  );
  const plain = rewriteFunction(context, closure, isArgument && kept.length === 0);
  const entries = closure.captures.map(({ variable }) => ({
    name: variable.name,
    value: atom(variable.identifier),
  }));
  const isStorable = closure.storable && !isArgument && context.types.escaped.has(closure);
  const made = isStorable ? context.callExport("capturing", [plain, { kind: "object", entries }]) : plain;
  if (kept.length === 0) return made;
  const values = kept.map(({ reference, copied }) => {
    const type = context.types.snapshots.get(reference) ?? LIST;
    const name = atom(reference.variable.identifier);
    return !copied || type === LIST || type.callees ? name : copyOf(context, name, type);
  });
  const own = kept.flatMap(({ reference: { variable } }, i): Entry[] =>
    variable.imported ? [] : [{ name: variable.identifier, value: values[i] }],
  );
  const globals = kept.flatMap(({ reference: { variable } }, i): Entry[] =>
    variable.imported ? [{ name: variable.name, value: values[i] }] : [],
  );
  if (globals.length > 0) own.push({ name: GLOBALS, value: { kind: "object", entries: globals } });
  return call(
    arrow(
      own.map(({ name }) => String(name)),
      made,
    ),
    own.map(({ value }) => value),
  );
}
