/** Integrals and derivatives of sampled values. */

import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import { sameSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { isvector } from "../../arrays/size.ts";
import { isComplex, linearly } from "../../complex/lift.ts";
import { axisOf, mapLanes, packLanes, withLength } from "../reductions/lanes.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";

/** The distance between two samples of a lane. */
type Spacing = (from: number, to: number, lane: number) => number;

/** Reads a step, a vector of coordinates, or an array of them of the size of `y`. */
function toSpacing(name: string, x: Value, y: Matrix, dimension: number): Spacing {
  const sites = toMatrix(x, `${name}: the spacing`);
  const { length } = axisOf(y, dimension);
  if (sites.count === 1) return (from, to) => (to - from) * sites.data[0];
  if (isvector(sites) && sites.count === length) return (from, to) => sites.data[to] - sites.data[from];
  if (!sameSize(sites.size, y.size))
    throw mismatch(`${name}: the spacing`, `one step or ${length} coordinates`, x);
  const lanes = packLanes(axisOf(sites, dimension));
  return (from, to, lane) => lanes[lane * length + to] - lanes[lane * length + from];
}

function trapezoids(
  name: "trapz" | "cumtrapz",
  first: Value,
  second: Value | undefined,
  third: Value | undefined,
): Numeric {
  const unitSteps =
    second === undefined || (third === undefined && countOf(second) === 1 && countOf(first) !== 1);
  const [x, y, dim] = unitSteps ? [1, first, second] : [first, second, third];
  if (isComplex(y)) return linearly(y, (part) => trapezoids(name, x, part, dim));
  const source = toMatrix(y, `${name}: y`);
  if (name === "trapz" && dim === undefined && sameSize(source.size, [0, 0])) return 0;
  const dimension = chooseAxis(source.size, dim, name);
  const spacing = toSpacing(name, x, source, dimension);
  const axis = axisOf(source, dimension);
  const length = name === "trapz" ? 1 : axis.length;
  const data = mapLanes(axis, length, (heights, areas, lane) => {
    for (let k = 1, area = 0; k < heights.length; k++) {
      area += (spacing(k - 1, k, lane) * (heights[k - 1] + heights[k])) / 2;
      areas[Math.min(k, length - 1)] = area;
    }
  });
  return simplifyNumeric(resultOf(withLength(source.size, dimension, length), data, floatClass(source)));
}

/**
 * The trapezoidal integral: `trapz(y)`, `trapz(x, y)` with a step or coordinates, and either with a dimension.
 * @gives same class
 */
export function trapz(first: Value, second?: Value, dim?: Value): Numeric {
  return trapezoids("trapz", first, second, dim);
}

/**
 * The running trapezoidal integral, with the forms of `trapz`.
 * @gives same class
 */
export function cumtrapz(first: Value, second?: Value, dim?: Value): Numeric {
  return trapezoids("cumtrapz", first, second, dim);
}

function slopesAlong(source: Matrix, dimension: number, spacing: Spacing): Matrix {
  const axis = axisOf(source, dimension);
  const data = mapLanes(axis, axis.length, (heights, slopes, lane) => {
    for (let k = 0; k < heights.length && heights.length > 1; k++) {
      const from = Math.max(0, k - 1);
      const to = Math.min(heights.length - 1, k + 1);
      slopes[k] = (heights[to] - heights[from]) / spacing(from, to, lane);
    }
  });
  return resultOf(source.size, data, floatClass(source));
}

/**
 * `[fx, fy, ...] = gradient(f, hx, hy, ...)`: central differences, one-sided at the ends. `x` runs along rows. Each
 * spacing is a step or a vector of coordinates; a single one serves all directions, and the default is 1.
 * @gives same class
 */
export const gradient: Multiple<[f: Value, ...spacings: Value[]], Matrix[]> = multiple(
  "gradient",
  (count: number, f: Value, ...spacings: Value[]): Matrix[] => {
    const source = toFloats(f, "gradient: f");
    const dimensions = isvector(source)
      ? [source.rows === 1 ? 1 : 0]
      : source.size.map((_, d) => (d < 2 ? 1 - d : d));
    if (spacings.length > 1 && spacings.length !== dimensions.length) {
      throw mismatch("gradient: the number of spacings", `1 or ${dimensions.length}`, spacings.length);
    }
    return dimensions
      .slice(0, Math.max(1, count))
      .map((dimension, k) =>
        slopesAlong(
          source,
          dimension,
          toSpacing("gradient", spacings[k] ?? spacings[0] ?? 1, source, dimension),
        ),
      );
  },
);
