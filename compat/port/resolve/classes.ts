/** A `classdef` as a `Class`, whose methods are routines. */

import { constructorOf, familyOf, lineageOf, methodOf } from "../classes.ts";
import type { Class, Routine } from "../program.ts";
import { accessIn, BASES } from "../syntax/classdef.ts";
import { ScriptError } from "../syntax/source.ts";
import type { ClassDefinition, Role } from "../syntax/tree.ts";
import { emptyTerm, isConstant, newVariable, refer } from "../terms.ts";
import type { Project } from "./project.ts";
import type { Scope } from "./scope.ts";

/** Lists the members of a class whose routine is `routine`, and has the project read its methods. */
export function declareClass(
  project: Project,
  classdef: ClassDefinition,
  routine: Routine,
  parent?: Class,
): Class {
  const { name, superclass, help, isAbstract, place } = classdef;
  if (superclass !== undefined && !parent && !BASES.has(superclass))
    throw new ScriptError(
      `${name} extends ${superclass}, which is not a class that radbas has or can read.`,
      [place],
    );
  const base = parent?.base ?? BASES.get(superclass ?? "")?.exported ?? "ValueObject";
  const owner: Class = {
    routine,
    help,
    parent,
    children: [],
    base,
    isAbstract,
    properties: new Map(),
    methods: new Map(),
  };
  parent?.children.push(owner);

  const methods = classdef.methods.map(({ definition, access, isAbstract }) => ({
    routine: project.routineFor(definition),
    owner,
    access,
    isAbstract,
  }));
  for (const method of methods) {
    const { name, role, place } = method.routine;
    method.routine.open = true;
    if (role === "constructor") owner.construct = method;
    else if (role !== "get" && role !== "set") owner.methods.set(name, method);
    if (owner.methods.has(name) && methodOf(parent, name)?.access === "private")
      throw new ScriptError(
        `A method named like a private one of the superclass, as ${name} is, is not supported.`,
        [place],
      );
  }
  for (const { name, attributes, help } of classdef.properties.filter(
    ({ attributes }) => !attributes.has("Abstract"),
  )) {
    const accessor = (role: Role): Routine | undefined =>
      methods.find(({ routine }) => routine.role === role && routine.name === name)?.routine;
    const [access, setAccess] = [accessIn(attributes, "GetAccess"), accessIn(attributes, "SetAccess")];
    owner.properties.set(name, {
      name,
      owner,
      help,
      // TypeScript has no property that more code may set than read.
      access: setAccess === "public" ? setAccess : access,
      setAccess,
      isConstant: attributes.has("Constant"),
      isHidden: attributes.has("Hidden") || (access !== "public" && setAccess === "public"),
      variable: attributes.has("Dependent")
        ? undefined
        : { ...newVariable(name, "shared"), isProperty: true },
      get: accessor("get"),
      set: accessor("set"),
    });
  }
  const names = lineageOf(owner).flatMap(({ methods }) => [...methods.keys()]);
  owner.isAbstract ||=
    names.some((name) => methodOf(owner, name)?.isAbstract) ||
    classdef.properties.some(({ attributes }) => attributes.has("Abstract"));
  return owner;
}

/** The body of a class's own routine assigns the default of each property. */
export function lowerClass(scope: Scope, classdef: ClassDefinition): void {
  const { body, owner } = scope.routine;
  for (const { name, initial, place } of classdef.properties) {
    const property = owner?.properties.get(name);
    if (!property?.variable) continue;
    scope.place = place;
    const value = initial ? scope.term(initial) : emptyTerm();
    // A superclass's constructor may use the property, and runs before this class's initialisers.
    property.isDeferred =
      !isConstant(value) || (!property.isConstant && constructorOf(owner?.parent) !== undefined);
    body.push({ kind: "assign", target: refer(property.variable), value, place });
  }
}

/** Gives the methods that override each other the same way to be called. `settle` is called for each that changes. */
export function alignOverrides(
  classes: readonly Class[],
  settle: (routine: Routine, counts: boolean) => void,
): void {
  for (const type of classes) {
    for (const name of type.methods.keys()) {
      const family = familyOf(type, name).map(({ routine }) => routine);
      const required = Math.min(...family.map((routine) => routine.required));
      const differ = family.some(
        ({ outputs }) =>
          outputs.length !== family[0].outputs.length || (family.length > 1 && outputs.includes("varargout")),
      );
      const counts = differ || family.some(({ nargout }) => nargout);
      for (const routine of family) settle(Object.assign(routine, { required, givesList: differ }), counts);
    }
  }
}
