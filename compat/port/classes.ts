/** Finding the members of the script's classes. */
import type { Class, Method, Property, Routine } from "./program.ts";
import type { Access } from "./syntax/tree.ts";

/** A class, and then those that it inherits from. */
export function lineageOf(type: Class | undefined): Class[] {
  return type ? [type, ...lineageOf(type.parent)] : [];
}

function descendantsOf(type: Class): Class[] {
  return [type, ...type.children.flatMap(descendantsOf)];
}

export function isHandle({ base }: Class): boolean {
  return base !== "ValueObject";
}

export function propertyOf(type: Class | undefined, name: string | undefined): Property | undefined {
  return type && name !== undefined
    ? (type.properties.get(name) ?? propertyOf(type.parent, name))
    : undefined;
}

export function methodOf(type: Class | undefined, name: string | undefined): Method | undefined {
  return type && name !== undefined ? (type.methods.get(name) ?? methodOf(type.parent, name)) : undefined;
}

export function constructorOf(type: Class | undefined): Method | undefined {
  return type && (type.construct ?? constructorOf(type.parent));
}

/** The first method of this name in a class's lineage, and all that override it. They share a signature. */
export function familyOf(type: Class, name: string): Method[] {
  const origin = lineageOf(type).findLast(({ methods }) => methods.has(name));
  return origin ? descendantsOf(origin).flatMap(({ methods }) => methods.get(name) ?? []) : [];
}

/** Whether TypeScript lets the code of `routine` use, on an object of class `type`, a member of `owner`. */
export function isVisible(routine: Routine, type: Class, owner: Class, access: Access): boolean {
  // The local functions of a class's file stand outside the class.
  const caller = routine.parent ? undefined : routine.role && routine.owner;
  if (access !== "protected") return access === "public" || caller === owner;
  return caller !== undefined && lineageOf(caller).includes(owner) && lineageOf(type).includes(caller);
}

/** The names of the members that not all code may read, call or set. */
export function restrictedIn(classes: readonly Class[]): Set<string> {
  const names = classes.flatMap(({ properties, methods, construct }) => [
    ...[...properties.values()].flatMap(({ name, access, setAccess }) =>
      access === "public" && setAccess === "public" ? [] : name,
    ),
    ...[...methods.values(), ...(construct ? [construct] : [])].flatMap(({ routine, access }) =>
      access === "public" ? [] : routine.name,
    ),
  ]);
  return new Set(names);
}
