import { toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { formatText } from "../text/sprintf.ts";

export interface Message {
  readonly message: string;
  readonly identifier: string;
}

/** Whether text has the form `component:mnemonic`. */
export function isIdentifier(text: string): boolean {
  return /^[A-Za-z][\w-]*(:[\w-]+)+$/.test(text);
}

/**
 * Reads `(message)`, `(format, ...values)` or `(identifier, format, ...values)`. As in MATLAB, a message that
 * comes alone is literal: its `\n` and `%` stay as they are.
 */
export function readMessage(caller: string, first: Value, rest: readonly Value[]): Message {
  const text = toText(first, `${caller}: the message`);
  if (rest.length === 0) return { message: text, identifier: "" };
  if (!isIdentifier(text)) return { message: formatText(caller, text, rest), identifier: "" };
  const [format, ...values] = rest;
  return { message: formatText(caller, toText(format, `${caller}: the message`), values), identifier: text };
}
