/** Arguments that name a dimension or give a size. */
import { mismatch, toInteger, toMatrix } from "./convert.ts";
import { normalSize, type Size, sizeFrom } from "./size.ts";
import type { Value } from "./value.ts";

const MAX_DIMENSIONS: number = 1024;

/** A `dim` argument as a 0-based axis. */
export function toAxis(dim: Value | undefined, subject: string): number {
  const number = toInteger(dim, subject, 1);
  if (number > MAX_DIMENSIONS) throw mismatch(subject, `at most ${MAX_DIMENSIONS}`, number);
  return number - 1;
}

function isLength(value: Value): value is number {
  return typeof value === "number" && value >= 0 && (value | 0) === value;
}

/** The size that `()`, `(n)`, `(m, n, ...)` or `([m n ...])` asks for. A negative length counts as 0. */
export function toSize(args: readonly Value[], caller: string): Size {
  if (args.length === 2 && isLength(args[0]) && isLength(args[1])) return [args[0] | 0, args[1] | 0];
  const subject = `${caller}: a size`;
  const given =
    args.length === 1 && typeof args[0] !== "number" ? [...toMatrix(args[0], subject).data] : args;
  if (given.length > MAX_DIMENSIONS) throw mismatch(subject, "a short row of lengths", args[0]);
  if (given.length === 0 && args.length > 0) return [0, 0];
  const lengths = sizeFrom(given, (length) => Math.max(0, toInteger(length, subject)));
  return lengths.length === 1 ? [lengths[0], lengths[0]] : normalSize(lengths);
}
