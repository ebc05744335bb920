import { isList } from "../infer/routines.ts";
import type { Reference, Routine, StructLiteral, Term } from "../program.ts";
import { quoted } from "../terms.ts";
import { is } from "../types/type.ts";
import { rewriteApplication, rewriteLibraryCall, rewriteMemberCall, rewriteSuper } from "./calls.ts";
import type { Context } from "./context.ts";
import { rewriteClosure, rewriteHandle, rewriteRoutineCall } from "./handles.ts";
import { rewriteOperands } from "./operands.ts";
import { rewriteLogic, rewriteOperator } from "./operators.ts";
import { array, atom, call, type Entry, type Expression, infix, prefix, type Statement } from "./target.ts";

type Of<Kind> = Term & { kind: Kind };

/** Whether a read needs a check: because it may fail, or in a port because TypeScript thinks so. */
export function needsCheck({ types, module }: Context, reference: Reference): boolean {
  return module.annotations ? types.unsure.has(reference) : types.unsure.get(reference) === true;
}

function rewriteReference(context: Context, reference: Reference): Expression {
  const { identifier, name } = reference.variable;
  const isChecked =
    reference.unset !== "allowed" && needsCheck(context, reference) && !context.asserted.has(reference);
  return isChecked ? context.callExport("defined", [atom(identifier), atom(quoted(name))]) : atom(identifier);
}

function rewriteSpread(context: Context, term: Of<"spread">): Expression {
  const [read] = term.args;
  if (read.kind !== "library" || !isList(context, term)) return context.term(read);
  const list = context.exportFor(read.name === "content" ? "contents" : "fieldList", read.args);
  return prefix("...", call(list, rewriteOperands(context, read, read.args)));
}

function rewriteEnd(context: Context, { args: [target, outer], position, of }: Of<"end">): Expression {
  if (outer && is(context.types.of(target), "FunctionHandle")) return context.term(outer);
  return context.callExport("end", [context.term(target), ...(of === 1 ? [] : [atom(position), atom(of)])]);
}

/** A variable as a property of an object. A hidden one holds more variables. */
export function entryOfVariable({ variable: { hidden, name, identifier } }: Reference): Entry {
  return { name: hidden ? undefined : name, value: atom(identifier) };
}

function rewriteStruct(context: Context, term: StructLiteral): Expression {
  const values = rewriteOperands(context, term, term.args);
  if (!is(context.types.of(term), "Struct"))
    return context.callExport(
      "struct",
      term.labels.flatMap(({ name }, i) => [atom(quoted(name)), values[i]]),
    );
  const entries = term.labels.map(({ name, place, above = [], beside }, i): Entry => {
    const notes = above.flatMap((note): Statement[] =>
      note.kind === "comment" ? [note] : [{ kind: "blank" }],
    );
    return { name, value: values[i], place, above: notes, beside };
  });
  return { kind: "object", entries };
}

function rewriteRecord(context: Context, { args, unset = [] }: Of<"record">): Expression {
  const entries = args.map((reference) =>
    reference.unset === "allowed"
      ? entryOfVariable(reference)
      : { ...entryOfVariable(reference), value: context.term(reference) },
  );
  return {
    kind: "object",
    entries: [...entries, ...unset.map((name) => ({ name, value: atom("undefined") }))],
  };
}

function rewriteNargin(context: Context, { parameters, rest }: Routine): Expression {
  const names = [
    ...parameters.map(({ identifier }) => identifier),
    ...(rest ? [`...${rest.identifier}`] : []),
  ];
  return context.callExport("countGiven", [array(names.map(atom))]);
}

function rewriteKind(context: Context, term: Term): Expression {
  switch (term.kind) {
    case "variable":
      return rewriteReference(context, term);
    case "literal":
      return term.code.startsWith("-") ? prefix("-", atom(term.code.slice(1))) : atom(term.code);
    case "numbers":
      return context.callExport("matrixOf", [
        array(term.rows.map((row) => array(row.map(({ code }) => atom(code))))),
      ]);
    case "library":
      return rewriteLibraryCall(context, term);
    case "routine":
      return rewriteRoutineCall(context, term);
    case "apply":
      return rewriteApplication(context, term);
    case "operator":
      return rewriteOperator(context, term);
    case "logic":
      return rewriteLogic(context, term);
    case "spread":
      return rewriteSpread(context, term);
    case "end":
      return rewriteEnd(context, term);
    case "list":
      return array(rewriteOperands(context, term, term.args));
    case "fallback":
      return infix(context.term(term.args[0]), "??", context.term(term.args[1]));
    case "given":
      return infix(context.term(term.args[0]), "!==", atom("undefined"));
    case "blank":
      return context.term(term.args[0]);
    case "struct":
      return rewriteStruct(context, term);
    case "record":
      return rewriteRecord(context, term);
    case "export":
      return atom(context.use(term.name));
    case "handle":
      return rewriteHandle(context, term.routine);
    case "closure":
      return rewriteClosure(context, term);
    case "super":
      return rewriteSuper(context, term);
    case "nargin":
      return rewriteNargin(context, term.routine);
  }
}

export function rewriteTerm(context: Context, term: Term): Expression {
  const via = context.types.members.get(term);
  const expression = via ? rewriteMemberCall(context, term, via) : rewriteKind(context, term);
  return context.types.converted.has(term) ? call("Number", [expression]) : expression;
}
