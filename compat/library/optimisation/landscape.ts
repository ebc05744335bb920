import type { Value } from "../../language/values/value.ts";
import type { Search } from "../numeric/solvers/search.ts";
import type { Plane } from "./nearest-point.ts";
import type { Curved, Region } from "./region.ts";
import { dotOf } from "./vectors.ts";

export interface Point {
  readonly x: Float64Array;
  readonly value: number;
  readonly curved: Curved;
  readonly violation: number;
  /** The objective's gradient, if the script gives it. */
  readonly given?: Float64Array;
}

/** The objective's gradient, and the constraints as planes for the step: nonlinear ones, linear ones, then bounds. */
export interface Tangents {
  readonly gradient: Float64Array;
  readonly planes: readonly Plane[];
}

/** A constraint's change, or 0 if that is only rounding: a slope of noise would send the next step far away. */
function riseOf(before: number, after: number): number {
  return Math.abs(after - before) > Number.EPSILON * Math.abs(before) ? after - before : 0;
}

/** The function and the region, as the method samples them. */
export class Landscape {
  /** Forward differences serve until they are too coarse to make progress. */
  isCentral: boolean;
  readonly #search: Search;
  readonly #region: Region;
  readonly #shaped: (x: Float64Array) => Value;
  readonly #fixed: readonly Plane[];
  readonly #hasGradient: boolean;
  readonly #hasNormals: boolean;

  constructor(search: Search, region: Region, shaped: (x: Float64Array) => Value) {
    [this.#search, this.#region, this.#shaped] = [search, region, shaped];
    this.#fixed = [...region.planes, ...region.walls()];
    this.#hasGradient = search.isOn("GradObj");
    this.#hasNormals = search.isOn("GradConstr");
    this.isCentral = search.choice("FinDiffType", ["forward", "central"]) === "central";
  }

  at(x: Float64Array): Point {
    const [value, given] = this.#hasGradient
      ? this.#search.withGradient(this.#shaped(x))
      : [this.#search.evaluate(this.#shaped(x))];
    const curved = this.#region.curvedAt(x, this.#hasNormals);
    return { x, value, given, curved, violation: this.#region.violation(x, curved) };
  }

  tangentsAt(point: Point): Tangents {
    const { x, curved, given } = point;
    const gradient = given ?? new Float64Array(x.length);
    const normals = curved.gradients ?? Array.from(curved.values, () => new Float64Array(x.length));
    for (let i = 0; i < x.length && !(given && (curved.gradients || normals.length === 0)); i++) {
      const [a, b] = this.#neighbours(point, i);
      const width = b.x[i] - a.x[i] || Infinity;
      if (!given) gradient[i] = (b.value - a.value) / width;
      if (!curved.gradients)
        for (const [k, normal] of normals.entries())
          normal[i] = riseOf(a.curved.values[k], b.curved.values[k]) / width;
    }
    const tangents = normals.map((normal, k) => ({
      normal,
      limit: -curved.values[k],
      isEquality: k >= curved.inequalities,
    }));
    const shifted = this.#fixed.map((plane) => ({
      ...plane,
      limit: plane.limit - dotOf(plane.normal, x),
    }));
    return { gradient, planes: [...tangents, ...shifted] };
  }

  /** Two points for a difference along one variable. Both are within the bounds, and have finite values. */
  #neighbours(point: Point, i: number): [Point, Point] {
    const share = this.isCentral ? Math.cbrt(Number.EPSILON) : Math.sqrt(Number.EPSILON);
    const step = Math.max(share * Math.max(1, Math.abs(point.x[i])), this.#search.number("DiffMinChange", 0));
    const beside = (sign: number): Point => {
      const x = this.#region.clip(point.x.with(i, point.x[i] + sign * step));
      const other = Math.abs(x[i] - point.x[i]) > step / 2 ? this.at(x) : point;
      return Number.isFinite(other.value + other.violation) ? other : point;
    };
    const ahead = beside(1);
    return [this.isCentral || ahead === point ? beside(-1) : point, ahead];
  }
}
