import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Cell } from "../../language/values/cell.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, toArrayValue, toText, toTexts } from "../../language/values/convert.ts";
import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { classOf, countOf, isText } from "../../language/values/inspect.ts";
import type { Instance } from "../../language/values/instance.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { elementsOf, toCell } from "./cells.ts";
import { KeyMap } from "./key-map.ts";

const KEY_TYPES = ["char", "double", "single", "int32", "uint32", "int64", "uint64"] as const;

function emptyMap(pairs: readonly Value[]): KeyMap {
  const { KeyType = "char", ValueType = "any" } = parseOptions("containers.Map", pairs, [
    "KeyType",
    "ValueType",
  ]);
  const valueType = toText(ValueType, "containers.Map: ValueType");
  if (valueType !== "any" && !isMatrixClass(valueType)) {
    throw mismatch("containers.Map: ValueType", "'any', 'char', 'logical' or a numeric class", valueType);
  }
  return new KeyMap(toChoice(KeyType, "containers.Map: KeyType", KEY_TYPES), valueType);
}

function listOf(value: Value): readonly Value[] {
  if (isCell(value)) return asCell(value).items;
  if (value instanceof StringArray) return toTexts(value, "containers.Map");
  return isText(value) ? [value] : elementsOf(toArrayValue(value, "containers.Map: the keys and values"));
}

/** The class that all values share if they are texts or single numbers, else `'any'`. */
function commonType(values: readonly Value[]): string {
  const type = values.length > 0 ? classOf(values[0]) : "any";
  const fits = (value: Value): boolean =>
    classOf(value) === type && (type === "char" ? isText(value) : countOf(value) === 1);
  return isMatrixClass(type) && values.every(fits) ? type : "any";
}

function createMap(...args: Value[]): KeyMap {
  const opensWithOption = isText(args[0]) && /^(key|value)type$/i.test(toText(args[0], "containers.Map"));
  if (args.length === 0 || opensWithOption) return emptyMap(args);
  if (args.length === 1) throw mismatch("containers.Map: the values", "given after the keys", undefined);
  const { UniformValues = true } = parseOptions("containers.Map", args.slice(2), ["UniformValues"]);
  const keys = listOf(args[0]);
  const values = keys.length === 1 && !isCell(args[1]) ? [args[1]] : listOf(args[1]);
  if (keys.length !== values.length) {
    throw new MatlabError(`containers.Map: there are ${keys.length} keys but ${values.length} values.`);
  }
  const keyType = KEY_TYPES.find((type) =>
    keys.every((key) => (isText(key) ? "char" : classOf(key)) === type),
  );
  const map = new KeyMap(keyType ?? "double", isTrue(UniformValues) ? commonType(values) : "any");
  for (const [k, key] of keys.entries()) map.write([key], values[k]);
  return map;
}

/**
 * The package that holds `Map`, which stores values under text or numeric keys: `containers.Map(keys, values)`, with
 * the option `'UniformValues'`, or an empty one with the options `'KeyType'` and `'ValueType'`.
 * @package Map
 */
export function containers(): { Map: (...args: Value[]) => Instance } {
  return { Map: createMap };
}

function toMap(value: Value, caller: string): KeyMap {
  if (value instanceof KeyMap) return value;
  throw mismatch(`${caller}: the first argument`, "a containers.Map", value);
}

/** The keys of a map, in sorted order. */
export function keys(map: Value): Cell {
  return toMap(map, "keys").keys();
}

/** The values of a map, in the order of its keys, or for a cell array of keys. */
export function values(map: Value, wanted?: Value): Cell {
  return toMap(map, "values").values(wanted === undefined ? undefined : toCell(wanted, "values: the keys"));
}

/** Whether a map has a key, or each key of a cell array. */
export function isKey(map: Value, key: Value): Logical {
  return toMap(map, "isKey").isKey(key);
}

/**
 * Removes a key, or a cell array of keys, from a map.
 * @command
 */
export function remove_(map: Value, key: Value): Instance {
  return toMap(map, "remove").remove(key);
}
