/** The objects of a script's own classes. Their members are TypeScript's own; this lets the library reach them by name. */
import { call, callOutputs } from "../../language/call.ts";
import { write } from "../../language/console.ts";
import { propertyListing } from "../../language/display/containers.ts";
import { MatlabError } from "../../language/errors.ts";
import { copy } from "../../language/values/copy.ts";
import { type Change, Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { keyOf } from "./keys.ts";
import {
  accessible,
  type ClassDefinition,
  defaultOf,
  functionOf,
  isAllowed,
  isProperty,
  type Member,
  type Model,
  modelOf,
} from "./model.ts";

export function modelOfObject(object: ValueObject): Model {
  return modelOf(object.constructor as typeof ValueObject);
}

function propertyOf(object: ValueObject, name: string): Member {
  const member = modelOfObject(object).members.get(name);
  if (member && isProperty(member)) return member;
  throw new MatlabError(
    `Unrecognized method, property, or field '${name}' for class '${object.className}'.`,
    "MATLAB:noSuchMethodOrField",
  );
}

function settable(object: ValueObject, name: string): Member {
  const member = propertyOf(object, name);
  const { kind, accessors, setAccess } = member;
  if (kind === "property" && (!accessors || accessors.set) && isAllowed(member, setAccess)) return member;
  throw new MatlabError(
    `Unable to set the '${name}' property of class '${object.className}' because it is read-only.`,
    "MATLAB:class:SetProhibited",
  );
}

/** The value of a constant property, lent. */
export function constantOf({ name, key, owner }: Member): Value {
  const { defaults = {} } = owner.definition;
  return Object.hasOwn(defaults, name) ? defaultOf(defaults[name]) : (Reflect.get(owner, key) as Value);
}

/** A new object with the same property values, even if this is a handle. No constructor runs. */
function duplicate<Kind extends ValueObject>(object: Kind): Kind {
  const twin: Kind = Object.create(Object.getPrototypeOf(object));
  for (const [key, value] of Object.entries(object)) Reflect.set(twin, key, copy(value));
  return twin;
}

/** An object of a value class: assigning it to another variable copies it. A class that has no superclass extends this. */
export class ValueObject extends Instance {
  static readonly definition: ClassDefinition = { name: "" };

  constructor() {
    super();
    for (const { definition } of modelOf(new.target).lineage.toReversed()) {
      for (const [name, initial] of Object.entries(definition.defaults ?? {}))
        if (!definition.constants?.includes(name))
          Reflect.set(this, keyOf(name, false), copy(defaultOf(initial)));
    }
  }

  get className(): string {
    return (this.constructor as typeof ValueObject).definition.name;
  }

  fieldNames(): string[] {
    const isShown = (member: Member): boolean =>
      isProperty(member) &&
      member.access === "public" &&
      !member.owner.definition.hidden?.includes(member.name);
    return [...modelOfObject(this).members.values()].filter(isShown).map(({ name }) => name);
  }

  override hasProperty(name: string): boolean {
    const member = modelOfObject(this).members.get(name);
    return member !== undefined && isProperty(member);
  }

  getField(name: string): Value {
    const method = this.getMethod(name);
    if (method) return call(method);
    const member = accessible(propertyOf(this, name));
    const value = member.kind === "constant" ? constantOf(member) : (Reflect.get(this, member.key) as Value);
    return value instanceof Matrix ? value.copy() : (value ?? new Matrix(0, 0));
  }

  override getMethod(name: string): FunctionHandle | undefined {
    const member = modelOfObject(this).members.get(name);
    if (!member || isProperty(member)) return undefined;
    const method = functionOf(accessible(member));
    if (member.kind === "static") return method;
    return Object.assign((...args: Value[]) => method(this, ...args), {
      source: name,
      outputs: (count: number, ...args: Value[]) => callOutputs(method, count, [this, ...args]),
    });
  }

  setField(name: string, value: Value): void {
    Reflect.set(this, settable(this, name).key, copy(value));
  }

  override changeField(name: string, change: Change): void {
    const old = this.getField(name);
    // What a handle has lent may be held by any variable, and a value that fails a check must leave no trace.
    if (this instanceof HandleObject || propertyOf(this, name).accessors || old instanceof HandleObject) {
      const changed = change(copy(old));
      if (!(changed instanceof Instance && changed === old)) this.setField(name, changed);
    } else {
      const { key } = settable(this, name);
      Reflect.set(this, key, change(Reflect.get(this, key) as Value));
    }
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    const { members, lineage } = modelOfObject(this);
    const member = members.get(name);
    const method =
      member?.kind === "method" || member?.kind === "unbound" ? functionOf(accessible(member)) : undefined;
    if (name === "isa" && !method)
      return (_, wanted) => lineage.some(({ definition }) => definition.name === wanted);
    if (name !== "display") return method;
    if (method) return () => method(args[0]);
    const disp = this.overload("disp", args);
    return (
      disp &&
      ((_, variable) => {
        write(`\n${variable} = \n\n`);
        disp(this);
      })
    );
  }

  override filler(): ValueObject {
    return new (this.constructor as typeof ValueObject)();
  }

  copy(): ValueObject {
    return duplicate(this);
  }

  override toStruct(): Struct {
    const { members } = modelOfObject(this);
    const entries = [...members.values()].flatMap(({ name, key, kind, accessors }) => {
      // A property with accessors keeps its value in `name_`.
      const stored = accessors ? members.get(`${name}_`)?.key : key;
      const isStore = name.endsWith("_") && members.get(name.slice(0, -1))?.accessors;
      return kind === "property" && stored && !isStore ? [[name, Reflect.get(this, stored)]] : [];
    });
    return Object.fromEntries(entries);
  }

  toString(): string {
    const names = this.fieldNames();
    if (names.length === 0) return `  ${this.className} with no properties.`;
    const shown = Object.fromEntries(names.map((name) => [name, this.getField(name)]));
    return propertyListing(this.className, shown);
  }
}

const deleted: WeakSet<ValueObject> = /* @__PURE__ */ new WeakSet();

function refuseDeleted(): never {
  throw new MatlabError("Invalid or deleted object.", "MATLAB:class:InvalidHandle");
}

/** Runs the `delete` of each class from the object's own upwards, and then closes its properties. */
function destroy(object: ValueObject): void {
  if (deleted.has(object)) return;
  for (const type of modelOfObject(object).lineage) {
    const destructor = modelOf(type).members.get("delete");
    if (destructor?.owner === type) functionOf(destructor)(object);
  }
  deleted.add(object);
  for (const key of Object.keys(object))
    Object.defineProperty(object, key, { get: refuseDeleted, set: refuseDeleted });
}

/** An object of a class that extends `handle`: all variables that hold it see its changes. */
export class HandleObject extends ValueObject {
  static override readonly definition: ClassDefinition = { name: "handle" };

  override getMethod(name: string): FunctionHandle | undefined {
    if (name === "isvalid") return () => !deleted.has(this);
    return name === "delete" ? () => destroy(this) : super.getMethod(name);
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    return name === "isvalid" || name === "delete" ? this.getMethod(name) : super.overload(name, args);
  }

  override copy(): ValueObject {
    return this;
  }
}

/** A handle whose class extends `matlab.mixin.Copyable`, and so has the method `copy`. */
export class CopyableObject extends HandleObject {
  static override readonly definition: ClassDefinition = { name: "matlab.mixin.Copyable" };

  /** MATLAB's `copy`: another object with the same values, or what the class's own `copyElement` gives. */
  copy_(): this {
    const own = modelOfObject(this).members.get("copyElement");
    return own ? (call(functionOf(own), this) as this) : duplicate(this);
  }
}
