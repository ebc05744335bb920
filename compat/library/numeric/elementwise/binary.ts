import { type Arithmetic, arithmetic, type Loop, loopOf } from "../../../language/operators/broadcast.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";

/**
 * Defines an element-wise function of two arguments, with implicit expansion, by what it does to two numbers.
 * A common function brings a `loop` of its own, for speed.
 * @__NO_SIDE_EFFECTS__
 */
export function binary(
  name: string,
  scalar: (x: number, y: number) => number,
  loop: Loop = loopOf(scalar),
): Arithmetic {
  return ((a: Value, b: Value): Numeric =>
    typeof a === "number" && typeof b === "number"
      ? scalar(a, b)
      : arithmetic(name, a, b, loop)) as Arithmetic;
}
