import { mismatch } from "../../language/values/convert.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { mapTexts, textLike, toStrings } from "./texts.ts";
import { uniqueNames, validName } from "./valid-names.ts";

function alone(caller: string, args: readonly Value[]): Value {
  if (args.length === 1) return args[0];
  throw mismatch(`${caller}: the number of arguments`, "1", args.length);
}

/**
 * The package of `matlab.lang.makeValidName(texts)` and `matlab.lang.makeUniqueStrings(texts)`, which rename as `readtable` does.
 * @methods
 * @package lang.makeValidName, lang.makeUniqueStrings
 */
export function matlab(name: Value): Struct {
  if (name !== "lang") throw mismatch("The package after 'matlab.'", "lang, the only one in radbas", name);
  return {
    makeValidName: (...args: Value[]): Value =>
      mapTexts(alone("makeValidName", args), "makeValidName: the text", validName),
    makeUniqueStrings: (...args: Value[]): Value => {
      const { size, items } = toStrings(alone("makeUniqueStrings", args), "makeUniqueStrings: the text");
      return textLike(args[0], size, uniqueNames(items.map((item) => item ?? "")));
    },
  };
}
