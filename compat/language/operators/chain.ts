import { MatlabError } from "../errors.ts";
import type { Value } from "../values/value.ts";

/** `reduce` passes an index and its array too, which would otherwise be taken for operands. */
export function refuseReduce({ name }: { name: string }, further: readonly Value[]): void {
  if (further.length === 2 && typeof further[0] === "number" && Array.isArray(further[1])) {
    throw new MatlabError(
      `${name}: an index and an array follow the operands. With reduce, write (a, b) => ${name}(a, b).`,
    );
  }
}

/** Applies an operator from left to right, as in `a + b + c`. */
export function chain<Result extends Value>(
  operator: (a: Value, b: Value) => Result,
  a: Value,
  b: Value,
  further: readonly Value[],
): Result {
  refuseReduce(operator, further);
  return further.reduce<Result>((result, next) => operator(result, next), operator(a, b));
}
