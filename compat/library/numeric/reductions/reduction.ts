/** The arguments that reductions share: the dimensions to work along, and flags such as `'omitnan'`. */

import { toChoice } from "../../../language/options.ts";
import type { MatrixClass } from "../../../language/values/classes.ts";
import { mismatch, toMatrix, toText } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import { normalSize, type Size } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { permute } from "../../arrays/reshape.ts";
import { resultOf } from "../result-class.ts";
import { type Axis, axisOf, withLength } from "./lanes.ts";

export type Flag =
  "all" | "omitnan" | "includenan" | "default" | "double" | "native" | "linear" | "forward" | "reverse";

const NAN_FLAGS: readonly Flag[] = ["all", "omitnan", "includenan"];

export interface Reduction {
  readonly source: Matrix;
  readonly axis: Axis;
  /** The size with one element for each lane. */
  readonly size: Size;
  readonly flags: readonly Flag[];
}

/** Splits trailing arguments into an optional dimension and the flags after it. */
export function splitFlags(
  name: string,
  options: readonly Value[],
  allowed: readonly Flag[],
): [dim: Value | undefined, flags: Flag[]] {
  if (options.length === 0) return [undefined, []];
  const dim = isText(options[0]) ? undefined : options[0];
  const flags = options.slice(dim === undefined ? 0 : 1);
  // From R2023a, 'omitnan' and 'includenan' are also spelt with 'missing'.
  const respelt = (flag: Value): Value =>
    isText(flag) ? toText(flag, name).replace(/^(omit|include)missing$/i, "$1nan") : flag;
  return [dim, flags.map((flag) => toChoice(respelt(flag), `${name}: an option`, allowed))];
}

/** Reads `f(x, dim, flags...)`, where `dim` is absent, one dimension, several or `'all'`. */
export function toReduction(
  name: string,
  x: Value,
  options: readonly Value[],
  allowed: readonly Flag[] = NAN_FLAGS,
): Reduction {
  const source = toMatrix(x, `${name}: the array`);
  const [dim, flags] = splitFlags(name, options, allowed);
  const all = flags.includes("all");
  if (all && dim !== undefined) throw mismatch(`${name}: the dimension`, "left out beside 'all'", dim);
  // With no dimension, `[]` reduces to one number.
  if (all || (dim === undefined && source.rows === 0 && source.size.length === 2 && source.columns === 0)) {
    return { source, axis: axisOf(source, 0, source.size.length), size: [1, 1], flags };
  }
  if (dim === undefined || typeof dim === "number") {
    const dimension = chooseAxis(source.size, dim, name);
    return { source, axis: axisOf(source, dimension), size: withLength(source.size, dimension, 1), flags };
  }
  const dimensions = Array.from(toMatrix(dim, `${name}: the dimension`).data, (d) =>
    chooseAxis(source.size, d, name),
  );
  if (dimensions.length === 0 || new Set(dimensions).size < dimensions.length) {
    throw mismatch(`${name}: the dimension`, "one or more different positive whole numbers", dim);
  }
  const size = normalSize(source.size.map((length, d) => (dimensions.includes(d) ? 1 : length)));
  return { source, axis: mergedAxis(source, dimensions), size, flags };
}

/** Lanes that span several dimensions. Unless those are neighbours, the elements are gathered first. */
function mergedAxis(source: Matrix, dimensions: readonly number[]): Axis {
  const first = Math.min(...dimensions);
  const last = Math.max(...dimensions);
  if (last - first < dimensions.length) return axisOf(source, first, last);
  const all = Array.from(source.size.keys());
  const within = all.filter((d) => dimensions.includes(d));
  const order = [...within, ...all.filter((d) => !dimensions.includes(d))];
  return axisOf(
    permute(
      source,
      order.map((d) => d + 1),
    ),
    0,
    within.length - 1,
  );
}

/** A reduction's result from one number for each lane. */
export function reduced({ size, source }: Reduction, data: Float64Array, resultClass: MatrixClass): Numeric {
  if (data.length === 1 && resultClass === "double") return data[0];
  const result = resultOf(size, data, resultClass);
  result.sparse = source.sparse;
  return result;
}
