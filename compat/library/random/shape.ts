import { toChoice } from "../../language/options.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { mismatch, toInteger, toMatrix, toText } from "../../language/values/convert.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** The zeros that `(n)`, `(m, n, ...)` or `([m n ...])` ask for, then a class name or `'like', x`. */
export function requestedArray(
  caller: string,
  args: readonly Value[],
  classes: readonly MatrixClass[],
): Matrix {
  const textAt = args.findIndex(isText);
  const sizes = textAt < 0 ? args : args.slice(0, textAt);
  const [name, ...rest] = args.slice(sizes.length);
  const like = rest.length === 1 && toText(name, caller) === "like";
  if (rest.length > 0 && !like) throw mismatch(`${caller}: the last argument`, "a class name", args.at(-1));
  const elementClass =
    name === undefined ? "double" : toChoice(like ? classOf(rest[0]) : name, `${caller}: the class`, classes);
  const given = sizes.length === 1 ? Array.from(toMatrix(sizes[0], `${caller}: the size`).data) : sizes;
  const lengths = given.map((length) => Math.max(0, toInteger(length, `${caller}: each size`)));
  return Matrix.of(lengths.length === 1 ? [lengths[0], lengths[0]] : lengths, undefined, elementClass);
}
