import { MatlabError } from "../errors.ts";
import type { Value } from "../values/value.ts";

/** Applies an operator from left to right, as in `a + b + c`. */
export function chain<Result extends Value>(
  operator: (a: Value, b: Value) => Result,
  a: Value,
  b: Value,
  further: readonly Value[],
): Result {
  // `reduce` passes an index and its array too, which would otherwise be taken for operands.
  if (further.length === 2 && typeof further[0] === "number" && Array.isArray(further[1])) {
    throw new MatlabError(
      `${operator.name}: an index and an array follow the operands. With reduce, write (a, b) => ${operator.name}(a, b).`,
    );
  }
  return further.reduce<Result>((result, next) => operator(result, next), operator(a, b));
}
