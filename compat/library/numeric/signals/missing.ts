import { CodedArray } from "../../../language/coded-array.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { assign } from "../../../language/indexing/assign.ts";
import { index } from "../../../language/indexing/read.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import {
  mismatch,
  simplifyLogical,
  toInteger,
  toMatrix,
  toNumber,
  toTexts,
} from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { asCell } from "../../../language/values/foreign-cell.ts";
import { classOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { StringArray } from "../../../language/values/string-array.ts";
import type { Logical, Plain, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { toPlaneMatrix } from "../../arrays/diagonals.ts";
import { isComplex } from "../../complex/lift.ts";
import { isnan } from "../elementwise/predicates.ts";
import { CURVES, type Curve, sampleCurve } from "../interpolation/curves.ts";
import { type Axis, axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { sumLanes } from "../reductions/sums.ts";
import { resultOf } from "../result-class.ts";
import { toVector } from "../shapes.ts";
import { movmean, movmedian } from "../summaries/moving.ts";

/**
 * Marks the missing elements: NaN, a missing string, or empty text in a cell array; or the numbers in `indicators`.
 * @gives logical
 */
export function ismissing(array: Value, indicators?: Value): Logical {
  const x = asCell(array);
  const overloaded = dispatch<Logical>("ismissing", x, ...(indicators === undefined ? [] : [indicators]));
  if (overloaded !== undefined) return overloaded;
  if (indicators !== undefined) {
    const { size, data } = toMatrix(x, "ismissing: x, beside indicators,");
    const marks = toMatrix(indicators, "ismissing: the indicators").data;
    return simplifyLogical(
      Matrix.of(
        size,
        data.map((value) => +marks.includes(value)),
        "logical",
      ),
    );
  }
  if (x instanceof StringArray || x instanceof Cell) {
    const flags =
      x instanceof Cell
        ? toTexts(x, "ismissing: x").map((text) => text === "")
        : x.items.map((item) => item === null);
    return simplifyLogical(Matrix.of(x.size, Float64Array.from(flags, Number), "logical"));
  }
  return isnan(x);
}

/**
 * A function that cleans data. Anything but numbers, such as a table, comes back in its own class.
 * @gives stays table; -
 */
export interface Cleaning<
  Rest extends unknown[],
  Reports extends Value[] = [affected: Matrix],
  Clean = Matrix,
> {
  (x: Plain, ...rest: Rest): Clean;
  (x: Value, ...rest: Rest): Value;
  outputs(count: number, x: Plain, ...rest: Rest): [cleaned: Clean, ...Reports];
  outputs(count: number, x: Value, ...rest: Rest): [cleaned: Value, ...Reports];
}

/**
 * `[r, removed] = rmmissing(x, dim)`: a vector without its NaNs, or a matrix without the rows (or for `dim` 2, the
 * columns) that hold at least `'MinNumMissing'` of them, by default 1.
 * @gives same class; -
 */
export const rmmissing: Cleaning<[...options: Value[]]> = multiple(
  "rmmissing",
  (_count: number, x: Value, ...options: Value[]): [Value, Matrix] => {
    if (x instanceof Cell || x instanceof StringArray) {
      // Text is cut as its positions are.
      const flags = toMatrix(ismissing(x), "rmmissing: x").data;
      const [kept, removed] = rmmissing.outputs(
        2,
        Matrix.of(
          x.size,
          flags.map((flag, k) => (flag ? NaN : k)),
        ),
        ...options,
      );
      return [x.pick(kept.data, kept.size), removed];
    }
    const source = toPlaneMatrix(x, "rmmissing: x");
    const dimension = chooseAxis(source.size, isText(options[0]) ? undefined : options.shift(), "rmmissing");
    if (dimension > 1) throw mismatch("rmmissing: the dimension", "1 or 2", dimension + 1);
    const { MinNumMissing = 1 } = parseOptions("rmmissing", options, ["MinNumMissing"]);
    const least = toInteger(MinNumMissing, "rmmissing: MinNumMissing", 0);
    const removed = sumLanes(axisOf(isnan(source), 1 - dimension)).map((count) => +(count >= least));
    const kept = source.data.filter(
      (_, i) => !removed[dimension === 0 ? i % source.rows : Math.floor(i / source.rows)],
    );
    const size = withLength(source.size, dimension, removed.filter((flag) => !flag).length);
    return [
      Matrix.of(size, kept, source.class),
      Matrix.of(withLength(source.size, 1 - dimension, 1), removed, "logical"),
    ];
  },
) as Cleaning<[...options: Value[]]>;

/** Fills a lane's gaps from its other elements. Before the first of those and after the last, `ends` does. */
function interpolateGaps(
  positions: Float64Array,
  x: Float64Array,
  y: Float64Array,
  curve: Curve,
  ends: Curve | number,
): void {
  const known = positions.filter((_, i) => !Number.isNaN(x[i]));
  const values = x.filter((value) => !Number.isNaN(value));
  const along = (method: Curve): Float64Array => {
    if (known.length > 1) return sampleCurve(method, known, values, positions);
    const reaches = (i: number): boolean =>
      method === "nearest" || method === (i > known[0] ? "previous" : "next");
    return positions.map((i) => (reaches(i) ? values[0] : NaN));
  };
  y.set(along(curve));
  if (ends === curve) return;
  const outer = typeof ends === "number" ? positions.map(() => ends) : along(ends);
  for (const [i, at] of positions.entries())
    if (!(at >= known[0] && at <= known[known.length - 1])) y[i] = outer[i];
}

function toSamplePoints(given: Value | undefined, length: number): Float64Array {
  if (given === undefined) return Float64Array.from({ length }, (_, i) => i);
  const { data } = toVector(
    given instanceof CodedArray && !isComplex(given) ? given.planes[0] : given,
    "fillmissing: SamplePoints",
  );
  if (data.length === length && data.every((at, i) => at > (data[i - 1] ?? -Infinity))) return data;
  throw mismatch("fillmissing: SamplePoints", `${length} rising numbers or dates`, given);
}

/** Text and categories are copied from the element whose position fills the gap, or are given a constant. */
function fillLabels(x: Value, method: Value, options: readonly Value[]): [Value, Matrix] {
  const gaps = toMatrix(ismissing(x), "fillmissing: x");
  const kind = toChoice(method, "fillmissing: the method for text and categories", [
    "previous",
    "next",
    "nearest",
    "constant",
  ]);
  if (kind === "constant") {
    const [constant] = options;
    const fill =
      x instanceof Cell && isText(constant)
        ? Cell.row(toTexts(constant, "fillmissing: the constant"))
        : constant;
    return [assign(copy(x), [gaps], fill), gaps.copy()];
  }
  const positions = Matrix.of(
    gaps.size,
    gaps.data.map((isGap, k) => (isGap ? NaN : k + 1)),
  );
  const [{ data }, filled] = fillmissing.outputs(2, positions, kind, ...options);
  return [
    index(
      x,
      Matrix.of(
        gaps.size,
        data.map((position, k) => position || k + 1),
      ),
    ),
    filled,
  ];
}

function toEnds(ends: Value, curve: Curve): Curve | number {
  if (!isText(ends)) return toNumber(ends, "fillmissing: EndValues");
  const choice = toChoice(ends, "fillmissing: EndValues", ["extrap", "none", "previous", "next", "nearest"]);
  return choice === "extrap" ? curve : choice === "none" ? NaN : choice;
}

function constantLanes(axis: Axis, constants: Value | undefined): Float64Array {
  const { data, count } = toMatrix(constants, "fillmissing: the constant");
  if (count !== 1 && count !== axis.inner * axis.outer)
    throw mismatch("fillmissing: the constant", "one number, or one for each column", constants);
  return mapLanes(axis, axis.length, (_, y, lane) => void y.fill(data[lane % count]));
}

/**
 * `[f, filled] = fillmissing(x, method, dim)` replaces missing values. The method is `'previous'`, `'next'`, `'nearest'`,
 * `'linear'`, `'spline'`, `'pchip'` or `'makima'` (these take `'EndValues'` and `'SamplePoints'`); `'constant', v`; or `'movmean', k` or `'movmedian', k`.
 * @gives same class; -
 */
export const fillmissing: Cleaning<[method: Value, ...options: Value[]]> = multiple(
  "fillmissing",
  (_count: number, x: Value, method: Value, ...options: Value[]): [Value, Matrix] => {
    if (["cell", "string", "categorical"].includes(classOf(x))) return fillLabels(x, method, options);
    const source = toMatrix(x, "fillmissing: x");
    const kind = toChoice(method, "fillmissing: the method", [...CURVES, "constant", "movmean", "movmedian"]);
    const interpolates = kind !== "constant" && kind !== "movmean" && kind !== "movmedian";
    const parameter = interpolates ? undefined : options.shift();
    const dimension = chooseAxis(
      source.size,
      isText(options[0]) ? undefined : options.shift(),
      "fillmissing",
    );
    const { EndValues = "extrap", SamplePoints } = parseOptions(
      "fillmissing",
      options,
      interpolates ? ["EndValues", "SamplePoints"] : [],
    );
    const axis = axisOf(source, dimension);
    const positions = toSamplePoints(SamplePoints, axis.length);
    let fills: Float64Array;
    if (interpolates)
      fills = mapLanes(axis, axis.length, (lane, y) =>
        interpolateGaps(positions, lane, y, kind, toEnds(EndValues, kind)),
      );
    else if (kind === "constant") fills = constantLanes(axis, parameter);
    else {
      const window = toMatrix(parameter, "fillmissing: the window");
      fills = toMatrix(
        { movmean, movmedian }[kind](source, window, dimension + 1, "omitnan"),
        "fillmissing: x",
      ).data;
    }
    const data = source.data.map((value, i) => (Number.isNaN(value) ? fills[i] : value));
    const filled = data.map((value, i) => +(Number.isNaN(source.data[i]) && !Number.isNaN(value)));
    return [resultOf(source.size, data, source.class), Matrix.of(source.size, filled, "logical")];
  },
) as Cleaning<[method: Value, ...options: Value[]]>;
