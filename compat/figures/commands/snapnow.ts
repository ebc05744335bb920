import { takeSnapshot } from "../output/gallery.ts";
import { openFigures } from "./desktop.ts";

/** Puts the figures that have changed into the report of a run, as they are now. Without a report it does nothing. */
export function snapnow(): void {
  for (const figure of openFigures()) takeSnapshot(figure);
}
