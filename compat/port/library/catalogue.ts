import { declarable } from "../types/declared.ts";
import { isSame } from "../types/join.ts";
import { type Field, is, type Type, typeOf } from "../types/type.ts";
import { CATALOGUE } from "./catalogue.generated.ts";
import type { Entry, Overload, TypeNumber } from "./entry.ts";

/** The types that have been looked up so far. They never change, so all translations share them. */
const decoded: Type[] = [];

export function declaredType(position: TypeNumber): Type {
  const { forms, facts, fields, item, object } = CATALOGUE.types[position];
  decoded[position] ??= typeOf(forms, {
    facts,
    fields:
      fields &&
      new Map(fields.map(([name, type, optional]) => [name, { type: declaredType(type), optional }])),
    item: item === undefined ? undefined : declaredType(item),
    object,
  });
  return decoded[position];
}

/** A property that TypeScript can read with a dot, if the value is sure to be an object of one of the library's classes. */
export function libraryProperty(holder: Type, name: string): Field | undefined {
  const object = is(holder, "Network") ? "Network" : is(holder, "Instance") ? holder.object : undefined;
  return object === undefined ? undefined : declaredType(CATALOGUE.objects[object]).fields?.get(name);
}

/** The library's name for a struct with just these fields. */
export function structName(fields: Type["fields"]): string | undefined {
  const type = declarable(typeOf(["Struct"], { fields }));
  return Object.entries(CATALOGUE.structs).find(([, named]) =>
    isSame(declarable(declaredType(named)), type),
  )?.[0];
}

/** The entry for the name of an export. */
export function entryOf(exported: string): Entry {
  return CATALOGUE.entries[exported];
}

/** The entry point that has an export. Only a port that needs the translator as it runs imports that. */
export function packageOf(exported: string): string {
  return CATALOGUE.entries[exported]?.translates ? "radbas/port" : "radbas";
}

/** The export that a script reaches by a MATLAB name: `class` is `class_`. */
export function exportFor(name: string): string | undefined {
  if (name.endsWith("_")) return undefined;
  return [name, `${name}_`].find((key) => Object.hasOwn(CATALOGUE.entries, key) && !entryOf(key).helper);
}

/** The entry for a MATLAB name. */
export function entryFor(name: string): Entry | undefined {
  const exported = exportFor(name);
  return exported === undefined ? undefined : entryOf(exported);
}

/** The fewest and the most arguments that a function takes. */
export function arityOf({ overloads }: Entry): [fewest: number, most: number] {
  if (overloads.length === 0) return [0, 0];
  return [
    Math.min(...overloads.map(({ required }) => required)),
    Math.max(...overloads.map(({ parameters, rest }) => (rest === undefined ? parameters.length : Infinity))),
  ];
}

export function mostOutputs(entry: Entry): number {
  const widest = entry.outputs?.at(-1);
  if (widest) return widest.more === undefined ? widest.results.length : Infinity;
  return isVoid(entry) ? 0 : 1;
}

/** Whether TypeScript lets a list be spread into the arguments from `position` on. */
export function takesListAt({ overloads }: Entry, position: number): boolean {
  return overloads.some(({ required, rest }) => rest !== undefined && position >= required);
}

export function isVoid({ overloads, constant }: Entry): boolean {
  return constant === undefined && overloads.every(({ results }) => results.length === 0);
}

/** Whether TypeScript may choose an overload for arguments of which the one at `listAt` is spread. */
export function accepts(
  { parameters, required, rest }: Overload,
  args: readonly Type[],
  listAt: number,
): boolean {
  if (Math.min(args.length, listAt) < required || (listAt < args.length && rest === undefined)) return false;
  return args.every((type, i) => {
    const parameter = parameters[i] ?? rest;
    return parameter !== undefined && is(type, ...CATALOGUE.types[parameter].forms);
  });
}
