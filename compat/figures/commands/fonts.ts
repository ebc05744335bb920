/** Changing the font of all the text in an object at once. */
import { toChoice } from "../../language/options.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "../model/axes.ts";
import { Figure } from "../model/figure.ts";
import type { Graphic } from "../model/graphic.ts";
import { toFinite } from "../model/readers.ts";
import { TiledLayout } from "../model/tiled-layout.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import { currentFigure } from "./desktop.ts";
import { checkSpent } from "./options.ts";
import { isHandles, isWord, takeOption, toGraphics } from "./targets.ts";

/** An object and all within it, each after the one from which it takes its font. */
function contentsOf(graphic: Graphic): Graphic[] {
  const inner: (Graphic | undefined)[] = [...graphic.parts, ...graphic.children];
  if (graphic instanceof Axes)
    inner.push(...new Set([...graphic.rulers, ...graphic.sides]), graphic.legend, graphic.colorbar);
  if (graphic instanceof TiledLayout) inner.push(...graphic.rulers, ...graphic.parent.allAxes);
  if (graphic instanceof Figure) inner.push(graphic.layout);
  return [graphic, ...inner.flatMap((member) => (member ? contentsOf(member) : []))];
}

/** Removes the objects that lead the arguments, by default the current figure, and gives all in them that have a font. */
function takeLettered(caller: string, args: Value[]): Graphic[] {
  const targets = isHandles(args[0]) ? toGraphics(args.splice(0, 1)[0], caller) : [currentFigure()];
  return [...new Set(targets.flatMap(contentsOf))].filter((graphic) => "FontSize" in graphic.kind.defaults);
}

function toPositive(value: Value | undefined, subject: string): number {
  const number = value === undefined ? 0 : toFinite(value, subject);
  if (number > 0) return number;
  throw mismatch(subject, "a positive number", value);
}

/** Removes what `fontsize` is to do from its arguments, and gives the new size for an old one; none for the default. */
function takeResizing(args: Value[]): (size: number) => number | undefined {
  const scale = takeOption(args, "scale");
  if (scale !== undefined) return (size) => size * toPositive(scale, "fontsize: the scale");
  const first = args.shift();
  if (isText(first)) {
    const action = toChoice(first, "fontsize: the action", ["increase", "decrease", "default"]);
    return (size) => ({ increase: 1.1 * size, decrease: 0.9 * size, default: undefined })[action];
  }
  const units = toChoice(args.shift() ?? "points", "fontsize: the units", [
    "points",
    "pixels",
    "inches",
    "centimeters",
  ]);
  const points = { points: 1, pixels: 1 / PIXELS_PER_POINT, inches: 72, centimeters: 72 / 2.54 }[units];
  return () => points * toPositive(first, "fontsize: the size");
}

/**
 * Sets the size of all the text in the current figure, or in the objects that come first: `fontsize(14, 'points')`,
 * `fontsize('increase')`, `'decrease'`, `'default'` or `fontsize('scale', 1.2)`.
 */
export function fontsize(...args: Value[]): void {
  const lettered = takeLettered("fontsize", args);
  const resize = takeResizing(args);
  checkSpent("fontsize", args);
  // Sizes follow from each other, so all are read before any is set.
  const sizes = lettered.map((graphic) => resize(graphic.prop("FontSize")));
  for (const [k, graphic] of lettered.entries()) graphic.put({ FontSize: sizes[k] });
}

/** Sets the font of all the text in the current figure, or in the objects that come first; or restores the `'default'`. */
export function fontname(...args: Value[]): void {
  const lettered = takeLettered("fontname", args);
  checkSpent("fontname", args.slice(1));
  const FontName = isWord(args[0], "default") ? undefined : toText(args[0], "fontname: the name");
  for (const graphic of lettered) graphic.put({ FontName });
}
