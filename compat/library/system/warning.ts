import { write } from "../../language/console.ts";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { simplify, toArrayValue, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { isEnabled, warn, warningState } from "../../language/warnings.ts";
import { readMessage } from "./message.ts";

function stateOf(identifier: string): Struct {
  return { identifier, state: isEnabled(identifier) ? "on" : "off" };
}

/** The state of one warning; for `all`, the default followed by its exceptions. */
function query(identifier: string): StructArray {
  const identifiers = identifier === "all" ? ["all", ...warningState().exceptions.keys()] : [identifier];
  return new StructArray([identifiers.length, 1], identifiers.map(stateOf));
}

function setState(identifier: string, enabled: boolean): void {
  if (identifier === "all") {
    warningState().enabled = enabled;
    warningState().exceptions.clear();
  } else warningState().exceptions.set(identifier, enabled);
}

function restore({ items }: StructArray): void {
  for (const { identifier, state } of items) {
    setState(toText(identifier, "warning: identifier"), toText(state, "warning: state") !== "off");
  }
}

/** Carries out `on`, `off` or `query`, and gives the state from before. */
function control(action: string, target: Value, print: boolean): StructArray {
  const name = toText(target, "warning: the identifier");
  const previous = query(name === "last" ? warningState().last.identifier : name);
  if (action !== "query") setState(String(previous.items[0].identifier), action === "on");
  else if (print) {
    for (const { identifier, state } of previous.items) {
      write(`The state of warning '${identifier}' is '${state}'.\n`);
    }
  }
  return previous;
}

/**
 * Prints a warning, with the arguments of `error`. `warning('off')`, `warning('on')` and `warning('query')` take
 * an identifier, `'last'` or `'all'` (the default), and give the earlier state, which `warning(state)` restores.
 * @nargout
 */
export const warning: Multiple<[first?: Value, ...rest: Value[]], [state?: Value]> = multiple(
  "warning",
  (count, first = "query", ...rest): [state?: Value] => {
    const action = isText(first) ? toText(first, "warning: the message").toLowerCase() : "";
    if (rest.length <= 1 && (action === "on" || action === "off" || action === "query")) {
      const previous = control(action, rest[0] ?? "all", count === 0);
      return count === 0 ? [] : [simplify(previous)];
    }
    if (action === "error" && rest.length === 1) {
      throw new MatlabError(
        "warning: turning a warning into an error is not supported; check lastwarn instead.",
      );
    }
    const previous = count === 0 ? undefined : simplify(query("all"));
    const states = toArrayValue(first, "warning: the message");
    if (states instanceof StructArray) restore(states);
    else if (countOf(first) === 0) warningState().last = { message: "", identifier: "" };
    else {
      const { message, identifier } = readMessage("warning", first, rest);
      warn(message, identifier);
    }
    return previous === undefined ? [] : [previous];
  },
);

type LastWarning = [message?: string, identifier?: string];

/**
 * The message and identifier of the last warning, shown or not. With arguments it sets them: `lastwarn('')`.
 * @nargout
 */
export const lastwarn: Multiple<[message?: Value, identifier?: Value], LastWarning> = multiple(
  "lastwarn",
  (count, message, identifier = ""): LastWarning => {
    const { last } = warningState();
    const previous: LastWarning = count < 2 ? [last.message] : [last.message, last.identifier];
    if (message === undefined) return previous;
    warningState().last = {
      message: toText(message, "lastwarn: message"),
      identifier: toText(identifier, "lastwarn: identifier"),
    };
    return count === 0 ? [] : previous;
  },
);
