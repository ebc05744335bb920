import { structBody } from "../language/display/containers.ts";
import { MatlabError } from "../language/errors.ts";
import { Instance } from "../language/values/instance.ts";
import type { Value } from "../language/values/value.ts";

/** An object whose properties are fixed when it is made, such as a fitted model. Copies of it can therefore be shared. */
export abstract class ReadOnlyObject extends Instance {
  /** The properties by name, which TypeScript reads directly from the object. */
  abstract override fieldNames(): readonly string[];

  override getField(name: string): Value {
    if (this.fieldNames().includes(name)) return Reflect.get(this, name) as Value;
    throw new MatlabError(
      `A ${this.className} has no property ${name} here. It has ${this.fieldNames().join(", ")}.`,
      "MATLAB:noSuchMethodOrField",
    );
  }

  override setField(name: string, _value?: Value): void {
    throw new MatlabError(
      `${this.className}: the property ${name} cannot be set. Give it when the object is made.`,
    );
  }

  override copy(): this {
    return this;
  }

  override toString(): string {
    return `  ${this.className}\n\n${structBody(Object.fromEntries(this.fieldNames().map((name) => [name, this.getField(name)]))).trimEnd()}`;
  }
}
