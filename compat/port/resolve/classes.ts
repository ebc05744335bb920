/** A `classdef` as a routine of its own, which describes the class to the library and is printed as a class. */
import type { Term } from "../program.ts";
import { BASES } from "../syntax/classdef.ts";
import type { ClassDefinition, Expression, FunctionDefinition, Method, Property } from "../syntax/tree.ts";
import { booleanTerm, library, listTerm, textTerm } from "../terms.ts";
import { functionValue } from "./handles.ts";
import type { Scope } from "./scope.ts";

/** An object with those of the entries that have a value, if any has. */
function objectOf(entries: readonly (readonly [string, Term | undefined])[]): Term | undefined {
  const given = entries.flatMap(([name, value]) => (value ? [{ name, value }] : []));
  if (given.length === 0) return undefined;
  return {
    kind: "struct",
    labels: given.map(({ name }) => ({ name })),
    args: given.map(({ value }) => value),
  };
}

function flag(isSet: boolean): Term | undefined {
  return isSet ? booleanTerm(true) : undefined;
}

function listOf(items: Term[]): Term | undefined {
  return items.length > 0 ? listTerm(items) : undefined;
}

function handleOf(scope: Scope, definition: FunctionDefinition | undefined): Term | undefined {
  return definition && functionValue(scope, definition.name, { kind: "function", definition });
}

function describeProperty(scope: Scope, { methods }: ClassDefinition, property: Property): Term {
  const { name, initial, size, className, validators, attributes } = property;
  scope.place = property.place;
  const functionOf = (parameters: string[], body: Expression): Term =>
    scope.term({ kind: "anonymous", parameters, body, text: name });
  const accessor = (kind: string): Term | undefined =>
    handleOf(scope, methods.find((method) => method.name === `${kind}.${name}`)?.definition);
  const isClosed = (kind: string): boolean =>
    (attributes.get(kind) ?? attributes.get("Access") ?? "public") !== "public";
  return (
    objectOf([
      ["initial", initial && functionOf([], initial)],
      ["size", size ? textTerm(size) : undefined],
      ["class", className ? textTerm(className) : undefined],
      ["validators", listOf(validators.map((validator) => functionOf([name], validator)))],
      ["get", accessor("get")],
      ["set", accessor("set")],
      ["constant", flag(attributes.has("Constant"))],
      ["dependent", flag(attributes.has("Dependent"))],
      ["hidden", flag(attributes.has("Hidden") || isClosed("GetAccess"))],
      ["guarded", flag(isClosed("SetAccess"))],
    ]) ?? { kind: "struct", labels: [], args: [] }
  );
}

export function lowerClass(scope: Scope, classdef: ClassDefinition): void {
  const { routine, project } = scope;
  const { name, superclass, properties, methods, place } = classdef;
  const [, parent] = project.lineageOf(classdef);
  routine.base = parent
    ? project.classRoutine(parent)
    : (BASES.get(superclass ?? "")?.exported ?? "ValueObject");
  const isOrphan = superclass !== undefined && !parent && !BASES.has(superclass);
  if (isOrphan) {
    const value = scope.refuse(
      `${name} extends ${superclass}, which is not a class that radbas has or can read.`,
    );
    routine.body.push({ kind: "do", value, place });
  }
  const handles = (keep: (method: Method) => boolean): Term | undefined =>
    objectOf(methods.filter(keep).map((method) => [method.name, handleOf(scope, method.definition)]));
  const description = objectOf([
    ["name", textTerm(name)],
    ["abstract", flag(classdef.isAbstract)],
    ["properties", objectOf(properties.map((item) => [item.name, describeProperty(scope, classdef, item)]))],
    ["construct", handleOf(scope, classdef.construct)],
    ["methods", handles((method) => !method.isStatic && !method.name.includes("."))],
    ["statics", handles((method) => method.isStatic)],
    ["required", listOf(methods.flatMap((method) => (method.definition ? [] : textTerm(method.name))))],
  ]) as Term;
  routine.body.push({
    kind: "do",
    value: library("defineClass", project.classTerm(classdef), description),
    place,
  });
}
