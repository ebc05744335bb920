import type { FunctionHandle, Value } from "./value.ts";

/** An object with named properties: a network, a graphics handle or a caught error. */
export abstract class Instance {
  /** The name that MATLAB's `class` gives. */
  abstract get className(): string;

  /** The properties, in the order in which they are listed. */
  abstract fieldNames(): readonly string[];

  /** A property itself, not a copy. An unknown name is an error. */
  abstract getField(name: string): Value;

  /** A method that `getField` would call without arguments, if there is one of this name. */
  getMethod?(name: string): FunctionHandle | undefined;

  /** Checks and sets a property. The object keeps no reference to `value`. */
  abstract setField(name: string, value: Value): void;

  /** An independent copy, or the object itself if it is a handle. */
  abstract copy(): Instance;

  /** What an echo prints below the variable's name: indented lines, without a final line end. */
  abstract toString(): string;
}
