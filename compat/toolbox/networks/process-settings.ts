/** Processing steps as MATLAB's structs of settings, such as the PS of `[Y, PS] = mapminmax(X)`. */
import { indicesBelow } from "../../../src/dense.ts";
import type {
  ConstantRowsStep,
  MinMaxStep,
  ProcessStep,
  StdStep,
  UnknownsStep,
} from "../../../src/networks/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";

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

export type ConstantRowSettings = {
  name: string;
  max_range: number;
  keep: Matrix;
  remove: Matrix;
  value: Matrix;
  xrows: number;
  yrows: number;
  constants: Matrix;
  no_change: boolean;
};

function gainSettings({ gain, xoffset }: MinMaxStep | StdStep): Gains {
  return { no_change: false, gain: Matrix.column(gain), xoffset: Matrix.column(xoffset) };
}

export function minMaxSettings(step: MinMaxStep): MinMaxSettings {
  const { name, xmin, xmax, ymin, ymax } = step;
  const { no_change, gain, xoffset } = gainSettings(step);
  return {
    name,
    xrows: xmin.length,
    xmax: Matrix.column(xmax),
    xmin: Matrix.column(xmin),
    xrange: Matrix.column(xmax.map((max, i) => max - xmin[i])),
    yrows: xmin.length,
    ymax,
    ymin,
    yrange: ymax - ymin,
    no_change,
    gain,
    xoffset,
  };
}

export function stdSettings(step: StdStep): StdSettings {
  const { name, xmean, xstd, ymean, ystd } = step;
  const x = { xmean: Matrix.column(xmean), xstd: Matrix.column(xstd) };
  return { name, xrows: xmean.length, yrows: xmean.length, ...x, ymean, ystd, ...gainSettings(step) };
}

function rowNumbers(rows: readonly number[]): Matrix {
  return Matrix.row(rows.map((row) => row + 1));
}

function otherRows(rows: readonly number[], count: number): number[] {
  const listed = new Set(rows);
  return [...indicesBelow(count)].filter((row) => !listed.has(row));
}

export function constantRowSettings({
  name,
  max_range,
  keep,
  constants,
}: ConstantRowsStep): ConstantRowSettings {
  const remove = otherRows(keep, constants.length);
  return {
    name,
    max_range,
    keep: rowNumbers(keep),
    remove: rowNumbers(remove),
    value: Matrix.column(remove.map((row) => constants[row])),
    xrows: constants.length,
    yrows: keep.length,
    constants: Matrix.column(constants),
    no_change: remove.length === 0,
  };
}

function unknownsSettings({ name, unknown, xmeans }: UnknownsStep): Struct {
  return {
    name,
    xrows: xmeans.length,
    yrows: xmeans.length + unknown.length,
    unknown: rowNumbers(unknown),
    known: rowNumbers(otherRows(unknown, xmeans.length)),
    xmeans: Matrix.column(xmeans),
    no_change: unknown.length === 0,
  };
}

export function processSettings(step: ProcessStep): Struct {
  if (step.name === "mapminmax") return minMaxSettings(step);
  if (step.name === "mapstd") return stdSettings(step);
  return step.name === "fixunknowns" ? unknownsSettings(step) : constantRowSettings(step);
}
