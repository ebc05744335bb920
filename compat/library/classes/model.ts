/** What a `classdef` says of a class, joined with what the class inherits. */
import { call, callOutputs } from "../../language/call.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { repmat } from "../arrays/repeat.ts";
import { conformed } from "./arguments.ts";

export interface PropertyDescription {
  /** Gives the default. It is called once, so that all objects share a default that is a handle. */
  initial?: FunctionHandle;
  size?: string;
  class?: string;
  validators?: readonly FunctionHandle[];
  get?: FunctionHandle;
  set?: FunctionHandle;
  constant?: boolean;
  dependent?: boolean;
  /** Whether it is left out of displays and lists. */
  hidden?: boolean;
  /** Whether only the class's own code may set it. */
  guarded?: boolean;
}

export interface ClassDescription {
  name: string;
  abstract?: boolean;
  construct?: FunctionHandle;
  properties?: Record<string, PropertyDescription>;
  /** Functions that take an object among their arguments. */
  methods?: Record<string, FunctionHandle>;
  statics?: Record<string, FunctionHandle>;
  /** The methods that a subclass must write. */
  required?: readonly string[];
}

/** A subclass of `ValueObject`, whose `define` calls `defineClass`. */
export interface Definable {
  define(): void;
}

export interface Model {
  readonly description: ClassDescription;
  readonly parent?: Model;
  /** The class's name and those of its superclasses. */
  readonly lineage: readonly string[];
  readonly properties: ReadonlyMap<string, PropertyDescription>;
  readonly methods: ReadonlyMap<string, FunctionHandle>;
  readonly statics: ReadonlyMap<string, FunctionHandle>;
  readonly required: readonly string[];
}

interface Classes {
  models: Map<Definable, Model>;
  defaults: Map<PropertyDescription, Value>;
  /** The classes whose methods are running. */
  running: Model[];
}

export const classes: () => Classes = ownedState(() => ({
  models: new Map(),
  defaults: new Map(),
  running: [],
}));

/** `f`, which may set the guarded properties of `model`'s relatives for as long as it runs. */
export function asMethod(model: Model, f: FunctionHandle): FunctionHandle {
  const inside = <Result>(work: () => Result): Result => {
    const { running } = classes();
    running.push(model);
    try {
      return work();
    } finally {
      running.pop();
    }
  };
  const { source, outputs } = f;
  return Object.assign((...args: Value[]) => inside(() => f(...args)), {
    source,
    outputs: outputs && ((count: number, ...args: Value[]) => inside(() => outputs(count, ...args))),
  });
}

export function modelOf(type: Definable): Model {
  if (!classes().models.has(type)) type.define();
  return classes().models.get(type) as Model;
}

/**
 * Says what a class has, apart from what it inherits. The class's static method `define` calls it.
 * @helper
 */
export function defineClass(type: Definable, description: ClassDescription): void {
  const base: Partial<Definable> = Object.getPrototypeOf(type);
  const parent = base.define ? modelOf(base as Definable) : undefined;
  const [methods, statics] = [new Map(parent?.methods), new Map(parent?.statics)];
  const properties = new Map(Object.entries(description.properties ?? {}));
  for (const [name, property] of parent?.properties ?? [])
    if (!properties.has(name)) properties.set(name, property);
  const lineage = [description.name, ...(parent?.lineage ?? [])];
  const required = [...(parent?.required ?? []), ...(description.required ?? [])];
  const model: Model = { description, parent, lineage, properties, methods, statics, required };
  for (const [name, f] of Object.entries(description.methods ?? {})) methods.set(name, asMethod(model, f));
  for (const [name, f] of Object.entries(description.statics ?? {})) statics.set(name, asMethod(model, f));
  classes().models.set(type, model);
}

/** A copy of `value` as a property would hold it, or the error of a validator. */
export function validated(name: string, property: PropertyDescription, value: Value): Value {
  const result = conformed(value, name, property.size ?? "", property.class ?? "");
  for (const validator of property.validators ?? []) callOutputs(validator, 0, [result]);
  return result;
}

/** The default of a property that is given none: as empty as its size allows, and otherwise filled with blanks. */
function blankOf({ size = ":,:", class: className = "double" }: PropertyDescription): Value {
  const lengths = Matrix.row(size.split(",").map((length) => Number(length) || 0));
  if (isMatrixClass(className)) return conformed(repmat(0, lengths), "", "", className);
  if (className === "string") return repmat(conformed("", "", "", className), lengths);
  if (className === "cell") return repmat(Cell.row([new Matrix(0, 0)]), lengths);
  return className === "struct"
    ? repmat(new StructArray([1, 1], [{}]), lengths)
    : new InstanceArray([0, 0], []);
}

/** A property's default, lent. */
export function defaultOf(name: string, property: PropertyDescription): Value {
  const { defaults } = classes();
  const { initial } = property;
  const value =
    defaults.get(property) ?? (initial ? validated(name, property, call(initial)) : blankOf(property));
  defaults.set(property, value);
  return value;
}

/** The object whose constructor has just been called. */
const construction: () => { object?: Value } = ownedState(() => ({}));

/**
 * The object that a constructor starts from. Only a constructor's first statement calls it.
 * @helper
 */
export function newObject(): Value {
  const { object } = construction();
  if (object === undefined) throw new MatlabError("newObject: only a constructor can call it.");
  return object;
}

/** A class without a constructor passes its arguments to that of its superclass. */
export function initialise(model: Model, object: Value, args: readonly Value[]): Value {
  const { construct } = model.description;
  if (!construct && model.parent) return initialise(model.parent, object, args);
  if (!construct && args.length > 0)
    throw new MatlabError("Too many input arguments: the class has no constructor.", "MATLAB:TooManyInputs");
  construction().object = object;
  return construct ? call(asMethod(model, construct), ...args) : object;
}
