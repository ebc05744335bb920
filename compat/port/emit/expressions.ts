import { entryOf, PROCESSORS } from "../library/catalogue.ts";
import { isDouble, withClass } from "../library/doubles.ts";
import {
  BRACES,
  CALLABLE,
  HANDLE,
  INSTANCE,
  isPrimitive,
  isWithin,
  LIST,
  MATRIX,
  NETWORK,
  NOTHING,
  NUMBER,
  STRUCT,
  type Type,
  UNDEFINED,
  VALUE,
  WHOLE,
} from "../library/types.ts";
import type { Reference, Term } from "../program.ts";
import { constantOf, isCallOf, quoted } from "../terms.ts";
import { braced, type Code, call, group } from "./code.ts";
import { type Context, callExport, codesOf, operand, PRECEDENCE, type Printed } from "./context.ts";
import { printClosure, printHandle, printRoutineCall } from "./functions.ts";
import { printLogic, printOperator } from "./operators.ts";

/** Functions that give a whole number if they give a number, and those that do for whole arguments. */
const ALWAYS_WHOLE: RegExp = /^(?:length|numel|size|ndims|nnz|floor|ceil|fix|randi)$/;
const KEEPS_WHOLE: RegExp = /^(?:abs|max|min|mod|rem|round)$/;

function printReference(context: Context, { variable, unset }: Reference): Printed {
  const { identifier, name, type } = variable;
  if (!unset || variable.alwaysSet) return { code: identifier, type };
  if (unset === "allowed") return { code: identifier, type: type | UNDEFINED };
  return { code: call(context.use("defined"), [identifier, quoted(name)]), type };
}

function callForOutputs(context: Context, name: string, count: Term, args: readonly Printed[]): Printed {
  return {
    code: call([context.use(name), ".outputs"], [context.print(count).code, ...codesOf(args)]),
    type: LIST,
  };
}

/** A term that is sure to be used as a subscript, so that a range need not be made into a matrix. */
function printSubscript(context: Context, term: Term): Printed {
  if (!isCallOf(term, "colon") || term.args.some(({ kind }) => kind === "spread")) return context.print(term);
  return { code: callExport(context, "through", term.args.map(context.print)).code, type: MATRIX };
}

function printList(items: readonly Printed[]): Printed {
  return { code: group("[", codesOf(items), "]"), type: LIST };
}

/** An argument of `assign` or `remove`, where a list holds subscripts. */
function printStep(context: Context, term: Term): Printed {
  if (term.kind !== "list") return context.print(term);
  return printList(term.args.map((subscript) => printSubscript(context, subscript)));
}

function printLibraryCall(
  context: Context,
  { name, args: terms, count }: Term & { kind: "library" },
): Printed {
  const changes = name === "assign" || name === "remove";
  const args = terms.map((term) => (changes ? printStep(context, term) : context.print(term)));
  if (count) return callForOutputs(context, name, count, args);
  if (name === "matchesCase" && args.every(({ type }) => type !== NOTHING && isWithin(type, NUMBER)))
    return printOperator(context, { kind: "operator", name: "eq", args: terms });
  if (name === "copy" && isPrimitive(args[0].type)) return args[0];
  const { code, type } = callExport(context, name, args);
  if (name === "copy") return { code, type: args[0].type };
  if (changes) return { code, type: type & (args[0].type | ~CALLABLE) || type };
  const isWhole =
    ALWAYS_WHOLE.test(name) ||
    (name === "round" && args.length === 1) ||
    (KEEPS_WHOLE.test(name) && args.every((argument) => argument.type === WHOLE));
  return { code, type: name === "braces" ? BRACES : type === NUMBER && isWhole ? WHOLE : type };
}

function printApply(
  context: Context,
  { args: [first, ...terms], count, indexes }: Term & { kind: "apply" },
): Printed {
  const target = context.print(first);
  if (count || (!indexes && target.type & CALLABLE)) {
    const args = [target, ...terms.map(context.print)];
    if (!count && target.type === NETWORK && args.length === 2 && !args[1].spread) {
      // `net(X)` stays as it is, and has the types of `sim`.
      const { type } = callExport(newContext(false), "sim", args);
      return { code: call(operand(target, PRECEDENCE.atom), [args[1].code]), type };
    }
    return count ? callForOutputs(context, "invoke", count, args) : callExport(context, "invoke", args);
  }
  const subscripts = terms.map((term) => printSubscript(context, term));
  if (
    isDouble(target.type) &&
    subscripts.length > 0 &&
    subscripts.every(({ type }) => isWithin(type, NUMBER))
  )
    return callExport(context, "at", [target, ...subscripts]);
  const { code, type } = callExport(context, "index", [target, ...subscripts]);
  return { code, type: type & ~CALLABLE };
}

/** Whether the types show that a `content` or `field` read gives exactly one value. */
function isSingle(context: Context, read: Term): boolean {
  if (!isCallOf(read, "content", "field")) return false;
  const [holder, ...subscripts] = read.args;
  const areNumbers = (terms: Term[]): boolean =>
    terms.every((term) => isWithin(context.print(term).type, NUMBER));
  if (read.name === "content") return areNumbers(subscripts);
  if (holder.kind === "apply") return areNumbers(holder.args.slice(1));
  return holder.kind === "variable" && isWithin(holder.variable.type, STRUCT | INSTANCE);
}

function printSpread(context: Context, { args: [read], certain }: Term & { kind: "spread" }): Printed {
  if (read.kind !== "library" || (!certain && isSingle(context, read))) return context.print(read);
  const list = callExport(
    context,
    read.name === "content" ? "contents" : "fieldList",
    read.args.map(context.print),
  );
  return { code: ["...", list.code], type: VALUE, spread: true };
}

function printEnd(
  context: Context,
  { args: [target, outer], position, of }: Term & { kind: "end" },
): Printed {
  const array = context.print(target);
  if (outer && array.type === HANDLE) return context.print(outer);
  return {
    code: call(context.use("end"), of === 1 ? [array.code] : [array.code, `${position}`, `${of}`]),
    type: WHOLE,
  };
}

/** A variable as a property of an object, or of a pattern. */
export function property({ variable: { hidden, name, identifier } }: Reference): Code {
  if (hidden) return `...${identifier}`;
  return name === identifier ? name : `${name}: ${identifier}`;
}

function printTerm(context: Context, term: Term): Printed {
  switch (term.kind) {
    case "variable":
      return printReference(context, term);
    case "literal":
      return { ...term, precedence: term.code.startsWith("-") ? PRECEDENCE.unary : PRECEDENCE.atom };
    case "library":
      return printLibraryCall(context, term);
    case "routine":
      return printRoutineCall(context, term);
    case "apply":
      return printApply(context, term);
    case "operator":
      return printOperator(context, term);
    case "logic":
      return printLogic(context, term);
    case "spread":
      return printSpread(context, term);
    case "end":
      return printEnd(context, term);
    case "list":
      return printList(term.args.map(context.print));
    case "fallback": {
      const [variable, other] = term.args.map(context.print);
      const type = (variable.type & ~UNDEFINED) | other.type;
      return {
        code: [variable.code, " ?? ", operand(other, PRECEDENCE.atom)],
        type,
        precedence: PRECEDENCE.arrow,
      };
    }
    case "record":
      return { code: braced(term.args.map(property)), type: STRUCT };
    case "export":
      return { code: context.use(term.name), type: entryOf(term.name).constant ?? HANDLE };
    case "handle":
      return printHandle(context, term.routine);
    case "closure":
      return printClosure(context, term);
    case "nargin":
      return term.routine.nargout
        ? { code: "arguments.length - 1", type: WHOLE, precedence: PRECEDENCE.sum }
        : { code: "arguments.length", type: WHOLE };
  }
}

/** A context that prints terms. Without `names` its code is good only for its type. */
export function newContext(
  typed: boolean,
  names: Pick<Context, "use" | "spare"> = { use: String, spare: String },
): Context {
  const narrowed: Context["narrowed"] = { "===": new Set(), "!==": new Set() };
  const context: Context = { typed, ...names, print: (term) => printTerm(context, term), narrowed };
  return context;
}

/** The type of the value at `position` in the list that `term` gives. */
export function outputType(context: Context, term: Term, position: number): Type {
  if (term.kind === "routine" && !term.routine.nargout) return term.routine.results[position] ?? NOTHING;
  const count = term.kind === "library" ? constantOf(term.count) : undefined;
  if (term.kind !== "library" || !count) return VALUE;
  // `size` has an overload for these counts, which the catalogue does not record.
  if (term.name === "size" && count >= 2 && count <= 6) return WHOLE;
  const { outputs, moreOutputs } = entryOf(term.name);
  const args = term.args.map((argument) => context.print(argument).type);
  // These have an overload for plain data too, which is that of the plain call.
  const plain =
    position === 0 && PROCESSORS.test(term.name) ? context.print({ ...term, count: undefined }).type : VALUE;
  if (isWithin(plain, MATRIX)) return plain;
  return args.includes(NOTHING)
    ? NOTHING
    : withClass(outputs?.[position] ?? moreOutputs ?? VALUE, term.name, args);
}
