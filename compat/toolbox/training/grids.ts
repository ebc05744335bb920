/** The grids of self-organising maps. */
import type { Dense } from "../../../src/dense.ts";
import { boxDistances, hexagonalGrid, linkDistances, squareGrid } from "../../../src/training/grids.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { toInteger } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { mandist } from "../companions/weight-functions.ts";
import { dist } from "../networks/dist.ts";
import { wrap } from "../networks/parts.ts";

/** The distances between this many neurons take 800 MB. */
const MAX_NEURONS: number = 10_000;

export function toSides(values: readonly Value[], subject: string): number[] {
  const sides = values.flatMap((value) =>
    Array.from(toNumericMatrix(value, subject).data, (side) => toInteger(side, subject, 1)),
  );
  const count = sides.reduce((product, side) => product * side, 1);
  if (sides.length > 0 && count <= MAX_NEURONS) return sides;
  throw new MatlabError(`${subject} must describe a grid of 1 to ${MAX_NEURONS} neurons, such as [8 8].`);
}

/** The positions of neurons on a square grid, one in each column: `gridtop([rows columns])`. */
export function gridtop(...dimensions: Value[]): Matrix {
  return wrap(squareGrid(toSides(dimensions, "gridtop: the dimensions")));
}

/** The positions of neurons on a hexagonal grid, one in each column: `hextop([rows columns])`. */
export function hextop(...dimensions: Value[]): Matrix {
  return wrap(hexagonalGrid(toSides(dimensions, "hextop: the dimensions")));
}

/** The number of links between each two positions, where a link joins positions at most 1 apart. */
export function linkdist(positions: Value): Matrix {
  return wrap(linkDistances(toNumericMatrix(positions, "linkdist: the positions")));
}

/** The largest difference in any one coordinate between each two positions. */
export function boxdist(positions: Value): Matrix {
  return wrap(boxDistances(toNumericMatrix(positions, "boxdist: the positions")));
}

export interface Grid {
  readonly sides: number[];
  readonly topology: "hextop" | "gridtop";
  readonly positions: Matrix;
}

/** The grid that a layer's settings describe. With no topology its neurons stand on a square one. */
export function gridOf(layer: Partial<Struct>, size: number, subject: string): Grid {
  const sides = toSides([layer.dimensions ?? size], `${subject}.dimensions`);
  const topology = toChoice(layer.topologyFcn || "gridtop", `${subject}.topologyFcn`, ["hextop", "gridtop"]);
  return { sides, topology, positions: (topology === "hextop" ? hextop : gridtop)(...sides) };
}

export function gridDistances({ distanceFcn }: Partial<Struct>, positions: Matrix, subject: string): Dense {
  const functions = { linkdist, dist, mandist, boxdist };
  const name = toChoice(distanceFcn || "linkdist", `${subject}.distanceFcn`, [
    "linkdist",
    "dist",
    "mandist",
    "boxdist",
  ]);
  return functions[name](positions);
}

/** A layer's `positions` and `distances`, if it has a topology. */
export function gridSettings(layer: Partial<Struct>, size: number, subject: string): Struct {
  if (!layer.topologyFcn || size === 0) return {};
  const { positions } = gridOf(layer, size, subject);
  return { positions, distances: wrap(gridDistances(layer, positions, subject)) };
}
