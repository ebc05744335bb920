import { MatlabError } from "../../language/errors.ts";
import { Instance } from "../../language/values/instance.ts";
import type { Value } from "../../language/values/value.ts";

/** An argument with the name of the variable that was passed. It lasts only for the call. */
class Named extends Instance {
  readonly name: string;
  readonly value: Value;

  constructor(name: string, value: Value) {
    super();
    this.name = name;
    this.value = value;
  }

  override get className(): string {
    return "named argument";
  }

  override fieldNames(): readonly string[] {
    return [];
  }

  override getField(name: string): never {
    throw new MatlabError(`A named argument has no property ${name}.`);
  }

  override setField(name: string): void {
    this.getField(name);
  }

  override copy(): Named {
    return this;
  }

  override toString(): string {
    return this.name;
  }
}

/**
 * An argument for a function that names its result after its arguments: MATLAB's `table(age)` is `table(named("age", age))`.
 * @helper
 */
export function named(name: string, value: Value): Value {
  return new Named(name, value);
}

export function nameOf(argument: Value): string | undefined {
  return argument instanceof Named ? argument.name : undefined;
}

export function unnamed(argument: Value): Value {
  return argument instanceof Named ? argument.value : argument;
}
