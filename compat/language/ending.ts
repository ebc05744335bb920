import { endProcess } from "#platform/exit";
import { isHosted } from "./environment.ts";

/** Thrown to end a script. No `catch` in the script stops it. */
export class Quit extends Error {
  readonly status: number;

  constructor(status: number) {
    super("The script called quit.");
    this.status = status;
  }
}

/** Ends a run, or the process if the script is the program itself. */
export function endScript(status: number): never {
  if (!isHosted()) endProcess(status);
  throw new Quit(status);
}
