/** Calls of the library and of members, and parentheses after a value. */
import { keyOf } from "../../library/classes/keys.ts";
import { tupleOf } from "../infer/handles.ts";
import { isList } from "../infer/routines.ts";
import type { MemberCall } from "../infer/types.ts";
import { entryOf } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { isCallOf, quoted, textOf } from "../terms.ts";
import { is, isNumber } from "../types/type.ts";
import type { Context } from "./context.ts";
import { callForOutputs, rewriteClosure, rewriteRoutineCall } from "./handles.ts";
import { copyOf, rewriteOperands } from "./operands.ts";
import { compare } from "./operators.ts";
import { array, atom, call, type Expression, infix, member, prefix } from "./target.ts";

type Of<Kind> = Term & { kind: Kind };

/** The functions that have a twin which takes its arrays as one list, of any length. */
const JOINERS: Readonly<Record<string, readonly [twin: string, skipped: number]>> = {
  horzcat: ["horzcatAll", 0],
  vertcat: ["vertcatAll", 0],
  cat: ["catAll", 1],
};

/** A term that is sure to be used as a subscript, so that a range need not be made into a matrix. */
function rewriteSubscript(context: Context, term: Term): Expression {
  const isRange =
    isCallOf(term, "colon") &&
    term.args.every(({ kind }) => kind !== "spread") &&
    !context.types.converted.has(term);
  return isRange && !context.computed.has(term)
    ? context.callExport("through", rewriteOperands(context, term, term.args))
    : context.term(term);
}

/** An argument of `assign` or `remove`, where a list holds subscripts. */
export function rewriteStep(context: Context, term: Term): Expression {
  if (term.kind !== "list") return context.term(term);
  return array(term.args.map((subscript) => rewriteSubscript(context, subscript)));
}

/** Passes each variable before the options with its name, as `table(a, b)` needs, unless an option gives the names. */
function withNames(context: Context, terms: readonly Term[], args: readonly Expression[]): Expression[] {
  const texts = terms.map((term) => (term.kind === "literal" ? term.type.constant : undefined));
  const hasNames = texts.some((text) => /^(?:new)?variablenames$/i.test(String(text)));
  return args.map((argument, k) => {
    const term = terms[k];
    const isData = !hasNames && !texts.slice(0, k).some((text) => typeof text === "string");
    if (!isData || term.kind !== "variable" || term.variable.hidden) return argument;
    return context.callExport("named", [atom(quoted(term.variable.name)), argument]);
  });
}

export function rewriteLibraryCall(context: Context, term: Of<"library">): Expression {
  const { types } = context;
  const { name, args: terms, count } = term;
  const [first, second] = terms.map((argument) => types.of(argument));
  if (name === "copy") return copyOf(context, context.term(terms[0]), first);
  if (name === "firstOf" && types.meanings.has(term) && terms[1].kind === "library")
    return context.callExport("content", rewriteOperands(context, terms[1], terms[1].args));
  if (types.meanings.get(term) === "property") {
    const isConstant = name === "classConstant";
    const text = String(textOf(terms[1]));
    const property = member(
      context.term(terms[0]),
      isConstant || first.class ? keyOf(text, isConstant) : text,
    );
    if (isConstant) return copyOf(context, property, types.of(term));
    return name === "isfield" ? infix(property, "!==", atom("undefined")) : property;
  }
  if (
    name === "horzcat" &&
    is(types.of(term), "string", "colon") &&
    !terms.some((part) => isList(context, part))
  )
    return { kind: "template", parts: terms.map((part) => textOf(part) ?? context.term(part)) };
  const operands = rewriteOperands(context, term, terms, (argument) =>
    argument.kind === "closure"
      ? rewriteClosure(context, argument, entryOf(name).calls !== undefined)
      : context.term(argument),
  );
  const args = entryOf(name).named ? withNames(context, terms, operands) : operands;
  if (count) return callForOutputs(context, name, context.term(count), args, terms);
  const isEquality =
    (name === "matchesCase" && [first, second].every(isNumber)) ||
    (/^(?:matchesCase|strcmp)$/.test(name) && [first, second].every((type) => is(type, "string", "colon")));
  if (isEquality) return compare(context, "===", terms, args) ?? context.callExport(name, args);
  const listAt = terms.findIndex((argument) => isList(context, argument));
  if (listAt < 0 || !Object.hasOwn(JOINERS, name)) return call(context.exportFor(name, terms), args);
  const [twin, skipped] = JOINERS[name];
  const [only, ...others] = args.slice(skipped);
  const list = only.kind === "prefix" && others.length === 0 ? only.operand : array([only, ...others]);
  return context.callExport(twin, [...args.slice(0, skipped), list]);
}

/** The plain call of a library function, where the types show that `invoke` is not needed. */
export function callDirectly(context: Context, term: Of<"apply">): Expression {
  const [callee, ...args] = term.args;
  return call(
    context.term(isCallOf(callee, "overloaded") ? callee.args[1] : callee),
    rewriteOperands(context, term, args),
  );
}

export function rewriteMemberCall(
  context: Context,
  term: Term,
  { type, args, call: direct }: MemberCall,
): Expression {
  if (direct) return rewriteRoutineCall(context, direct);
  const made = call(`new ${context.nameOf(type.routine)}`, rewriteOperands(context, term, args));
  return "count" in term && term.count ? array([made]) : made;
}

export function rewriteSuper(context: Context, term: Of<"super">): Expression {
  const args = rewriteOperands(context, term, term.args);
  if (context.types.meanings.has(term)) return call("super", args);
  const { parent, base = "" } = context.routine.owner ?? {};
  const type = atom(parent ? context.nameOf(parent.routine) : context.use(base));
  return call("super", [prefix("...", context.callExport("argumentsFor", [type, array(args)]))]);
}

export function rewriteApplication(context: Context, term: Of<"apply">): Expression {
  const meaning = context.types.meanings.get(term);
  if (meaning === "library")
    return term.count
      ? callForOutputs(context, "invoke", atom(0), rewriteOperands(context, term, term.args))
      : callDirectly(context, term);
  const args = rewriteOperands(context, term, term.args, (argument) =>
    meaning === "index" && argument !== term.args[0]
      ? rewriteSubscript(context, argument)
      : context.term(argument),
  );
  if (!meaning)
    return term.count
      ? callForOutputs(context, "invoke", context.term(term.count), args)
      : context.callExport("invoke", args);
  const read = meaning === "number" ? "at" : meaning === "index" ? "index" : "elementOf";
  const result = meaning === "call" ? call(args[0], args.slice(1)) : context.callExport(read, args);
  if (meaning === "call" && tupleOf(context.types, context.types.of(term.args[0]).callees))
    return term.count ? result : { kind: "member", object: result, access: "[0]" };
  const value = meaning === "struct" ? context.callExport("copy", [result]) : result;
  return term.count ? array([value]) : value;
}
