/** Types as TypeScript writes them. Each kind of struct gets an alias, named after the first variable that holds one. */

import { freeName } from "../analysis/names.ts";
import { areInterchangeable, resultOfAny, tupleOf } from "../infer/handles.ts";
import { exportFor, structName } from "../library/catalogue.ts";
import { type Callee, type Form, is, may, NAMED_FORMS, NO_ELEMENTS, type Type } from "../types/type.ts";
import type { Context } from "./context.ts";
import type { Binding, Statement } from "./target.ts";

/** The library's names for unions. */
const UNIONS: readonly (readonly [string, readonly Form[]])[] = [
  ["Numeric", ["number", "Matrix"]],
  ["Logical", ["boolean", "Matrix"]],
  ["Chars", ["string", "Matrix"]],
];

const TYPE_NAMES: readonly string[] = [
  ...NAMED_FORMS,
  ...UNIONS.map(([name]) => name),
  "Structs",
  "Plain",
  "Value",
];

/** Whether TypeScript infers just this type for a variable whose first value has it. */
export function isEvident(type: Type): boolean {
  return (
    (["number", "boolean", "Matrix", "Network"] as const).some((form) => is(type, form)) ||
    is(type, "string", "colon")
  );
}

function namesOf(fields: NonNullable<Type["fields"]>): string {
  return [...fields]
    .map(([name, { optional }]) => (optional ? `${name}?` : name))
    .sort()
    .join();
}

function singular(name: string): string {
  return name.replace(/(?<=\w{2}[^su])s$/, "");
}

export class Annotations {
  /** The alias for each list of fields. */
  readonly #aliases: Map<string, Statement & { kind: "type" }> = new Map();
  /** For each list of field names, the first variable that was declared with them. */
  readonly #firstNames: Map<string, string> = new Map();
  /** The functions whose signatures are being written. */
  readonly #open: Set<Callee> = new Set();

  get aliases(): Statement[] {
    return [...this.#aliases.values()];
  }

  /** Notes a variable, whose name an alias may take even if the variable needs no annotation. */
  note({ fields, forms }: Type, name: string): void {
    if (fields && name.length > 1 && !this.#firstNames.has(namesOf(fields)))
      this.#firstNames.set(namesOf(fields), forms.includes("StructArray") ? singular(name) : name);
  }

  /** `hint` is the name of what has the type. */
  of(context: Context, type: Type, hint: string): string {
    if (may(type, "other") || type.forms.length === 0) return context.use("Value", true);
    if (may(type, "foreign")) return context.use("Plain", true);
    const forms = NAMED_FORMS.filter(
      (form) => may(type, form) && !(form === "Network" && may(type, "Instance")),
    );
    const union = UNIONS.find(([, members]) => members.every((member) => may(type, member)));
    const isBoth = may(type, "Struct") && may(type, "StructArray") && type.fields;
    const others = forms.filter((form) => !union?.[1].includes(form) && !(isBoth && form === "Struct"));
    const members = others.map((form) => {
      const text = this.#member(context, type, form, hint);
      return text.startsWith("(") && forms.length > 1 ? `(${text})` : text;
    });
    return [...(union ? [context.use(union[0], true)] : []), ...members].join(" | ");
  }

  #member(context: Context, type: Type, form: Form, hint: string): string {
    const { item, callees } = type;
    const fields = type.fields === NO_ELEMENTS ? undefined : type.fields;
    if (form === "Instance" && type.class) return context.nameOf(type.class.routine);
    if (form === "Instance" && type.object) return context.use(type.object, true);
    if (form === "Struct" && fields) return this.#alias(context, fields, hint);
    if (form === "StructArray" && fields) {
      const element = this.#alias(context, fields, singular(hint));
      return `${context.use(may(type, "Struct") ? "Structs" : form, true)}<${element}>`;
    }
    if (form === "Cell" && item && !may(item, "other"))
      return `${context.use(form, true)}<${this.of(context, item, hint)}>`;
    if (
      form === "FunctionHandle" &&
      callees &&
      areInterchangeable(context.types, callees) &&
      !this.#open.has(callees[0])
    )
      return this.#signature(context, callees);
    return /^[a-z]/.test(form) ? form : context.use(form, true);
  }

  #signature(context: Context, callees: readonly Callee[]): string {
    const [first] = callees;
    this.#open.add(first);
    const parameters = first.parameters.map(
      (parameter) =>
        `${parameter.identifier}: ${this.of(context, context.types.declared(parameter), parameter.name)}`,
    );
    const tuple = tupleOf(context.types, callees);
    const results = tuple?.outputs.map((name, i) => this.of(context, context.types.resultOf(tuple, i), name));
    const result = results
      ? `[${results.join(", ")}]`
      : this.of(context, resultOfAny(context.types, callees), "result");
    this.#open.delete(first);
    return `(${parameters.join(", ")}) => ${result}`;
  }

  #alias(context: Context, fields: NonNullable<Type["fields"]>, hint: string): string {
    if (fields.size === 0) return context.use("Struct", true);
    const named = structName(fields);
    if (named) return context.use(named, true);
    const bindings = [...fields].map(
      ([name, { type, optional }]): Binding => ({ name, type: this.of(context, type, name), optional }),
    );
    const key = JSON.stringify(
      bindings.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name)),
    );
    const known = this.#aliases.get(key);
    if (known) return known.name;
    const words = (this.#firstNames.get(namesOf(fields)) ?? hint).replace(
      /(?:^|_+)([a-z]?)/gi,
      (_, letter: string) => letter.toUpperCase(),
    );
    const isTaken = (name: string): boolean =>
      TYPE_NAMES.includes(name) ||
      exportFor(name) !== undefined ||
      context.spare(name) !== name ||
      [...this.#aliases.values()].some((alias) => alias.name === name);
    const name = freeName(words.length > 1 && !isTaken(words) ? words : `${words}Fields`, isTaken);
    this.#aliases.set(key, { kind: "type", name, fields: bindings });
    return name;
  }
}

/** A type as text, or nothing if the code has no types. */
export function annotation(context: Context, type: Type, hint: string): string | undefined {
  return context.module.annotations?.of(context, type, hint);
}
