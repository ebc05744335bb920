/** Calls of the library. Most results follow from the catalogue; those of a few functions follow from their arguments. */

import { entryOf } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { isCallOf, propertyName } from "../terms.ts";
import { narrowed } from "../types/declared.ts";
import { joinAll } from "../types/join.ts";
import {
  asValue,
  BOOLEAN,
  COUNT,
  DATA,
  EMPTY_MATRIX,
  is,
  isNothing,
  isTable,
  LIST,
  may,
  NO_ELEMENTS,
  NOTHING,
  NUMBER,
  needsNoCopy,
  STRING,
  type Type,
  typeOf,
  VALUE,
} from "../types/type.ts";
import { inferAssignment } from "./assignments.ts";
import { handOver, inferApplication, inferArguments, mappedResult } from "./calls.ts";
import type { Inference } from "./context.ts";
import { checkedResult } from "./data.ts";
import { conformedResult, optionsResult } from "./declarations.ts";
import { allowField, namedIn, presentType } from "./fields.ts";
import { isPlain, libraryResult } from "./library.ts";
import {
  givesMember,
  inferConstant,
  inferMethodCall,
  isLent,
  openMember,
  propertyType,
  readable,
} from "./members.ts";
import { inferOperands } from "./numbers.ts";
import { concatenationResult, rangeResult } from "./operators.ts";
import { contentResult, fieldOf, isStructs } from "./reads.ts";

type Of<Kind> = Term & { kind: Kind };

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
  if (isTable(type)) return DATA;

  const field = fieldOf(type, propertyName(name));
  const present = presentType(inference, term);
  if (field && (!field.optional || present) && (is(type, "Struct") || !isStructs(type)))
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

export function inferLibraryCall(inference: Inference, term: Of<"library">): Type {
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
