import type { Struct } from "./struct.ts";
import type { FunctionHandle, Value } from "./value.ts";

/** Gives what is to replace the value at the end of a path; `undefined` is a value that does not exist yet. */
export type Change = (old: Value | undefined) => Value;

/**
 * An object with named properties, such as a network, a graphics handle or a caught error. Every kind of value that
 * the language does not have built in extends this class, or `Collection` if it takes subscripts.
 */
export abstract class Instance {
  /** The name that MATLAB's `class` gives. */
  abstract get className(): string;

  /** The properties, in the order in which they are listed. */
  abstract fieldNames(): readonly string[];

  /** A property itself, not a copy. An unknown name is an error. */
  abstract getField(name: string): Value;

  /** Whether it has a property, if it has more than those that are listed. */
  hasProperty?(name: string): boolean;

  /** The name of the property that a number stands for, as in `T.(2)`. */
  fieldAt?(position: Value): string;

  /** A method that `getField` would call without arguments, if there is one of this name. */
  getMethod?(name: string): FunctionHandle | undefined;

  /** Checks and sets a property. The object keeps no reference to `value`. */
  abstract setField(name: string, value: Value): void;

  /** Changes a part of a property in place, as in `x.w(3) = 1`. Without it the property is copied, changed and set. */
  changeField?(name: string, change: Change): void;

  /**
   * The class's own version of a function or an operator (`plus`, `horzcat`, `sum`, `disp`), for a call with these
   * arguments, one of which is this object. `undefined` leaves the call to the next object, and then to the library.
   */
  overload?(name: string, args: readonly Value[]): FunctionHandle | undefined;

  /** A new object for a gap that the growth of an array leaves. Without it the gap stays empty. */
  filler?(): Instance;

  /** An independent copy, or the object itself if it is a handle. */
  abstract copy(): Instance;

  /** All that the object holds, lent as built-in values. `isequal` compares it, and a file stores it. */
  toStruct?(): Struct;

  /** What an echo prints below the variable's name: indented lines, without a final line end. */
  abstract toString(): string;

  /** The object in a few characters, inside a displayed cell or struct. Without it, its size and class are shown. */
  toShortString?(): string | undefined;
}
