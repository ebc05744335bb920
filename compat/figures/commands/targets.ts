/** Finding the objects that a call is about. */
import { MatlabError } from "../../language/errors.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "../model/axes.ts";
import { Figure } from "../model/figure.ts";
import { Graphic } from "../model/graphic.ts";
import { currentAxes, figureNumbered, rootObject } from "./desktop.ts";

export function isHandles(value: Value | undefined): value is Graphic | InstanceArray {
  return value instanceof Graphic || value instanceof InstanceArray;
}

/** What each element of a value stands for, if anything. A number is a figure's, and 0 is the root. */
export function lookUp(value: Value): (Graphic | undefined)[] {
  if (value instanceof InstanceArray)
    return value.items.map((item) => (item instanceof Graphic ? item : undefined));
  if (value instanceof Graphic) return [value];
  if (classOf(value) !== "double") return [undefined];
  return Array.from(toMatrix(value, "The handle").data, (number) =>
    number === 0 ? rootObject() : figureNumbered(number),
  );
}

/** Handles, which may have been deleted. Gaps in an array of them are passed over. */
export function toGraphics(value: Value, subject: string): Graphic[] {
  const found = lookUp(value);
  if (isHandles(value) || !found.includes(undefined)) return found.filter((graphic) => graphic !== undefined);
  throw mismatch(subject, "a graphics handle or the number of an open figure", value);
}

/** The figure that a value is, is in, or is the number of. */
export function toFigure(value: Value, subject: string): Figure {
  const found = toGraphics(value, subject)[0]?.figure;
  if (found instanceof Figure) return found;
  throw mismatch(subject, "a figure", value);
}

export function checkLive<Target extends Graphic>(caller: string, graphic: Target): Target {
  if (!graphic.isDeleted) return graphic;
  throw new MatlabError(`${caller}: the ${graphic.type} has been deleted.`, "MATLAB:class:InvalidHandle");
}

/** Whether an argument is a given word, in any letter case. */
export function isWord(value: Value | undefined, word: string): boolean {
  return isText(value) && toText(value, word).toLowerCase() === word;
}

/** The command form, as in `figure 2` or `subplot 211`, passes a number as text. */
export function fromCommandForm(value: Value): Value {
  return typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}

/** Removes a word from a call's arguments, and tells whether it was there. */
export function takeWord(args: Value[], ...spellings: string[]): boolean {
  const at = args.findIndex((arg) => spellings.some((word) => isWord(arg, word)));
  if (at >= 0) args.splice(at, 1);
  return at >= 0;
}

/** Removes a name and its value from a call's arguments, and gives the value. */
export function takeOption(args: Value[], name: string): Value | undefined {
  const at = args.findIndex((arg, k) => k + 1 < args.length && isWord(arg, name));
  return at < 0 ? undefined : args.splice(at, 2)[1];
}

/** Removes the axes that lead a call's arguments, and gives them; or else gives the current axes. */
export function takeAllAxes(caller: string, args: Value[]): Axes[] {
  const isParent = (arg: Value, k: number): boolean => isWord(arg, "parent") && isHandles(args[k + 1]);
  const at = args.findIndex(isParent);
  const given = isHandles(args[0]) ? args.shift() : at < 0 ? undefined : args.splice(at, 2)[1];
  if (given === undefined) return [currentAxes()];
  const graphics = toGraphics(given, caller);
  if (graphics.length > 0 && graphics.every((graphic) => graphic instanceof Axes)) {
    return graphics.map((axes) => checkLive(caller, axes));
  }
  throw mismatch(`${caller}: the target`, "an axes", given);
}

export function takeAxes(caller: string, args: Value[]): Axes {
  return takeAllAxes(caller, args)[0];
}
