/** The type of each kind of term. */

import { declaredType, entryOf } from "../library/catalogue.ts";
import type { StructLiteral, Term } from "../program.ts";
import { areSame, isCallOf, propertyName } from "../terms.ts";
import { narrowed } from "../types/declared.ts";
import { ANY_SHAPE, countsOf, SCALAR, shapeOfSize } from "../types/shapes.ts";
import {
  asValue,
  BOOLEAN,
  COUNT,
  EMPTY_MATRIX,
  HANDLE,
  is,
  isNothing,
  isNumber,
  isOneDouble,
  join,
  joinAll,
  LIST,
  may,
  NO_ELEMENTS,
  NOTHING,
  NUMBER,
  needsNoCopy,
  numberType,
  STRING,
  STRUCT,
  type Type,
  typeOf,
  unread,
  VALUE,
  withFacts,
  withoutUndefined,
} from "../types/type.ts";
import { inferAssignment } from "./assignments.ts";
import {
  handOver,
  inferApplication,
  inferArguments,
  inferClosure,
  inferRoutineCall,
  mappedResult,
} from "./calls.ts";
import { logicResult } from "./conditions.ts";
import type { Inference } from "./context.ts";
import { checkedResult } from "./data.ts";
import { conformedResult, optionsResult } from "./declarations.ts";
import { allowField, namedIn, presentType } from "./fields.ts";
import { isPlain, libraryResult } from "./library.ts";
import {
  givesMember,
  inferConstant,
  inferMethodCall,
  inferSuper,
  isLent,
  openMember,
  propertyType,
  readable,
} from "./members.ts";
import { concatenationResult, operatorResult, rangeResult } from "./operators.ts";
import { contentResult, fieldOf } from "./reads.ts";
import { isList } from "./routines.ts";
import { noteData, readVariable } from "./variables.ts";

type Of<Kind> = Term & { kind: Kind };

/** Has a term that gives one double, or that is an error unless it does, give it as a `number`. */
function convert({ types, demanded }: Inference, term: Term, given: Type): Type {
  const type = demanded.has(term) ? { ...given, shapes: SCALAR } : given;
  if (isNumber(type) || !isOneDouble(type)) return given;
  const number = typeOf(["number"], type);
  types.converted.add(term);
  types.terms.set(term, number);
  return number;
}

/** The types of operands. If all are scalars, they become numbers. */
function inferOperands(inference: Inference, term: Term & { args: Term[] }): Type[] {
  const types = term.args.map((operand) => inference.type(operand));
  if (!types.every(isOneDouble)) return types;
  return types.map((type, i) => convert(inference, term.args[i], type));
}

function inferOperator(inference: Inference, term: Of<"operator">): Type {
  const types = inferOperands(inference, term);
  const [left, right] = term.args;
  for (const type of types) inference.escape(type);
  if (term.name !== "eq" && term.name !== "ne")
    for (const operand of term.args) if (operand.kind === "variable") noteData(inference, operand);
  const result = operatorResult(term.name, types, right !== undefined && areSame(left, right));
  // `v' * v` is a sum of squares.
  const isTransposeOf = (a: Term, b: Term): boolean =>
    a.kind === "operator" && a.name.endsWith("transpose") && areSame(a.args[0], b);
  const isSquares =
    term.name === "mtimes" &&
    isOneDouble(result) &&
    (isTransposeOf(left, right) || isTransposeOf(right, left));
  return isSquares ? withFacts(result, "nonnegative") : result;
}

function inferField(inference: Inference, term: Of<"library">): Type {
  const [holder, name] = term.args;
  const { types } = inference;
  const type = holder.kind === "apply" ? inferApplication(inference, holder, true) : inference.type(holder);
  types.terms.set(holder, type);
  inference.type(name);
  if (isNothing(type)) return NOTHING;
  const property = readable(inference, type, propertyName(name));
  if (property) types.meanings.set(term, "property");
  if (property && isLent(property)) types.lent.add(term);
  const member = property
    ? propertyType(inference, property)
    : inferMethodCall(inference, term, name, [holder]);
  if (member) return member;

  const field = fieldOf(type, propertyName(name));
  const present = presentType(inference, term);
  if (field && (!field.optional || present) && (is(type, "Struct") || is(type, "Network")))
    types.meanings.set(term, "property");
  else if (field || !isNothing(inference.unknown) || !type.fields) inference.escape(type);
  // A field that no assignment has added yet may be added later in the search.
  if (!field) return type.fields ? inference.unknown : VALUE;
  if (isNothing(field.type)) return inference.unknown;
  return present && !isNothing(present) ? narrowed(field.type, present) : field.type;
}

function inferCells(inference: Inference, { args: rows }: Of<"library">): Type {
  const terms = rows.flatMap((row) => ("args" in row ? row.args : []));
  const items = terms.map((term) => inference.type(term));
  for (const item of items) inference.escape(item);
  if (items.some(isNothing)) return NOTHING;
  const item = items.length > 0 ? joinAll(items) : EMPTY_MATRIX;
  const declared = [STRING.forms, NUMBER.forms, EMPTY_MATRIX.forms, ["number", "Matrix"] as const].find(
    (forms) => is(item, ...forms),
  );
  return typeOf(["Cell"], { item: declared ? typeOf(declared, item) : asValue(item) });
}

function inferLibraryCall(inference: Inference, term: Of<"library">): Type {
  const { name, count } = term;
  if (name === "assign" || name === "assignEach" || name === "remove")
    return inferAssignment(inference, term);
  if (name === "field") return inferField(inference, term);
  if (name === "cellOf" && term.args.every(({ kind }) => kind === "list")) return inferCells(inference, term);
  const isOperator = name === "matchesCase" || (name === "abs" && term.args[0].kind !== "spread");
  const args = isOperator
    ? { types: inferOperands(inference, term), listAt: Infinity }
    : inferArguments(inference, term.args);
  const [first] = args.types;
  if (name === "copy" && needsNoCopy(first)) return first;
  const asked = namedIn(inference, term, "isfield");
  if (asked) {
    allowField(inference, asked);
    inference.types.meanings.set(term, "property");
    return BOOLEAN;
  }
  if (name === "member" && isNothing(first)) return NOTHING;
  const member =
    name === "classConstant"
      ? inferConstant(inference, term)
      : name === "member"
        ? inferMethodCall(inference, term, term.args[1], [term.args[0]], count)
        : undefined;
  if (member) return count ? inference.type(count) && LIST : member;
  if (givesMember(term) && !inference.types.meanings.has(term)) openMember(inference, term);
  handOver(inference, term, args);
  if (count) return inference.type(count) && LIST;
  if (args.types.some(isNothing)) return NOTHING;
  switch (name) {
    case "copy":
      return may(first, "foreign") && !may(first, "other")
        ? typeOf(libraryResult(name, args).forms, first)
        : first;
    case "checked":
      return checkedResult(args.types[1]);
    case "conformed":
      return conformedResult(args.types);
    case "countPositional":
      return COUNT;
    case "namedArguments":
      return optionsResult(term.args[3]);
    case "content":
      return contentResult(first);
    case "colon":
      return args.listAt < Infinity ? libraryResult(name, args) : rangeResult(args.types);
    case "horzcat":
    case "vertcat":
      return concatenationResult(name, args);
    case "cell":
      return typeOf(["Cell"], { item: EMPTY_MATRIX });
    case "emptyStructs":
      return typeOf(["StructArray"], { fields: NO_ELEMENTS });
    case "unset":
      return inference.unknown;
    case "repmat":
      if (is(first, "Struct") && first.fields)
        return typeOf(["Struct", "StructArray"], { fields: first.fields });
  }
  const result =
    (args.listAt === Infinity && mappedResult(inference, name, args.types)) || libraryResult(name, args);
  const [size] = term.args;
  // `zeros(size(x))` has the size of `x`.
  if (
    term.args.length === 1 &&
    isCallOf(size, "size") &&
    size.args.length === 1 &&
    entryOf(name).gives?.[0].includes("given size") &&
    isPlain(inference.types.of(size.args[0]))
  )
    return typeOf(result.forms, { ...result, shapes: inference.types.of(size.args[0]).shapes });
  const isEmpty =
    name === "zeros" && args.types.length === 2 && args.types.every(({ constant }) => constant === 0);
  return isEmpty ? EMPTY_MATRIX : result;
}

/** Whether the types show that a `content` or `field` read gives exactly one value. */
function isSingle({ types }: Inference, read: Term): boolean {
  if (!isCallOf(read, "content", "field")) return false;
  const [holder, ...subscripts] = read.args;
  const areNumbers = (terms: Term[]): boolean => terms.every((term) => isOneDouble(types.of(term)));
  if (read.name === "content") return subscripts.length > 0 && areNumbers(subscripts);
  if (holder.kind === "apply" && areNumbers(holder.args.slice(1))) return true;
  return is(types.of(holder), "Struct", "Instance", "Network");
}

function inferSpread(inference: Inference, term: Of<"spread">): Type {
  const [read] = term.args;
  const type = inference.type(read);
  if (isNothing(type) || !isCallOf(read, "content", "field")) return type;
  const holder = inference.types.of(read.args[0]);
  if ((!term.certain || is(holder, "Struct")) && isSingle(inference, read)) {
    inference.types.meanings.set(term, "element");
    return type;
  }
  inference.escape(holder);
  return type;
}

function inferStruct(inference: Inference, term: StructLiteral): Type {
  const types = term.args.map((value) => inference.type(value));
  if (types.some((type, i) => isNothing(type) && term.args[i].kind !== "blank")) return NOTHING;
  if (term.spreadsCells && types.some((type) => may(type, "Cell") && !type.facts.includes("basic"))) {
    for (const type of types) inference.escape(type);
    return typeOf(["Struct", "StructArray"]);
  }
  const fields = term.labels.map(({ name }, i) => [name, { type: types[i], optional: false }] as const);
  return typeOf(["Struct"], { fields: new Map(fields) });
}

function inferEnd(inference: Inference, { args: [target, outer] }: Of<"end">): Type {
  const array = inference.type(target);
  if (outer && is(array, "FunctionHandle")) return inference.type(outer);
  inference.escape(array);
  return array.shapes === ANY_SHAPE || may(array, "undefined") || countsOf(array.shapes).includes(0)
    ? COUNT
    : withFacts(COUNT, "positive");
}

function inferKind(inference: Inference, term: Term): Type {
  switch (term.kind) {
    case "variable":
      return readVariable(inference, term);
    case "literal":
      return term.type;
    case "numbers": {
      const { facts } = joinAll(term.rows.flat().map(({ type }) => type));
      return typeOf(["Matrix"], { facts, shapes: shapeOfSize([term.rows.length, term.rows[0].length]) });
    }
    case "library":
      return inferLibraryCall(inference, term);
    case "routine":
      return inferRoutineCall(inference, term);
    case "apply":
      return inferApplication(inference, term, false);
    case "operator":
      return inferOperator(inference, term);
    case "logic":
      return logicResult(inference, term);
    case "spread":
      return inferSpread(inference, term);
    case "end":
      return inferEnd(inference, term);
    case "struct":
      return inferStruct(inference, term);
    case "given":
      return inference.type(term.args[0]) && BOOLEAN;
    case "blank": {
      const start = term.args.length > 0 ? inference.type(term.args[0]) : NOTHING;
      return term.grows ? start : unread(start.forms, start);
    }
    case "list":
    case "record":
      for (const item of term.args) inference.escape(inference.type(item));
      return term.kind === "list" ? LIST : STRUCT;
    case "fallback": {
      const types = term.args.map((part) => withoutUndefined(inference.type(part)));
      for (const type of types) inference.escape(type);
      return join(types[0], types[1]);
    }
    case "export": {
      const { constant } = entryOf(term.name);
      return constant === undefined ? HANDLE : libraryConstant(term.name, declaredType(constant));
    }
    case "handle":
      return typeOf(HANDLE.forms, { callees: [term.routine] });
    case "closure":
      return inferClosure(inference, term);
    case "super":
      return inferSuper(inference, term);
    case "nargin":
      return COUNT;
  }
}

function libraryConstant(name: string, declared: Type): Type {
  return name === "pi" ? numberType(Math.PI) : declared;
}

/** Finds and records the type of a term. */
export function inferTerm(inference: Inference, term: Term): Type {
  const type = inferKind(inference, term);
  inference.types.converted.delete(term);
  inference.types.terms.set(term, type);
  const converts = (inference.wanted.has(term) && term.kind !== "variable") || inference.demanded.has(term);
  return converts && !isList(inference, term) && !("count" in term && term.count)
    ? convert(inference, term, type)
    : type;
}
