/**
 * What the translator knows of a value. `forms` is what TypeScript sees in the port, or more. All the rest is true of
 * the value when the line runs, whether or not TypeScript can tell.
 */
import { isHandle } from "../classes.ts";
import type { Class, Closure, Routine } from "../program.ts";
import { ANY_SHAPE, EMPTY, eitherShape, NO_SHAPE, ROW, SCALAR, type Shapes } from "./shapes.ts";

/** The members of `Value` that have a name of their own in a port. tools/exports/forms.ts declares each. */
export const NAMED_FORMS = [
  "number",
  "boolean",
  "string",
  "Matrix",
  "Cell",
  "StringArray",
  "Struct",
  "StructArray",
  "Network",
  "Instance",
  "InstanceArray",
  "FunctionHandle",
] as const;

/** `colon` is the string `":"`, `foreign` a JavaScript array of numbers, and `other` any further member of `Value`. */
const VALUE_FORMS = [...NAMED_FORMS, "colon", "foreign", "other"] as const;

/** `list` is an array of subscripts or outputs, and `braces` a step in the path of an assignment. */
const FORMS = [...VALUE_FORMS, "undefined", "list", "braces"] as const;

export type Form = (typeof FORMS)[number];

const FACTS = [
  /** It has been assigned, though TypeScript may think otherwise. */
  "set",
  /** It is no handle or network, so parentheses index it. */
  "data",
  /** It is a table, so a dot or braces give one array of data. */
  "table",
  /** Its class is double, logical or char, so arithmetic on it gives doubles. */
  "basic",
  "double",
  "logical",
  /** No element has a fraction. */
  "whole",
  /** No element is NaN or infinite. */
  "finite",
  /** Every element is at least 1. */
  "positive",
  /** No element is below 0, so that its root or logarithm is real. */
  "nonnegative",
] as const;

export type Fact = (typeof FACTS)[number];

/** The script's own function behind a handle. */
export type Callee = Closure | Routine;

export interface Field {
  readonly type: Type;
  /** Whether the struct may lack it. */
  readonly optional: boolean;
}

export interface Type {
  readonly forms: readonly Form[];
  readonly facts: readonly Fact[];
  readonly shapes: Shapes;
  /** Whether it may be a complex array, as the result of `sqrt` may be, though TypeScript sees a real one. */
  readonly complex?: boolean;
  /** Its value, if that is always the same. */
  readonly constant?: number | string;
  /** The fields of a struct, or of each element of a struct array. */
  readonly fields?: ReadonlyMap<string, Field>;
  /** What a cell array holds. */
  readonly item?: Type;
  /** The size of the targets that a network was designed for. */
  readonly targets?: Shapes;
  /** The script's own class that an object has or inherits from. */
  readonly class?: Class;
  /** The library's class that an object has. */
  readonly object?: string;
  /** The functions that a handle may stand for. */
  readonly callees?: readonly Callee[];
}

type Details = Partial<Omit<Type, "forms">>;

function only(forms: readonly Form[], ...allowed: Form[]): boolean {
  return forms.every((form) => form === "undefined" || allowed.includes(form));
}

function isImplied(fact: Fact, forms: readonly Form[], facts: readonly Fact[]): boolean {
  switch (fact) {
    case "set":
      return !forms.includes("undefined");
    case "data":
      return (
        !(forms.includes("FunctionHandle") || forms.includes("Network")) ||
        facts.includes("table") ||
        isImplied("basic", forms, facts)
      );
    case "basic":
      return (
        only(forms, "number", "boolean", "string", "colon") ||
        facts.some((known) => known === "basic" || known === "double" || known === "logical")
      );
    case "double":
      return only(forms, "number");
    case "logical":
      return only(forms, "boolean");
    case "nonnegative":
      return only(forms, "boolean") || facts.includes("positive") || facts.includes("logical");
    default:
      return false;
  }
}

function shapesOfForms(forms: readonly Form[]): Shapes {
  if (only(forms)) return NO_SHAPE;
  if (only(forms, "number", "boolean", "Struct", "FunctionHandle", "Network")) return SCALAR;
  return only(forms, "string", "colon") ? eitherShape(ROW, EMPTY) : ANY_SHAPE;
}

/** What follows from a set of forms and facts. */
interface Basis {
  readonly forms: readonly Form[];
  readonly facts: readonly Fact[];
  readonly shapes: Shapes;
}

/** Translation is part of start-up, and the same few sets come up again and again. They never change. */
const bases: Map<string, Basis> = /* @__PURE__ */ new Map();

function basisOf(given: readonly Form[], known: readonly Fact[]): Basis {
  const key = `${given}|${known}`;
  let basis = bases.get(key);
  if (!basis) {
    const forms = FORMS.filter((form) => given.includes(form));
    const facts = FACTS.filter((fact) => known.includes(fact) || isImplied(fact, forms, known));
    basis = { forms, facts, shapes: shapesOfForms(forms) };
    bases.set(key, basis);
  }
  return basis;
}

function namesInstance(forms: readonly Form[]): boolean {
  return forms.includes("Instance") && !forms.includes("other");
}

/** A type with these forms. It gains the facts that follow from them, and loses the details of forms that it lacks. */
export function typeOf(given: readonly Form[], details: Details = {}): Type {
  const { constant, complex = false, fields, item, targets, callees } = details;
  const { forms, facts, shapes } = basisOf(given, details.facts ?? []);
  return {
    forms,
    facts,
    shapes: shapes === SCALAR ? SCALAR : (details.shapes ?? shapes),
    complex,
    constant,
    fields: fields && (forms.includes("Struct") || forms.includes("StructArray")) ? fields : undefined,
    item: item && forms.includes("Cell") ? item : undefined,
    targets: targets !== undefined && forms.includes("Network") ? targets : undefined,
    class: details.class && namesInstance(forms) ? details.class : undefined,
    object: details.object && namesInstance(forms) ? details.object : undefined,
    callees: callees && forms.includes("FunctionHandle") ? callees : undefined,
  };
}

/** The type of a value that nothing reads, of which everything is true. */
export function unread(forms: readonly Form[], details: Details = {}): Type {
  const facts = FACTS.filter((fact) => fact !== "set");
  return typeOf(forms, { ...details, facts, shapes: NO_SHAPE, complex: false, constant: undefined });
}

/** No value: the result of a `void` function, or of code whose inputs are not yet known. */
export const NOTHING: Type = /* @__PURE__ */ unread([]);
export const UNDEFINED: Type = /* @__PURE__ */ unread(["undefined"]);
export const NUMBER: Type = /* @__PURE__ */ typeOf(["number"]);
export const COUNT: Type = /* @__PURE__ */ typeOf(["number"], { facts: ["whole", "finite", "nonnegative"] });
export const BOOLEAN: Type = /* @__PURE__ */ typeOf(["boolean"]);
export const STRING: Type = /* @__PURE__ */ typeOf(["string", "colon"]);
export const STRUCT: Type = /* @__PURE__ */ typeOf(["Struct"]);
export const HANDLE: Type = /* @__PURE__ */ typeOf(["FunctionHandle"]);
export const LIST: Type = /* @__PURE__ */ typeOf(["list"]);
export const VALUE: Type = /* @__PURE__ */ typeOf(VALUE_FORMS);
export const DATA: Type = /* @__PURE__ */ typeOf(VALUE_FORMS, { facts: ["data"] });
export const PLAIN: Type = /* @__PURE__ */ typeOf([
  "number",
  "boolean",
  "string",
  "colon",
  "Matrix",
  "foreign",
]);
/** `[]`. */
export const EMPTY_MATRIX: Type = /* @__PURE__ */ typeOf(["Matrix"], {
  facts: ["double", "whole", "finite", "positive"],
  shapes: EMPTY,
});
/** The fields of a struct array that has no elements, which fit those of any other. */
export const NO_ELEMENTS: ReadonlyMap<string, Field> = /* @__PURE__ */ new Map();

export function numberType(value: number): Type {
  const facts: Fact[] = Number.isFinite(value) ? ["finite"] : [];
  if (Number.isSafeInteger(value)) facts.push("whole");
  if (value >= 0) facts.push(value >= 1 ? "positive" : "nonnegative");
  return typeOf(["number"], { facts, constant: value });
}

export function instanceType(type: Class): Type {
  return typeOf(["Instance"], { class: type, shapes: SCALAR });
}

/** The script's own class, if the value is sure to be one object of it. */
export function classOf(type: Type): Class | undefined {
  return is(type, "Instance") ? type.class : undefined;
}

export function isNothing({ forms }: Type): boolean {
  return forms.length === 0;
}

/** Whether a type has at least one form, and none but these. */
export function is({ forms }: Type, ...allowed: readonly Form[]): boolean {
  for (let i = 0; i < forms.length; i++) if (!allowed.includes(forms[i])) return false;
  return forms.length > 0;
}

export function may({ forms }: Type, ...wanted: readonly Form[]): boolean {
  for (let i = 0; i < wanted.length; i++) if (forms.includes(wanted[i])) return true;
  return false;
}

export function has({ facts }: Type, fact: Fact): boolean {
  return facts.includes(fact);
}

/** A value that nothing reads has every fact, and is not taken for a table. */
export function isTable(type: Type): boolean {
  return has(type, "table") && !has(type, "basic");
}

/** Whether JavaScript keeps such values as primitives, which nothing can change. */
export function isPrimitive(type: Type): boolean {
  return is(type, "number", "boolean", "string", "colon");
}

/** Whether nothing can change such a value in place. */
export function needsNoCopy(type: Type): boolean {
  const shared: Form[] = type.class && isHandle(type.class) ? ["Instance"] : [];
  return is(type, "number", "boolean", "string", "colon", "FunctionHandle", "undefined", ...shared);
}

/** Whether JavaScript's own operators compute with it as MATLAB's do. */
export function isNumber(type: Type): boolean {
  return is(type, "number") && !type.complex;
}

/** Whether it is one real double, be that as a `number` or as a 1×1 `Matrix`. */
export function isOneDouble(type: Type): boolean {
  return type.shapes === SCALAR && has(type, "double") && !type.complex && !may(type, "undefined");
}

/** All that is known of a value that TypeScript sees only as a `Value`. */
export function asValue({ facts, shapes, complex }: Type): Type {
  return typeOf(VALUE_FORMS, { facts, shapes, complex });
}

export function withFacts(type: Type, ...facts: Fact[]): Type {
  if (facts.every((fact) => has(type, fact))) return type;
  return typeOf(type.forms, { ...type, facts: [...type.facts, ...facts] });
}

export function withoutUndefined(type: Type): Type {
  if (!may(type, "undefined")) return type;
  const forms = type.forms.filter((form) => form !== "undefined");
  return forms.length === 0 ? NOTHING : typeOf(forms, type);
}

/** The types of the values that a struct or a cell array is known to hold. */
export function partsOf({ fields, item }: Type): Type[] {
  return [...[...(fields?.values() ?? [])].map(({ type }) => type), ...(item ? [item] : [])];
}

/** The functions behind the handles in a value, however deep. */
export function calleesIn(type: Type): readonly Callee[] {
  return type.fields || type.item
    ? [...(type.callees ?? []), ...partsOf(type).flatMap(calleesIn)]
    : (type.callees ?? []);
}
