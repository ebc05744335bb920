import { fitStep } from "../../../src/networks/index.ts";
import { rowRanges } from "../../../src/rows.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { wrap } from "../networks/parts.ts";
import {
  type MinMaxSettings,
  minMaxSettings,
  type StdSettings,
  stdSettings,
} from "../networks/process-settings.ts";
import { toJoined } from "./data.ts";
import { type Processor, processor } from "./processor.ts";
import { mapRows } from "./rows.ts";

export type { MinMaxSettings, StdSettings };

/**
 * Maps each row to the range −1 to 1: `[Y, PS] = mapminmax(X)`, or `mapminmax(X, ymin, ymax)`. A constant
 * row passes through. `mapminmax('apply', X, PS)` maps other data in the same way, without clipping, and
 * `mapminmax('reverse', Y, PS)` maps back; so do `mapminmax.apply(X, PS)` and `mapminmax.reverse(Y, PS)`.
 * @gives double, processed size; -
 */
export const mapminmax: Processor<MinMaxSettings> = processor("mapminmax", {
  defaults: { ymin: -1, ymax: 1 },
  fit: (X, ymin, ymax) => minMaxSettings(fitStep({ name: "mapminmax", ymin, ymax }, X)),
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
 * @gives double, processed size; -
 */
export const mapstd: Processor<StdSettings> = processor("mapstd", {
  defaults: { ymean: 0, ystd: 1 },
  fit: (X, ymean, ystd) => stdSettings(fitStep({ name: "mapstd", ymean, ystd }, X)),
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

/**
 * The smallest and the largest value of each row, as two columns.
 * @gives double
 */
export function minmax(X: Value): Matrix {
  return wrap(rowRanges(toJoined(X, "minmax: X")));
}
