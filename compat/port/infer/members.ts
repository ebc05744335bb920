/**
 * The members of the script's own classes. Where the types show an object's class, the port uses a member as TypeScript
 * does. Any other use goes by name, and then every member of that name may be given anything.
 */
import { constructorOf, familyOf, isHandle, isVisible, lineageOf, methodOf, propertyOf } from "../classes.ts";
import type { Class, Method, Property, Routine, Term } from "../program.ts";
import { constantOf, isCallOf, textOf } from "../terms.ts";
import { classOf, instanceType, isNothing, NOTHING, type Type, VALUE } from "../types/type.ts";
import type { Inference } from "./context.ts";
import { isList, passArguments, routineResult } from "./routines.ts";
import type { MemberCall } from "./types.ts";

function classNamed(term: Term | undefined): Class | undefined {
  return term?.kind === "handle" && term.routine.role === "class" ? term.routine.owner : undefined;
}

/** Whether a library call gives a method or a constructor, for the parentheses after it. */
export function givesMember(term: Term): term is Term & { kind: "library" } {
  return isCallOf(term, "methodOrField", "overloaded", "methodOf", "constructorOf");
}

/** Lets the methods of this name, or if it is computed all methods, be called with anything. */
export function openMethods(inference: Inference, name: string | undefined): void {
  for (const { methods } of inference.classes)
    for (const [own, { routine }] of methods) if (name === undefined || own === name) inference.open(routine);
}

function openConstructor(inference: Inference, type: Class | undefined): void {
  const routine = constructorOf(type)?.routine;
  if (routine) inference.open(routine);
}

/** Records that what such a call gives is called in a way that cannot be followed. */
export function openMember(inference: Inference, { name, args }: Term & { kind: "library" }): void {
  if (name === "constructorOf") openConstructor(inference, classNamed(args[0]));
  else openMethods(inference, textOf(args[name === "overloaded" ? 0 : 1]));
}

export function storeProperty(inference: Inference, { variable, set }: Property, type: Type): void {
  inference.escape(type);
  if (variable) inference.store(variable, type);
  if (set) inference.pass(set.parameters[1], type);
}

/** Lets the properties of this name, or if it is computed all, hold a type: in any object, or in one of class `holder`. */
export function storeByName(
  inference: Inference,
  name: string | undefined,
  type: Type,
  holder?: Class,
): void {
  for (const owner of inference.classes) {
    if (holder && !lineageOf(holder).includes(owner) && !lineageOf(owner).includes(holder)) continue;
    for (const property of owner.properties.values())
      if (!property.isConstant && (name ?? property.name) === property.name)
        storeProperty(inference, property, type);
  }
}

export function propertyType(inference: Inference, { variable, get }: Property): Type {
  if (get) return routineResult(inference, get, 0);
  if (variable && isNothing(inference.types.declared(variable))) inference.store(variable, inference.unknown);
  return variable ? inference.types.declared(variable) : VALUE;
}

/** The property that a dot reads here, as it does in TypeScript. */
export function readable(
  { routine }: Inference,
  holder: Type,
  name: string | undefined,
): Property | undefined {
  const type = classOf(holder);
  const property = propertyOf(type, name);
  const isThere = property && !property.isConstant && (property.variable ?? property.get);
  return routine && type && isThere && isVisible(routine, type, property.owner, property.access)
    ? property
    : undefined;
}

/** The property that a dot both reads and writes here. */
export function writable(inference: Inference, holder: Type, name: string | undefined): Property | undefined {
  const [{ routine }, type, property] = [inference, classOf(holder), readable(inference, holder, name)];
  const isThere = property?.variable ?? property?.set;
  return routine &&
    type &&
    property &&
    isThere &&
    isVisible(routine, type, property.owner, property.setAccess)
    ? property
    : undefined;
}

/** Whether a property's value may be held elsewhere, so that a change to a part of it must go to a copy. */
export function isLent({ owner, variable }: Property): boolean {
  return isHandle(owner) || !variable;
}

/** `Shape.Sides`, if it is a static property. */
export function inferConstant(inference: Inference, term: Term & { kind: "library" }): Type | undefined {
  const { routine, types } = inference;
  const type = classNamed(term.args[0]);
  const property = propertyOf(type, textOf(term.args[1]));
  if (!routine || !type || !property?.isConstant || property.isDeferred) return undefined;
  if (!isVisible(routine, type, property.owner, property.access)) return undefined;
  types.meanings.set(term, "property");
  return propertyType(inference, property);
}

function takes(
  inference: Inference,
  { required, parameters, rest }: Routine,
  args: readonly Term[],
): boolean {
  const listAt = args.findIndex((argument) => isList(inference, argument));
  if (listAt >= 0) return rest !== undefined && listAt >= parameters.length;
  return args.length >= required && (rest !== undefined || args.length <= parameters.length);
}

function gives({ outputs, givesList }: Routine, count: Term | undefined): boolean {
  return (
    !givesList &&
    (outputs.includes("varargout") ? Infinity : outputs.length) >=
      (count ? (constantOf(count) ?? Number.NaN) : 1)
  );
}

/** Passes arguments to a class's constructor, if TypeScript would take them. */
function passToConstructor(inference: Inference, type: Class | undefined, args: readonly Term[]): boolean {
  const routine = constructorOf(type)?.routine;
  const fits = routine ? takes(inference, routine, args) : args.length === 0;
  if (routine && fits) passArguments(inference, routine, args);
  return fits;
}

export function inferSuper(inference: Inference, term: Term & { kind: "super" }): Type {
  const types = term.args.map((argument) => inference.type(argument));
  const parent = inference.routine?.owner?.parent;
  if (passToConstructor(inference, parent, term.args)) inference.types.meanings.set(term, "call");
  else {
    for (const type of types) inference.escape(type);
    openConstructor(inference, parent);
  }
  return NOTHING;
}

function inferNew(
  inference: Inference,
  term: Term,
  type: Class,
  args: Term[],
  count?: Term,
): Type | undefined {
  const isClosed = type.construct?.access === "private" && inference.routine?.owner !== type;
  if (
    type.isAbstract ||
    isClosed ||
    (count && constantOf(count) !== 0) ||
    !passToConstructor(inference, type, args)
  )
    return undefined;
  inference.types.members.set(term, { kind: "new", type, args });
  // A constructor may make an array.
  const results = lineageOf(type).flatMap(({ construct }) =>
    construct ? inference.types.resultOf(construct.routine) : [],
  );
  return results.every((result) => isNothing(result) || classOf(result)) ? instanceType(type) : VALUE;
}

function callMethod(
  inference: Inference,
  term: Term,
  call: Pick<MemberCall, "kind" | "type" | "args">,
  method: Method | undefined,
  count?: Term,
): Type | undefined {
  const { kind, type, args } = call;
  const { routine: caller } = inference;
  // Every class's `delete` runs, and not just the last.
  if (!caller || !method || method.routine.name === "delete") return undefined;
  const { routine } = method;
  const family = familyOf(type, routine.name);
  const role = kind === "static" ? "static" : "method";
  const receiver = kind === "super" ? (caller.owner ?? type) : type;
  if (!isVisible(caller, receiver, method.owner, method.access) || (kind !== "method" && method.isAbstract))
    return undefined;
  if (
    !family.every(
      (other) =>
        other.routine.role === role && takes(inference, other.routine, args) && gives(other.routine, count),
    )
  )
    return undefined;
  for (const other of family) passArguments(inference, other.routine, args);
  const direct: Term = { kind: "routine", routine, args, count };
  for (const key of [term, direct]) inference.types.members.set(key, { ...call, call: direct });
  return routineResult(inference, routine, 0);
}

/** A call of the method `name` of the first argument. The arguments have been inferred. */
export function inferMethodCall(
  inference: Inference,
  term: Term,
  name: Term,
  args: Term[],
  count?: Term,
): Type | undefined {
  const type =
    args.length > 0 && !isList(inference, args[0]) ? classOf(inference.types.of(args[0])) : undefined;
  return (
    type && callMethod(inference, term, { kind: "method", type, args }, methodOf(type, textOf(name)), count)
  );
}

/** Parentheses after a call that `givesMember`, if the types show what is called. */
export function inferMemberCall(
  inference: Inference,
  term: Term & { kind: "apply" },
  callee: Term & { kind: "library" },
): Type | undefined {
  const [[first, second], args, { count }] = [callee.args, term.args.slice(1), term];
  if (callee.name === "methodOrField")
    return inferMethodCall(inference, term, second, [first, ...args], count);
  if (callee.name === "overloaded") return inferMethodCall(inference, term, first, args, count);
  const type = classNamed(first);
  if (!type) return undefined;
  if (callee.name === "constructorOf") return inferNew(inference, term, type, args, count);
  const method = methodOf(type, textOf(second));
  const isThis = args[0]?.kind === "variable" && args[0].variable.identifier === "this";
  const isSuper = isThis && method === methodOf(inference.routine?.owner?.parent, textOf(second));
  return callMethod(inference, term, { kind: isSuper ? "super" : "static", type, args }, method, count);
}

/** Gives the methods that override each other the same types, as TypeScript asks. */
export function unifyOverrides(inference: Inference): void {
  const { types } = inference;
  for (const type of inference.classes) {
    for (const { routine } of type.methods.values()) {
      if (routine.role === "unbound") inference.open(routine);
      for (const { routine: other } of familyOf(type, routine.name)) {
        if (other === routine) continue;
        routine.outputs.forEach((_, i) => void inference.giveResult(routine, i, types.resultOf(other, i)));
        routine.parameters.forEach((parameter, i) => {
          const twin = other.parameters[i];
          if (twin && !twin.given) inference.store(parameter, types.declared(twin));
        });
      }
    }
  }
}
