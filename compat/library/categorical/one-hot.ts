import { colon } from "../../language/operators/colon.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions } from "../../language/options.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isvector } from "../arrays/size.ts";
import { max } from "../numeric/reductions/extremes.ts";
import { columnOf } from "../numeric/shapes.ts";
import { cellstr } from "../text/create.ts";
import type { CategoricalArray } from "./categorical-array.ts";
import { iscategorical } from "./categories.ts";
import { categorical } from "./create.ts";

function toFeatureAxis(caller: string, dim: Value): 1 | 2 {
  const axis = toInteger(dim, `${caller}: the dimension`, 1);
  if (axis === 1 || axis === 2) return axis;
  throw mismatch(`${caller}: the dimension`, "1 or 2", dim);
}

/**
 * A vector of categories as zeros and ones, with the categories along dimension 1 or 2. Other labels need
 * `'ClassNames'`. A label that is missing or not among them gives NaN.
 */
export function onehotencode(labels: Value, dim: Value, ...pairs: Value[]): Matrix {
  const axis = toFeatureAxis("onehotencode", dim);
  const { ClassNames } = parseOptions("onehotencode", pairs, ["ClassNames"]);
  if (ClassNames === undefined && !iscategorical(labels))
    throw mismatch("onehotencode: the labels", "categorical, unless 'ClassNames' is given", labels);
  if (sizeOf(labels)[axis - 1] !== 1 || !isvector(labels))
    throw mismatch("onehotencode: the labels", axis === 1 ? "a row" : "a column", labels);
  const { ranks, categories } =
    ClassNames === undefined ? categorical(labels) : categorical(labels, ClassNames);
  const encoded = new Matrix(categories.length, ranks.count);
  for (const [j, code] of ranks.data.entries()) {
    if (code > 0) columnOf(encoded, j)[code - 1] = 1;
    else columnOf(encoded, j).fill(NaN);
  }
  return axis === 1 ? encoded : transpose(encoded);
}

/** The category with the highest score along dimension 1 or 2. */
export function onehotdecode(scores: Value, classes: Value, dim: Value): CategoricalArray {
  const axis = toFeatureAxis("onehotdecode", dim);
  const names = cellstr(categorical(classes));
  if (sizeOf(scores)[axis - 1] !== names.count)
    throw mismatch(
      "onehotdecode: the scores",
      `${names.count} long along dimension ${axis}, as the classes are`,
      scores,
    );
  return categorical(max.outputs(2, scores, [], axis)[1], colon(1, names.count), names);
}
