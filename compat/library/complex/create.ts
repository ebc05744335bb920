import { ComplexArray, toComplex } from "../../language/complex/complex-array.ts";
import { arithmetic, loopOf } from "../../language/operators/broadcast.ts";
import { toMatrix } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";

/**
 * The complex array with these real and imaginary parts. It stays complex even if the imaginary parts are all zero.
 * @gives complex
 */
export function complex(re: Value, im?: Value): ComplexArray {
  if (im === undefined) return toComplex(re, "complex: the argument").copy() as ComplexArray;
  const parts = [toMatrix(re, "complex: the real part"), toMatrix(im, "complex: the imaginary part")];
  const expanded = (part: number): Value =>
    arithmetic(
      "complex",
      parts[0],
      parts[1],
      loopOf((...pair) => pair[part]),
    );
  return new ComplexArray([0, 1].map((part) => toComplex(expanded(part), "complex: each part").re));
}
