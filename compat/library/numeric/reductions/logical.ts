import { holdsForAny } from "../../../../src/kernels/expression.ts";
import { goesAbreast } from "../../../../src/kernels/reductions.ts";
import { LONG_RUN } from "../../../../src/kernels/tiles.ts";
import { ge } from "../../../language/operators/relational.ts";
import { simplifyLogical } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";
import { isComplex, magnitudes } from "../../complex/lift.ts";
import { reduceLanes } from "./lanes.ts";
import { toReduction } from "./reduction.ts";
import { sumLanes } from "./sums.ts";

function anyOf(x: Float64Array, start: number, end: number): number {
  // NaN counts as neither true nor false.
  for (let i = start; i < end; i++) if (x[i]) return 1;
  return 0;
}

function allOf(x: Float64Array, start: number, end: number): number {
  for (let i = start; i < end; i++) if (x[i] === 0) return 0;
  return 1;
}

function testLanes(name: "any" | "all", x: Value, dim: Value | undefined): Logical {
  const { source, axis, size } = toReduction(
    name,
    isComplex(x) ? magnitudes(x) : x,
    dim === undefined ? [] : [dim],
    ["all"],
  );
  if (source.class === "logical" && axis.length === source.count && axis.length >= LONG_RUN)
    return name === "any" ? holdsForAny("equal", source.data, 1) : !holdsForAny("equal", source.data, 0);
  if (source.class !== "logical" || (axis.inner === 1 && !goesAbreast(axis))) {
    return simplifyLogical(Matrix.of(size, reduceLanes(axis, name === "any" ? anyOf : allOf), "logical"));
  }
  // Counting reads rows where they lie and takes short columns abreast, which a search cannot.
  const counts = Matrix.of(size, sumLanes(axis));
  return simplifyLogical(ge(counts, name === "any" ? 1 : axis.length));
}

/**
 * Whether any element along a dimension (or several, or `'all'`) is not zero. NaN is ignored.
 * @gives logical, reduced size
 */
export function any(x: number | boolean): boolean;
export function any(x: Value, dim?: Value): Logical;
export function any(x: Value, dim?: Value): Logical {
  return typeof x === "boolean" && dim === undefined ? x : testLanes("any", x, dim);
}

/**
 * Whether no element along a dimension (or several, or `'all'`) is zero.
 * @gives logical, reduced size
 */
export function all(x: number | boolean): boolean;
export function all(x: Value, dim?: Value): Logical;
export function all(x: Value, dim?: Value): Logical {
  return typeof x === "boolean" && dim === undefined ? x : testLanes("all", x, dim);
}
