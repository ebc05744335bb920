import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber, toTexts } from "../../language/values/convert.ts";
import { classOf, countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { CategoricalArray, namesIn, positionsAmong } from "./categorical-array.ts";

/** Values as keys that tell categories apart, with the distinct ones in their usual order. */
interface Keys {
  readonly size: Size;
  readonly keys: ArrayLike<string | number>;
  readonly distinct: readonly (string | number)[];
}

function keysOf(value: Value, subject: string): Keys {
  if (value instanceof RankedArray) {
    const keys = value.texts().map((text) => text ?? "");
    const { data } = value.ranks;
    const inOrder = [...keys.keys()].filter((k) => keys[k] !== "").sort((a, b) => data[a] - data[b]);
    const distinct =
      value instanceof CategoricalArray ? value.categories : [...new Set(inOrder.map((k) => keys[k]))];
    return { size: value.size, keys, distinct };
  }
  const text = namesIn(value, subject);
  if (text)
    return {
      size: text.size,
      keys: text.names,
      distinct: [...new Set(text.names)].filter((name) => name !== "").sort(),
    };
  const { size, data } = toMatrix(value, subject);
  return {
    size,
    keys: data,
    distinct: [...new Set(data)].filter((x) => !Number.isNaN(x)).sort((a, b) => a - b),
  };
}

function defaultNames(values: readonly (string | number)[], valueClass: string): string[] {
  const nameOf = (x: number): string =>
    valueClass === "logical" ? String(x !== 0) : Number.isInteger(x) ? String(x) : formatGeneral(x, 5);
  const names = values.map((value) => (typeof value === "string" ? value : nameOf(value)));
  if (new Set(names).size === names.length) return names;
  throw new MatlabError(
    "categorical: some values agree to five digits, and so would share a name. Round them, or give the names.",
  );
}

/**
 * Labels from a fixed list: `categorical(A)`, `categorical(A, values)` or `categorical(A, values, names)`, then
 * `'Ordinal', true` if the list is in rising order. By default the categories are the sorted distinct values of `A`.
 */
export function categorical(A: Value = new Matrix(0, 0), ...args: Value[]): CategoricalArray {
  const optionsStart = args.findIndex(
    (arg) => typeof arg === "string" && /^(?:ordinal|protected)$/i.test(arg),
  );
  const [values, givenNames, extra] = optionsStart < 0 ? args : args.slice(0, optionsStart);
  if (extra !== undefined) throw mismatch("categorical: the fourth argument", "'Ordinal'", extra);
  const { Ordinal = false } = parseOptions("categorical", optionsStart < 0 ? [] : args.slice(optionsStart), [
    "Ordinal",
  ]);
  const { size, keys, distinct } = keysOf(A, "categorical: A");
  const known = values === undefined ? distinct : Array.from(keysOf(values, "categorical: the values").keys);
  if (new Set(known).size < known.length) throw mismatch("categorical: the values", "distinct", values);
  const names =
    givenNames === undefined
      ? defaultNames(known, classOf(A))
      : toTexts(givenNames, "categorical: the names").map((name) => name.trim());
  if (names.length !== known.length)
    throw mismatch("categorical: the names", `${known.length}, like the values`, givenNames);
  const isOrdinal = toNumber(Ordinal, "categorical: Ordinal") !== 0;
  // Values that are given one name are merged.
  return new CategoricalArray(Matrix.of(size, positionsAmong(keys, known)), names, isOrdinal).withCategories([
    ...new Set(names),
  ]);
}

function retired(
  A: Value,
  labels: Value | undefined,
  levels: Value | undefined,
  isOrdinal: boolean,
): CategoricalArray {
  const hasLevels = levels !== undefined && countOf(levels) > 0;
  const array = categorical(A, ...(hasLevels ? [levels] : []), "Ordinal", isOrdinal);
  if (labels === undefined || countOf(labels) === 0) return array;
  return categorical(array, Cell.row([...array.categories]), labels, "Ordinal", isOrdinal);
}

/** The retired form of `categorical`: `nominal(A, names, values)`. */
export function nominal(A: Value, names?: Value, values?: Value): CategoricalArray {
  return retired(A, names, values, false);
}

/** The retired form of an ordinal `categorical`: `ordinal(A, names, values)`. */
export function ordinal(A: Value, names?: Value, values?: Value): CategoricalArray {
  return retired(A, names, values, true);
}
