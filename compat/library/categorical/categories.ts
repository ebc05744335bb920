/** Reading and changing the list of categories. */
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toTexts } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { chooseAxis } from "../arrays/along-dimension.ts";
import { isnumeric } from "../arrays/casts.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { axisOf, mapLanes, withLength } from "../numeric/reductions/lanes.ts";
import { CategoricalArray } from "./categorical-array.ts";

function toCategorical(value: Value, caller: string): CategoricalArray {
  if (value instanceof CategoricalArray) return value;
  throw mismatch(`${caller}: the array`, "categorical", value);
}

function toNames(value: Value, caller: string): string[] {
  const names = toTexts(value, `${caller}: the categories`).map((name) => name.trim());
  if (names.includes("") || new Set(names).size < names.length)
    throw mismatch(`${caller}: the categories`, "distinct, and not empty", value);
  return names;
}

function toExisting({ categories: known }: CategoricalArray, value: Value, caller: string): string[] {
  const names = toNames(value, caller);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new MatlabError(`${caller}: there is no category '${unknown}'.`);
  return names;
}

/** Whether `x` is a categorical array. */
export function iscategorical(x: Value): boolean {
  return x instanceof CategoricalArray;
}

/** Whether the categories have an order. */
export function isordinal(A: Value): boolean {
  return toCategorical(A, "isordinal").isOrdinal;
}

/** Which elements belong to no category. */
export function isundefined(A: Value): Logical {
  return isnan(toCategorical(A, "isundefined"));
}

/** The names of the categories, as a column. */
export function categories(A: Value): Cell<string> {
  return Cell.column([...toCategorical(A, "categories").categories]);
}

/** The number of elements in each category, for each column or along `dim`. */
export function countcats(A: Value, dim?: Value): Matrix {
  const { ranks, categories: names } = toCategorical(A, "countcats");
  const dimension = chooseAxis(ranks.size, dim, "countcats");
  const counts = mapLanes(axisOf(ranks, dimension), names.length, (codes, tally) => {
    for (const code of codes) if (code > 0) tally[code - 1]++;
  });
  return Matrix.of(withLength(ranks.size, dimension, names.length), counts);
}

/** Adds categories after the others. */
export function addcats(A: Value, names: Value): CategoricalArray {
  const array = toCategorical(A, "addcats");
  return array.withCategories([...new Set([...array.categories, ...toNames(names, "addcats")])]);
}

/** Removes the named categories, or by default those that no element has. */
export function removecats(A: Value, names?: Value): CategoricalArray {
  const array = toCategorical(A, "removecats");
  const removed = names === undefined ? undefined : toNames(names, "removecats");
  const used = new Set(array.ranks.data);
  return array.withCategories(
    array.categories.filter((name, k) => (removed ? !removed.includes(name) : used.has(k + 1))),
  );
}

/** Sets the list of categories. Elements of any other become undefined. */
export function setcats(A: Value, names: Value): CategoricalArray {
  return toCategorical(A, "setcats").withCategories(toNames(names, "setcats"));
}

/** Puts the categories in the order of their names or of their numbers, or by default sorts them. */
export function reordercats(A: Value, order?: Value): CategoricalArray {
  const array = toCategorical(A, "reordercats");
  const { categories: old } = array;
  if (order === undefined) return array.withCategories(old.toSorted());
  const isNamed = !isnumeric(order);
  const names = isNamed
    ? order
    : Cell.row(Array.from(toMatrix(order, "reordercats: the order").data, (k) => old[k - 1] ?? ""));
  const sorted = toExisting(array, names, "reordercats");
  if (sorted.length < old.length)
    throw mismatch("reordercats: the order", `all ${old.length} categories`, order);
  return array.withCategories(sorted);
}

/** `renamecats(A, names)` renames every category, and `renamecats(A, old, names)` some of them. */
export function renamecats(A: Value, first: Value, second?: Value): CategoricalArray {
  const array = toCategorical(A, "renamecats");
  const old = second === undefined ? array.categories : toExisting(array, first, "renamecats");
  const names = toNames(second ?? first, "renamecats");
  if (names.length !== old.length)
    throw mismatch("renamecats: the new names", `${old.length} in number`, second ?? first);
  const renamed = toNames(
    Cell.row(array.categories.map((name) => names[old.indexOf(name)] ?? name)),
    "renamecats",
  );
  return array.withCategories(renamed, renamed);
}

/** Merges categories into one, which by default has the name of the first. */
export function mergecats(A: Value, names: Value, merged?: Value): CategoricalArray {
  const array = toCategorical(A, "mergecats");
  const old = toExisting(array, names, "mergecats");
  const [name] = merged === undefined ? old : toNames(merged, "mergecats");
  const renamed = array.categories.map((category) => (old.includes(category) ? name : category));
  return array.withCategories([...new Set(renamed)], renamed);
}
