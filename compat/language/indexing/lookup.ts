import { Instance } from "../values/instance.ts";
import type { Value } from "../values/value.ts";

/** An object whose parentheses take a key instead of subscripts. */
export abstract class Lookup extends Instance {
  /** The number of keys. */
  abstract get count(): number;

  abstract has(keys: readonly Value[]): boolean;

  /** The stored value itself, not a copy. An unknown key is an error. */
  abstract read(keys: readonly Value[]): Value;

  /** Stores a copy of `value`. */
  abstract write(keys: readonly Value[], value: Value): void;
}
