import { MatlabError } from "../../language/errors.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { toException } from "./exception.ts";
import { readMessage } from "./message.ts";

/**
 * Stops with an error: `error(message)`, `error(format, ...values)`, `error(identifier, format, ...values)` or
 * `error(struct)`. An empty message does nothing.
 */
export function error(first: Value, ...rest: Value[]): void {
  if (rest.length === 0 && countOf(first) === 0) return;
  const { message, identifier } =
    isText(first) || rest.length > 0
      ? readMessage("error", first, rest)
      : toException(first, "error: an argument that is not text");
  throw new MatlabError(message, identifier);
}

/** Stops with an error unless `condition` is true. Further arguments are those of `error`. */
export function assert(condition: Value, ...message: Value[]): void {
  if (condition === true) return;
  const { count, data } = toMatrix(condition, "assert: the condition");
  if (count !== 1 || Number.isNaN(data[0])) {
    throw mismatch("assert: the condition", "one logical value (try all(...))", condition);
  }
  if (data[0] !== 0) return;
  if (message.length === 0) throw new MatlabError("Assertion failed.", "MATLAB:assertion:failed");
  const failure = readMessage("assert", message[0], message.slice(1));
  throw new MatlabError(failure.message, failure.identifier);
}
