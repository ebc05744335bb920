/** The type of each kind of term. */

import { declaredType, entryOf } from "../library/catalogue.ts";
import type { StructLiteral, Term } from "../program.ts";
import { areSame, isCallOf } from "../terms.ts";
import { join, joinAll } from "../types/join.ts";
import { ANY_SHAPE, countsOf, isAmong, ROW, SCALAR, shapeOfSize } from "../types/shapes.ts";
import {
  BOOLEAN,
  COUNT,
  HANDLE,
  has,
  is,
  isNothing,
  isOneDouble,
  isTable,
  LIST,
  may,
  NOTHING,
  numberType,
  STRUCT,
  type Type,
  typeOf,
  unread,
  withFacts,
  withoutUndefined,
} from "../types/type.ts";
import { inferApplication, inferClosure, inferRoutineCall } from "./calls.ts";
import { logicResult } from "./conditions.ts";
import type { Inference } from "./context.ts";
import { inferLibraryCall } from "./library-calls.ts";
import { inferSuper } from "./members.ts";
import { convert, inferOperands } from "./numbers.ts";
import { operatorResult } from "./operators.ts";
import { isList } from "./routines.ts";
import { noteData, readVariable } from "./variables.ts";

type Of<Kind> = Term & { kind: Kind };

/** Whether a product is `v' * v` of a column or `v * v'` of a row, given the type of its left side. */
function isSumOfSquares(left: Term, right: Term, { shapes }: Type): boolean {
  const isTransposeOf = (a: Term, b: Term): boolean =>
    a.kind === "operator" && a.name.endsWith("transpose") && areSame(a.args[0], b);
  return isAmong(shapes, ROW) && (isTransposeOf(left, right) || isTransposeOf(right, left));
}

function inferOperator(inference: Inference, term: Of<"operator">): Type {
  const types = inferOperands(inference, term);
  const [left, right] = term.args;
  for (const type of types) inference.escape(type);
  if (term.name !== "eq" && term.name !== "ne")
    for (const operand of term.args) if (operand.kind === "variable") noteData(inference, operand);
  const result = operatorResult(term.name, types, right !== undefined && areSame(left, right));
  return term.name === "mtimes" &&
    isSumOfSquares(left, right, types[0]) &&
    !result.complex &&
    has(result, "double")
    ? withFacts(typeOf(result.forms, { ...result, shapes: SCALAR }), "nonnegative")
    : result;
}

/** Whether the types show that a `content` or `field` read gives exactly one value. */
function isSingle({ types }: Inference, read: Term): boolean {
  if (!isCallOf(read, "content", "field")) return false;
  const [holder, ...subscripts] = read.args;
  const areNumbers = (terms: Term[]): boolean => terms.every((term) => isOneDouble(types.of(term)));
  if (isTable(types.of(holder))) return true;
  if (read.name === "content") return subscripts.length > 0 && areNumbers(subscripts);
  if (holder.kind === "apply" && areNumbers(holder.args.slice(1))) return true;
  return is(types.of(holder), "Struct", "Instance", "Network");
}

function inferSpread(inference: Inference, term: Of<"spread">): Type {
  const [read] = term.args;
  const type = inference.type(read);
  if (isNothing(type) || !isCallOf(read, "content", "field")) return type;
  const holder = inference.types.of(read.args[0]);
  if ((!term.certain || is(holder, "Struct") || isTable(holder)) && isSingle(inference, read)) {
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
