/** Where figures are written. */

import { scriptName } from "#platform/figures";
import { disk } from "../../files/disk.ts";
import { inheritedState } from "../../language/environment.ts";

interface Destination {
  readonly folder: string;
  /** What each file's name starts with. */
  readonly name: string;
}

const choice: () => { destination?: Destination | null } = inheritedState(() => ({}));

/**
 * Chooses the folder to which figures are written, or with `null` keeps them from being written. The files are
 * `<name>-figure-1.svg` and so on. The defaults are `figures` in the working folder and the script's name.
 * @helper
 */
export function setFigureFolder(folder: string | null, name?: string): void {
  choice().destination =
    folder === null ? null : { folder: disk().resolve(folder), name: name ?? scriptName() ?? "radbas" };
}

/** The default is settled on first use, so that a later `cd` does not scatter the figures. */
export function destination(): Destination | null {
  if (choice().destination === undefined) setFigureFolder(scriptName() === undefined ? null : "figures");
  return choice().destination ?? null;
}
