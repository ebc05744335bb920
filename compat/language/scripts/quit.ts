import { endProcess } from "#platform/exit";
import { isHosted } from "../environment.ts";
import { toChoice } from "../options.ts";
import { toInteger } from "../values/convert.ts";
import { isText } from "../values/inspect.ts";
import type { Value } from "../values/value.ts";

/** Thrown to end a script. No `catch` in the script stops it. */
export class Quit extends Error {
  readonly status: number;

  constructor(status: number) {
    super("The script called quit.");
    this.status = status;
  }
}

/** Ends the script, with an exit status that is 0 by default. `'force'` changes nothing. */
export function quit(...statusAndForce: Value[]): void {
  let status = 0;
  for (const argument of statusAndForce) {
    if (isText(argument)) toChoice(argument, "quit: the option", ["force"]);
    else status = toInteger(argument, "quit: the status");
  }
  if (!isHosted()) endProcess(status);
  throw new Quit(status);
}

/** Another name for `quit`. */
export const exit: typeof quit = quit;
