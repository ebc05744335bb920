/** The working folder of a script that another calls with `run`. */

import { ownedState } from "../../language/environment.ts";
import { findFolder } from "../paths.ts";
import { cd, pwd } from "./places.ts";

/** For each script that is running, its caller's folder and its own. */
const visits: () => [from: string, to: string][] = ownedState((): [string, string][] => []);

/**
 * Changes to a called script's folder. A port has the script inside it, so the folder need not exist.
 * @helper
 */
export function enterScript(folder: string): void {
  const from = findFolder(folder) === undefined ? pwd() : cd(folder);
  visits().push([from, pwd()]);
}

/**
 * Returns to the caller's folder, unless the script has changed to another itself.
 * @helper
 */
export function leaveScript(): void {
  const [from, to] = visits().pop() ?? [];
  if (from !== to && pwd() === to) cd(from);
}

/**
 * Returns to the caller's folder, and passes the script's error on.
 * @helper
 */
export function abandonScript(error: unknown): never {
  leaveScript();
  throw error;
}
