/** A class as MATLAB sees it: its members by name, read from the TypeScript class and its `definition`. */
import { checkOutputs } from "../../language/call.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { keyOf, nameOf } from "./keys.ts";

type Names = readonly string[];

/** What a `classdef` says that TypeScript does not, or not at run time. It leaves out what is inherited. */
export interface ClassDefinition {
  name: string;
  abstract?: boolean;
  /** In the order in which they are displayed. */
  properties?: Names;
  /** Those of them that are constant, and so static. */
  constants?: Names;
  /** The defaults that no initialiser gives. Each is worked out once, and is there before any constructor runs. */
  defaults?: Readonly<Record<string, () => Value>>;
  hidden?: Names;
  private?: Names;
  protected?: Names;
  /** The properties that are open to more code for reading than for setting. */
  privateSet?: Names;
  protectedSet?: Names;
  /** The static methods that MATLAB calls by their arguments, such as `plus`: any of those may be the object. */
  unbound?: Names;
  /** The methods whose first parameter is `nargout`. */
  counted?: Names;
}

/** `ValueObject`, or a class that extends it. */
export type ObjectClass = (abstract new (
  ...args: never
) => object) & { readonly definition: ClassDefinition };

export type Access = "public" | "protected" | "private";

export interface Member {
  readonly name: string;
  /** Its name in TypeScript. */
  readonly key: string;
  readonly kind: "property" | "constant" | "method" | "unbound" | "static";
  readonly owner: ObjectClass;
  /** The class that first has a member of this name. */
  readonly origin: ObjectClass;
  readonly access: Access;
  readonly setAccess: Access;
  /** Set if a property has a `get` or a `set` method. */
  readonly accessors?: PropertyDescriptor;
}

export interface Model {
  /** The class and those that it inherits from. */
  readonly lineage: readonly ObjectClass[];
  readonly members: ReadonlyMap<string, Member>;
}

/** The class whose code is asking for a member, and the defaults that have been worked out. */
export const classes: () => { caller?: ObjectClass; defaults: Map<() => Value, Value> } = ownedState(() => ({
  defaults: new Map(),
}));

const models: WeakMap<ObjectClass, Model> = /* @__PURE__ */ new WeakMap();

function functionsOf(holder: object, isStatic: boolean): string[] {
  return Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([key, { value }]) =>
    typeof value === "function" ? (nameOf(key, isStatic) ?? []) : [],
  );
}

function accessOf(name: string, closed: Names = [], inherited: Names = []): Access | undefined {
  return closed.includes(name) ? "private" : inherited.includes(name) ? "protected" : undefined;
}

function describe(owner: ObjectClass): Model {
  const base: ObjectClass = Object.getPrototypeOf(owner);
  if (!("definition" in base)) return { lineage: [], members: new Map() };
  const parent = modelOf(base);
  const own: Partial<ClassDefinition> = Object.hasOwn(owner, "definition") ? owner.definition : {};
  const members = new Map<string, Member>();
  const add = (name: string, kind: Member["kind"]): void => {
    const key = keyOf(name, kind !== "property" && kind !== "method");
    const access = accessOf(name, own.private, own.protected) ?? "public";
    const setAccess = accessOf(name, own.privateSet, own.protectedSet) ?? access;
    const accessors = kind === "property" ? Object.getOwnPropertyDescriptor(owner.prototype, key) : undefined;
    const origin = parent.members.get(name)?.origin ?? owner;
    members.set(name, { name, key, kind, owner, origin, access, setAccess, accessors });
  };
  for (const name of own.properties ?? []) add(name, own.constants?.includes(name) ? "constant" : "property");
  for (const name of functionsOf(owner.prototype, false)) add(name, "method");
  for (const name of functionsOf(owner, true)) add(name, own.unbound?.includes(name) ? "unbound" : "static");
  for (const [name, member] of parent.members) if (!members.has(name)) members.set(name, member);
  return { lineage: [owner, ...parent.lineage], members };
}

export function modelOf(type: ObjectClass): Model {
  const model = models.get(type) ?? describe(type);
  models.set(type, model);
  return model;
}

/** Whether the code of `caller`, or of no class, may use a member that has this access. */
export function isAllowed(
  { origin }: Pick<Member, "origin">,
  access: Access,
  caller: ObjectClass | undefined = classes().caller,
): boolean {
  if (access === "public" || caller === origin) return true;
  return access === "protected" && caller !== undefined && modelOf(caller).lineage.includes(origin);
}

export function isProperty({ kind }: Member): boolean {
  return kind === "property" || kind === "constant";
}

/** The member, or MATLAB's error if it is closed to the code that asks for it. */
export function accessible(member: Member, caller: ObjectClass | undefined = classes().caller): Member {
  if (isAllowed(member, member.access, caller)) return member;
  const place = `'${member.name}' in class '${member.owner.definition.name}'`;
  throw isProperty(member)
    ? new MatlabError(`No public property ${place}.`, "MATLAB:class:GetProhibited")
    : new MatlabError(`Cannot access method ${place}.`, "MATLAB:class:MethodRestricted");
}

/**
 * `f`, such as `field` or `assign`, with the rights that the code of a class has to private and protected members.
 * @helper
 */
export function within<Target extends (...args: never) => unknown>(type: ObjectClass, f: Target): Target;
export function within(type: ObjectClass, f: FunctionHandle): FunctionHandle {
  const privileged = <Result>(work: () => Result): Result => {
    const state = classes();
    const { caller } = state;
    state.caller = type;
    try {
      return work();
    } finally {
      state.caller = caller;
    }
  };
  const { outputs } = f;
  return Object.assign((...args: Value[]) => privileged(() => f(...args)), {
    outputs: outputs && ((count: number, ...args: Value[]) => privileged(() => outputs(count, ...args))),
  });
}

/** The value that one of a definition's `defaults` gives, lent. */
export function defaultOf(initial: () => Value): Value {
  const { defaults } = classes();
  const value = defaults.get(initial) ?? initial();
  defaults.set(initial, value);
  return value;
}

/** A method as a function. Unless it is static, its first argument is the object. */
export function functionOf({ name, key, kind, owner }: Member): FunctionHandle {
  const method = Reflect.get(kind === "method" ? owner.prototype : owner, key);
  const isCounted = owner.definition.counted?.includes(name);
  const outputs = (count: number, ...args: Value[]): readonly Value[] => {
    const self = kind === "method" ? args.shift() : owner;
    if (kind === "method" && !(self instanceof owner))
      throw new MatlabError(
        `${name}: the first argument must be one object of class ${owner.definition.name}.`,
      );
    const result: Value[] | Value | undefined = method.apply(self, isCounted ? [count, ...args] : args);
    const results = result === undefined ? [] : [result].flat();
    checkOutputs(name, count, results.length);
    return results.slice(0, Math.max(count, 1)) as Value[];
  };
  return Object.assign((...args: Value[]) => outputs(isCounted ? 1 : 0, ...args)[0], {
    source: `@${name}`,
    outputs,
  });
}
