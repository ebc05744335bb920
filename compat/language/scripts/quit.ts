import { endScript } from "../ending.ts";
import { toChoice } from "../options.ts";
import { toInteger } from "../values/convert.ts";
import { isText } from "../values/inspect.ts";
import type { Value } from "../values/value.ts";

/** Ends the script, with an exit status that is 0 by default. `'force'` changes nothing. */
export function quit(...statusAndForce: Value[]): void {
  let status = 0;
  for (const argument of statusAndForce) {
    if (isText(argument)) toChoice(argument, "quit: the option", ["force"]);
    else status = toInteger(argument, "quit: the status");
  }
  endScript(status);
}

/** Another name for `quit`. */
export const exit: typeof quit = quit;
