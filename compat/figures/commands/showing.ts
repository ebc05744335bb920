/** The calls by which a script asks for its figures to be shown as they are now. */
import type { Value } from "../../language/values/value.ts";
import { watcher } from "../output/gallery.ts";

/** Puts the figures that have changed into the report of a run. Without a report it does nothing. */
export function snapnow(): void {
  watcher().onSnapshot?.();
}

/** Updates the figures on the browser page. Elsewhere it does nothing, as a figure is drawn when it is written. */
export function drawnow(..._options: Value[]): void {
  watcher().onDraw?.();
}
