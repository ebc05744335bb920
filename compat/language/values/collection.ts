import { Instance } from "./instance.ts";
import type { Matrix } from "./matrix.ts";
import type { Size } from "./size.ts";
import type { Value } from "./value.ts";

/**
 * An object that has a size of its own and interprets its own subscripts, such as a table, a complex array or a map.
 * It is never an element of an array of objects, and a function that it does not overload refuses it. The methods that
 * change it may do so in place, and give what the variable then holds. If they fail, they must leave it as it was.
 */
export abstract class Collection extends Instance {
  /** What `size`, `numel`, `isempty` and `end` go by. */
  abstract get size(): Size;

  /** `x(subscripts...)`, as a value that the caller owns. */
  abstract read(subscripts: readonly Value[]): Value;

  /** `x(subscripts...) = value`. The object keeps no reference to `value`. */
  abstract write(subscripts: readonly Value[], value: Value): Value;

  /** `x(subscripts...) = []`. */
  delete?(subscripts: readonly Value[]): Value;

  /** Whether there is anything to read yet, where `x(key).name = value` may create it. Without it there must be. */
  has?(subscripts: readonly Value[]): boolean;

  /** `x{subscripts...}`, as a value that the caller owns. */
  readContents?(subscripts: readonly Value[]): Value;

  /** `x{subscripts...} = value`. */
  writeContents?(subscripts: readonly Value[], value: Value): Value;

  /**
   * `target(subscripts...) = x`, where the target is a built-in value or does not exist yet. `undefined` refuses
   * the assignment.
   */
  writeInto?(target: Value | undefined, subscripts: readonly Value[]): Value | undefined;

  /** The result of `reshape`, `repmat`, `transpose` and their like, given what that function does to a matrix. */
  rearranged?(rearrange: (matrix: Matrix) => Matrix): Value;
}
