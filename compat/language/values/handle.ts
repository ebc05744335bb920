import { mismatch } from "./convert.ts";
import type { FunctionHandle, Value } from "./value.ts";

/** An argument that is to be called: a function handle or a network. */
export function toFunction(value: Value | undefined, subject: string): FunctionHandle {
  if (typeof value === "function") return value;
  throw mismatch(subject, "a function handle, such as @sum", value);
}
