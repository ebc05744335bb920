/** Calls that need a window or a light. There is neither, so they do no harm. */
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";

/** Does nothing: there is no window to raise. */
export function shg(): void {}

/** Does nothing: there is no window to move. */
export function movegui(..._place: Value[]): void {}

/** Does nothing: a figure is not interactive. */
export function rotate3d(..._state: Value[]): void {}

/** Does nothing: a figure is not interactive. */
export function zoom(..._state: Value[]): void {}

/** Does nothing: surfaces are not lit. */
export function camlight(..._place: Value[]): void {}

/** Does nothing: surfaces are not lit. */
export function lighting(..._method: Value[]): void {}

/** Does nothing: surfaces are not lit. */
export function material(..._finish: Value[]): void {}

/** Does nothing: surfaces are not lit. */
export function light(..._properties: Value[]): void {}

/** Does nothing: a figure is not interactive. */
export function datacursormode(..._state: Value[]): void {}

/** Only warns: there is no mouse to place the text with. Use `text`. */
export function gtext(..._textAndProperties: Value[]): void {
  warn(
    "gtext: there is no mouse to place the text with, so it is left out. Use text(x, y, ...).",
    "radbas:noMouse",
  );
}

/** Does nothing: a figure is not interactive. */
export function pan(..._state: Value[]): void {}

/** Does nothing: a figure is drawn when it is written. */
export function refresh(_figure?: Value): void {}
