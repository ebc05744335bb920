import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined } from "./data.ts";
import { type Processor, processor } from "./processor.ts";
import { mapRows, rowExtremes, rowMoments } from "./rows.ts";

/** y = (x − xoffset) × gain, plus ymin or ymean. */
type Gains = { no_change: boolean; gain: Matrix; xoffset: Matrix };

export type MinMaxSettings = {
  name: string;
  xrows: number;
  xmax: Matrix;
  xmin: Matrix;
  xrange: Matrix;
  yrows: number;
  ymax: number;
  ymin: number;
  yrange: number;
} & Gains;

export type StdSettings = {
  name: string;
  xrows: number;
  yrows: number;
  xmean: Matrix;
  xstd: Matrix;
  ymean: number;
  ystd: number;
} & Gains;

/** Takes each row's origin and width to the new ones. A row without a usable width passes through. */
function gains(origins: Matrix, widths: Matrix, newOrigin: number, newWidth: number): Gains {
  const gain = new Matrix(origins.rows, 1);
  const xoffset = new Matrix(origins.rows, 1);
  widths.data.forEach((width, i) => {
    const usable = width > 0 && width < Infinity;
    gain.data[i] = usable ? newWidth / width : 1;
    xoffset.data[i] = usable ? origins.data[i] : newOrigin;
  });
  return { no_change: false, gain, xoffset };
}

/**
 * Maps each row to the range −1 to 1: `[Y, PS] = mapminmax(X)`, or `mapminmax(X, ymin, ymax)`. A constant
 * row passes through. `mapminmax('apply', X, PS)` maps other data in the same way, without clipping, and
 * `mapminmax('reverse', Y, PS)` maps back; so do `mapminmax.apply(X, PS)` and `mapminmax.reverse(Y, PS)`.
 */
export const mapminmax: Processor<MinMaxSettings> = processor("mapminmax", {
  defaults: { ymin: -1, ymax: 1 },
  fit(X, ymin, ymax) {
    const [xmin, xmax] = rowExtremes(X);
    const xrange = Matrix.column(xmax.data.map((max, i) => max - xmin.data[i]));
    const yrange = ymax - ymin;
    const ranges = { xrows: X.rows, xmax, xmin, xrange, yrows: X.rows, ymax, ymin, yrange };
    return { name: "mapminmax", ...ranges, ...gains(xmin, xrange, ymin, yrange) };
  },
  apply: (X, read) =>
    mapRows("mapminmax", X, {
      from: read("xoffset"),
      operation: "times",
      factor: read("gain"),
      to: read("ymin"),
    }),
  reverse: (Y, read) =>
    mapRows("mapminmax", Y, {
      from: read("ymin"),
      operation: "over",
      factor: read("gain"),
      to: read("xoffset"),
    }),
});

/**
 * Gives each row mean 0 and standard deviation 1: `[Y, PS] = mapstd(X)`, or `mapstd(X, ymean, ystd)`.
 * A constant row passes through. `'apply'` and `'reverse'` work as in `mapminmax`.
 */
export const mapstd: Processor<StdSettings> = processor("mapstd", {
  defaults: { ymean: 0, ystd: 1 },
  fit(X, ymean, ystd) {
    const [xmean, xstd] = rowMoments(X);
    const moments = { xrows: X.rows, yrows: X.rows, xmean, xstd, ymean, ystd };
    return { name: "mapstd", ...moments, ...gains(xmean, xstd, ymean, ystd) };
  },
  apply: (X, read) =>
    mapRows("mapstd", X, {
      from: read("xoffset"),
      operation: "times",
      factor: read("gain"),
      to: read("ymean"),
    }),
  reverse: (Y, read) =>
    mapRows("mapstd", Y, {
      from: read("ymean"),
      operation: "over",
      factor: read("gain"),
      to: read("xoffset"),
    }),
});

/** The smallest and the largest value of each row, as two columns. */
export function minmax(X: Value): Matrix {
  const [min, max] = rowExtremes(toJoined(X, "minmax: X"));
  const result = new Matrix(min.rows, 2);
  result.data.set(min.data);
  result.data.set(max.data, min.rows);
  return result;
}
