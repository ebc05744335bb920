import { toChoice } from "../../language/options.ts";
import { toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";

/** An option that is true or false, which MATLAB also lets a script give as `'on'` or `'off'`. */
export function toSwitch(value: Value, subject: string): boolean {
  if (!isText(value)) return toNumber(value, subject) !== 0;
  return ["on", "true"].includes(toChoice(value, subject, ["on", "off", "true", "false"]));
}
