import { propertyListing } from "../../../language/display/containers.ts";
import { MatlabError } from "../../../language/errors.ts";
import { unknownField } from "../../../language/indexing/contents.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { toChoice } from "../../../language/options.ts";
import { Collection } from "../../../language/values/collection.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { asCell, isCell } from "../../../language/values/foreign-cell.ts";
import { isText, sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { formatSize, type Size, sameSize } from "../../../language/values/size.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { ndgrid } from "../../arrays/grids.ts";
import { columnOf } from "../shapes.ts";
import { sampleSurface, toPoints } from "./scattered.ts";
import {
  distinctSites,
  type Extrapolation,
  type Interpolation,
  type Surface,
  surfaceThrough,
} from "./surfaces.ts";

const NAME: string = "scatteredInterpolant";

function toInterpolation(value: Value): Interpolation {
  return toChoice(value, `${NAME}: the method`, ["linear", "nearest", "natural"]);
}

function toExtrapolation(value: Value): Extrapolation {
  return toChoice(value, `${NAME}: the extrapolation`, ["linear", "nearest", "none"]);
}

/** The coordinates in `F(xq, yq)`, `F(points)` or `F({xg, yg})`. */
function toQueries(args: readonly Value[]): Matrix[] {
  const [first] = args;
  const subject = `${NAME}: the queries`;
  const lines = args.length === 1 && isCell(first) ? asCell(first).items : [];
  const given = lines.length === 2 ? ndgrid.outputs(2, lines[0], lines[1]) : args;
  const [X, Y, extra] = given.map((value) => toMatrix(value, subject));
  if (!Y && X?.columns === 2) return [0, 1].map((j) => Matrix.column(columnOf(X, j)));
  if (!Y || extra) throw mismatch(subject, "xq and yq, or a matrix of two columns", extra ?? X);
  if (sameSize(X.size, Y.size)) return [X, Y];
  throw mismatch(`${NAME}: yq`, `${formatSize(X.size)}, as xq is`, Y);
}

type Properties = {
  Points: Matrix;
  Values: Matrix;
  Method: Interpolation;
  ExtrapolationMethod: Extrapolation;
};

/** A surface through scattered points, which is read as `F(xq, yq)`. */
export class ScatteredInterpolant extends Collection {
  #properties: Readonly<Properties>;
  #surface: Surface | undefined;

  constructor(properties: Properties) {
    super();
    this.#properties = properties;
  }

  override get className(): string {
    return NAME;
  }

  override get size(): Size {
    return [1, 1];
  }

  override read(subscripts: readonly Value[]): Numeric {
    const { Points, Values, Method, ExtrapolationMethod } = this.#properties;
    if (Values.count !== Points.rows)
      throw mismatch(`${NAME}: Values`, `a number for each of the ${Points.rows} points`, Values);
    if (!this.#surface) {
      const [x, y] = toPoints(NAME, Points);
      this.#surface = surfaceThrough(distinctSites(x, y, Values.elements), Method, ExtrapolationMethod);
    }
    const [X, Y] = toQueries(subscripts);
    return sampleSurface(this.#surface, X, Y);
  }

  override write(): never {
    throw new MatlabError(`${NAME}: set F.Values or F.Points. F(xq, yq) can only be read.`);
  }

  override fieldNames(): readonly string[] {
    return Object.keys(this.#properties);
  }

  override getField(name: string): Value {
    if (Object.hasOwn(this.#properties, name)) return this.toStruct()[name];
    throw unknownField(name, this.fieldNames());
  }

  override setField(name: string, value: Value): void {
    const changed = { ...this.#properties };
    if (name === "Points") changed.Points = pointsOf(value);
    else if (name === "Values") changed.Values = valuesOf(value);
    else if (name === "Method") changed.Method = toInterpolation(value);
    else if (name === "ExtrapolationMethod") changed.ExtrapolationMethod = toExtrapolation(value);
    else throw unknownField(name, this.fieldNames());
    [this.#properties, this.#surface] = [changed, undefined];
  }

  override copy(): ScatteredInterpolant {
    const twin = new ScatteredInterpolant(this.#properties);
    twin.#surface = this.#surface;
    return twin;
  }

  override toStruct(): Struct {
    const { Points, Values } = this.#properties;
    return { ...this.#properties, Points: Points.copy(), Values: Values.copy() };
  }

  override toString(): string {
    return propertyListing(NAME, this.toStruct());
  }
}

function pointsOf(x: Value, y?: Value): Matrix {
  return horzcat(...toPoints(NAME, x, y).map((list) => Matrix.column(list)));
}

function valuesOf(v: Value): Matrix {
  return Matrix.column(toMatrix(v, `${NAME}: the values`).data);
}

/**
 * `F = scatteredInterpolant(x, y, v, method, extrapolation)`, or with a matrix of points for `x, y`: a surface in the
 * plane, read as `F(xq, yq)`. The method is `'linear'` (the default), `'natural'` or `'nearest'`. Outside the points'
 * hull it goes on as `'linear'`, `'nearest'` or `'none'`.
 */
export function scatteredInterpolant(...args: Value[]): ScatteredInterpolant {
  const named = args.findIndex(isText);
  const [method = "linear", outside, extra] = named < 0 ? [] : args.splice(named);
  if (extra !== undefined) throw mismatch(`${NAME}: the argument after the extrapolation`, "left out", extra);
  const v = args.pop();
  const [x, y, z] = args;
  if (v === undefined || x === undefined || z !== undefined || (y === undefined && sizeOf(x)[1] !== 2))
    throw new MatlabError(`${NAME}: give points in the plane, as x, y, v or as two columns and v.`);
  const [Points, Values, Method] = [pointsOf(x, y), valuesOf(v), toInterpolation(method)];
  if (Values.count !== Points.rows)
    throw mismatch(`${NAME}: v`, `a number for each of the ${Points.rows} points`, v);
  const ExtrapolationMethod = toExtrapolation(outside ?? (Method === "nearest" ? Method : "linear"));
  return new ScatteredInterpolant({ Points, Values, Method, ExtrapolationMethod });
}

/** The older form of `scatteredInterpolant`, which gives NaN outside the points' hull. */
export function TriScatteredInterp(...args: Value[]): ScatteredInterpolant {
  return scatteredInterpolant(...args, ...(args.some(isText) ? [] : ["linear"]), "none");
}
