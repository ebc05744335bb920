/** The objects of a script's own classes. */
import { call, callOutputs } from "../../language/call.ts";
import { write } from "../../language/console.ts";
import { structBody } from "../../language/display/containers.ts";
import { MatlabError } from "../../language/errors.ts";
import { copy } from "../../language/values/copy.ts";
import { type Change, Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import {
  asMethod,
  classes,
  defaultOf,
  defineClass,
  initialise,
  type Model,
  modelOf,
  type PropertyDescription,
  validated,
} from "./model.ts";

/** An object of a value class: assigning it to another variable copies it. A class that has no superclass extends this. */
export class ValueObject extends Instance {
  readonly model: Model;
  protected values: Map<string, Value> = new Map();
  /** The `get.` and `set.` methods that are running. Inside them, the property is reached directly. */
  #accessors: ReadonlySet<FunctionHandle> = new Set();

  /** An object with its properties' defaults. `constructorOf` also runs the class's own constructor. */
  constructor() {
    super();
    this.model = modelOf(new.target);
    for (const [name, property] of this.model.properties)
      if (!property.dependent && !property.constant) this.values.set(name, copy(defaultOf(name, property)));
  }

  static define(): void {
    defineClass(ValueObject, { name: "" });
  }

  get className(): string {
    return this.model.description.name;
  }

  fieldNames(): string[] {
    return [...this.model.properties].flatMap(([name, { hidden }]) => (hidden ? [] : name));
  }

  override hasProperty(name: string): boolean {
    return this.model.properties.has(name);
  }

  getField(name: string): Value {
    const method = this.getMethod(name);
    if (method) return call(method);
    const property = this.#property(name);
    const { get, constant } = property;
    if (get && !this.#accessors.has(get))
      return this.#access(get, () => call(asMethod(this.model, get), this));
    const value = constant ? defaultOf(name, property) : (this.values.get(name) ?? new Matrix(0, 0));
    return value instanceof Matrix ? value.copy() : value;
  }

  override getMethod(name: string): FunctionHandle | undefined {
    const method = this.model.methods.get(name);
    if (!method) return this.model.statics.get(name);
    return Object.assign((...args: Value[]) => method(this, ...args), {
      source: name,
      outputs: (count: number, ...args: Value[]) => callOutputs(method, count, [this, ...args]),
    });
  }

  setField(name: string, value: Value): void {
    const property = this.#settable(name);
    const { set } = property;
    const checked = validated(name, property, value);
    if (!set || this.#accessors.has(set)) {
      this.values.set(name, checked);
      return;
    }
    const changed = this.#access(set, () => asMethod(this.model, set)(this, checked));
    if (changed instanceof ValueObject) this.values = changed.values;
  }

  override changeField(name: string, change: Change): void {
    const { get, set, size, validators, class: className } = this.#property(name);
    const old = this.getField(name);
    // What a handle has lent may be held by any variable, and a value that fails a check must leave no trace.
    const isShared = this instanceof HandleObject || get || set || size || validators || className;
    if (isShared || old instanceof HandleObject) {
      const changed = change(copy(old));
      if (!(changed instanceof Instance && changed === old)) this.setField(name, changed);
    } else {
      this.#settable(name);
      this.values.set(name, change(this.values.get(name)));
    }
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    const { methods, lineage } = this.model;
    const [method, disp] = [methods.get(name), methods.get("disp")];
    if (name === "isa" && !method) return (_, wanted) => lineage.includes(String(wanted)) && wanted !== "";
    if (name !== "display") return method;
    if (method) return () => method(args[0]);
    return (
      disp &&
      ((_, variable) => {
        write(`\n${variable} = \n\n`);
        disp(this);
      })
    );
  }

  override filler(): ValueObject {
    return initialise(this.model, new (this.constructor as typeof ValueObject)(), []) as ValueObject;
  }

  copy(): ValueObject {
    return this.duplicate();
  }

  /** A new object with the same property values, even if this is a handle. */
  duplicate(): ValueObject {
    const twin = new (this.constructor as typeof ValueObject)();
    for (const [name, value] of this.values) twin.values.set(name, copy(value));
    twin.#accessors = this.#accessors;
    return twin;
  }

  override toStruct(): Struct {
    return Object.fromEntries(this.values);
  }

  toString(): string {
    const names = this.fieldNames();
    if (names.length === 0) return `  ${this.className} with no properties.`;
    const shown = Object.fromEntries(names.map((name) => [name, this.getField(name)]));
    return `  ${this.className} with properties:\n\n${structBody(shown).trimEnd()}`;
  }

  #access<Result>(accessor: FunctionHandle, work: () => Result): Result {
    const before = this.#accessors;
    this.#accessors = new Set(before).add(accessor);
    try {
      return work();
    } finally {
      this.#accessors = before;
    }
  }

  #property(name: string): PropertyDescription {
    const property = this.model.properties.get(name);
    if (property) return property;
    throw new MatlabError(
      `Unrecognized method, property, or field '${name}' for class '${this.className}'.`,
      "MATLAB:noSuchMethodOrField",
    );
  }

  #settable(name: string): PropertyDescription {
    const property = this.#property(name);
    const { constant, dependent, set, guarded } = property;
    const isOutside =
      guarded && !classes().running.some(({ properties }) => properties.get(name) === property);
    if (!constant && !isOutside && (set || !dependent)) return property;
    throw new MatlabError(
      `Unable to set the '${name}' property of class '${this.className}' because it is read-only.`,
      "MATLAB:class:SetProhibited",
    );
  }
}

/** An object of a class that extends `handle`: all variables that hold it see its changes. */
export class HandleObject extends ValueObject {
  #isDeleted: boolean = false;

  static override define(): void {
    defineClass(HandleObject, { name: "handle" });
  }

  override getField(name: string): Value {
    if (this.#isDeleted) throw new MatlabError("Invalid or deleted object.", "MATLAB:class:InvalidHandle");
    return super.getField(name);
  }

  override getMethod(name: string): FunctionHandle | undefined {
    if (name === "isvalid") return () => !this.#isDeleted;
    if (name !== "delete") return super.getMethod(name);
    return () => {
      for (let model: Model | undefined = this.model; model && !this.#isDeleted; model = model.parent) {
        const destructor = model.description.methods?.delete;
        if (destructor) asMethod(model, destructor)(this);
      }
      this.#isDeleted = true;
    };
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
  static override define(): void {
    const duplicate = (object: Value): Value => (object as ValueObject).duplicate();
    const copied = (object: Value): Value =>
      call((object as ValueObject).model.methods.get("copyElement") ?? duplicate, object);
    defineClass(CopyableObject, { name: "matlab.mixin.Copyable", methods: { copy: copied } });
  }
}
