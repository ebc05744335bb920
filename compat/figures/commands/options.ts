/** The short styles and name-value pairs that follow a plot's data. */
import { MatlabError } from "../../language/errors.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { isStruct, isValidName } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { Graphic } from "../model/graphic.ts";
import { namedColor } from "../model/paint.ts";
import type { Settings } from "../model/properties.ts";

const STYLE_TOKEN: RegExp =
  /(--|-\.|-|:)|(square|diamond|pentagram|hexagram|[o+*.x_|^v><sdph])|(red|green|blue|black|cyan|magenta|yellow|white|[rgbcmykw])|\S/gi;

/** What a short style such as `'r--o'` asks for, or `undefined` if the value is not one. */
export function parseStyle(value: Value | undefined): Settings | undefined {
  if (!isText(value)) return undefined;
  const style: Settings = {};
  for (const [, line, marker, color] of toText(value, "The style").matchAll(STYLE_TOKEN)) {
    const name = line ? "LineStyle" : marker ? "Marker" : color ? "Color" : undefined;
    if (name === undefined || name in style) return undefined;
    style[name] = line ?? marker ?? namedColor(color);
  }
  return style;
}

/** A style for a line, where a marker alone means no line. */
export function lineStyle(style: Settings): Settings {
  return "Marker" in style ? { LineStyle: "none", ...style } : style;
}

/** Removes the arguments up to the first text, and gives them. There must be `least` to `most`. */
export function takeData(caller: string, args: Value[], least: number, most: number): Value[] {
  const end = args.findIndex((arg) => isText(arg) || isStruct(arg));
  const data = args.splice(0, end < 0 ? args.length : end);
  if (data.length >= least && data.length <= most) return data;
  const wanted = least === most ? least : `${least} to ${most}`;
  throw new MatlabError(
    `${caller}: expected ${wanted} data arguments, but got ${data.length}.`,
    "radbas:badArgument",
  );
}

/** Removes a leading short style, and gives what it asks for. */
export function takeStyle(args: Value[]): Settings {
  const style = parseStyle(args[0]);
  if (style) args.shift();
  return style ?? {};
}

/** Name-value pairs and structs, as a list of pairs. */
export function toPairs(caller: string, args: readonly Value[]): [name: string, value: Value][] {
  const flat = args.flatMap((arg, k) =>
    isStruct(arg) && !isText(args[k - 1]) ? Object.entries(arg).flat() : [arg],
  );
  return flat.flatMap((name, k): [string, Value][] => {
    if (k % 2 === 1) return [];
    const text = isText(name) ? toText(name, caller).trim() : "";
    if (isValidName(text) && k + 1 < flat.length) return [[text, flat[k + 1]]];
    throw mismatch(
      `${caller}: each further argument`,
      "a style such as 'r--o', or a property's name and then its value",
      name,
    );
  });
}

export function applyOptions<Target extends Graphic>(
  caller: string,
  graphic: Target,
  args: readonly Value[],
): Target {
  for (const [name, value] of toPairs(caller, args)) graphic.setField(name, value);
  return graphic;
}

/** Refuses arguments that a call has no use for. */
export function checkSpent(caller: string, args: readonly Value[]): void {
  if (args.length > 0) throw mismatch(`${caller}: a further argument`, "absent", args[0]);
}
