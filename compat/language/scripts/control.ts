/** Short circuits and ranges whose operands are not known to be scalars. */
import { columnsOf, isTrue } from "../control.ts";
import { colon, rangeCount } from "../operators/colon.ts";
import { and, or } from "../operators/logical.ts";
import { mismatch } from "../values/convert.ts";
import { countOf } from "../values/inspect.ts";
import type { Logical, Numeric, Plain, Value } from "../values/value.ts";

/**
 * An operand of `&&` or `||`, which must be one value.
 * @helper
 */
export function truthOf(value: Value): boolean {
  if (typeof value === "boolean") return value;
  if (countOf(value) === 1) return isTrue(value);
  throw mismatch("An operand of && or ||", "one logical value (try any, all or isempty)", value);
}

/**
 * `a | b` in a condition: `b` is not evaluated if `a` is a true scalar.
 * @helper
 */
export function either(a: Value, b: () => Value): Logical {
  return a === true || (countOf(a) === 1 && isTrue(a)) || or(a, b());
}

/**
 * `a & b` in a condition: `b` is not evaluated if `a` is a false scalar.
 * @helper
 */
export function both(a: Value, b: () => Value): Logical {
  return a !== false && (countOf(a) !== 1 || isTrue(a)) && and(a, b());
}

/** Counts without storing the range. It is several times as fast as a generator. */
class Counter implements IterableIterator<number> {
  readonly #step: number;
  #next: number;
  #left: number;

  constructor(first: number, step: number, count: number) {
    this.#next = first;
    this.#step = step;
    this.#left = count;
  }

  next(): IteratorResult<number> {
    const value = this.#next;
    this.#next += this.#step;
    return { value, done: this.#left-- <= 0 };
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/**
 * The values that `for v = first:limit` or `for v = first:step:limit` gives to `v`.
 * @helper
 */
export function rangeOf(first: number, second: number, third?: number): Iterable<number>;
export function rangeOf(first: number, second: Value, third?: Value): Iterable<Numeric>;
export function rangeOf(first: Value, second: Value, third?: Value): Iterable<Plain>;
export function rangeOf(first: Value, second: Value, third?: Value): Iterable<Plain> {
  const step = third === undefined ? 1 : second;
  const limit = third ?? second;
  if (typeof first === "number" && typeof step === "number" && typeof limit === "number") {
    if (Number.isInteger(first) && Number.isInteger(step) && !Number.isNaN(limit))
      return new Counter(first, step, rangeCount(first, step, limit));
  }
  return columnsOf(colon(first, second, third));
}
