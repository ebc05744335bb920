/**
 * A local minimum by sequential quadratic programming, which without constraints is the BFGS method. The inverse of the
 * Hessian's estimate is kept as J·J', so that in the coordinates u of a step J·u each subproblem is a nearest point.
 */

import { largestMagnitude } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { eye } from "../arrays/diagonals.ts";
import { mtimes } from "../linear/mtimes.ts";
import { columnOf } from "../numeric/shapes.ts";
import type { Ending, Phase, Search } from "../numeric/solvers/search.ts";
import type { Point, Tangents } from "./landscape.ts";
import { Landscape } from "./landscape.ts";
import { nearestPoint } from "./nearest-point.ts";
import type { Region } from "./region.ts";
import { asRows, dotOf, moveAlong } from "./vectors.ts";

export interface Minimum extends Point, Tangents {
  readonly multipliers: Float64Array;
  /** The largest entry of the Lagrangian's gradient. */
  readonly optimality: number;
  readonly ending: Ending | undefined;
}

/** An objective below this is taken to have no minimum. */
const UNBOUNDED: number = -1e20;

function lagrangianGradient({ gradient, planes }: Tangents, multipliers: Float64Array): Float64Array {
  return planes.reduce<Float64Array>(
    (sum, { normal }, k) => (multipliers[k] === 0 ? sum : moveAlong(sum, multipliers[k], normal)),
    gradient.slice(),
  );
}

function inCoordinates(root: Matrix, vector: Float64Array): Float64Array {
  return mtimes(new Matrix(1, vector.length, vector), root).data;
}

interface Step {
  readonly u: Float64Array;
  readonly multipliers: Float64Array;
  /** The share of the violation that the step removes, by the linear model. */
  readonly share: number;
}

/** The step that the model suggests. If its planes exclude each other, only a part of the violation is removed. */
function suggestedStep(root: Matrix, { gradient, planes }: Tangents): Step {
  const start = inCoordinates(root, gradient).map((slope) => -slope);
  const normals =
    planes.length > 0 ? transpose(mtimes(asRows(planes.map(({ normal }) => normal)), root)) : root;
  for (const share of [1, 0.5, 0.1, 0.01, 0]) {
    const eased = planes.map(({ limit, isEquality }, k) => ({
      normal: columnOf(normals, k),
      limit: isEquality || limit < 0 ? share * limit : limit,
      isEquality,
    }));
    const found = nearestPoint(start, eased);
    if (found) return { u: found.point, multipliers: found.multipliers, share };
  }
  return { u: new Float64Array(start.length), multipliers: new Float64Array(planes.length), share: 0 };
}

/** The BFGS update for the step J·u, with Powell's damping, which keeps the estimate positive definite. */
function update(root: Matrix, u: Float64Array, change: Float64Array, isFresh: boolean): Matrix {
  const step = mtimes(root, Matrix.column(u));
  let v = inCoordinates(root, change);
  const [expected, found] = [dotOf(u, u), dotOf(u, v)];
  if (isFresh && found > 0) {
    // The first step tells the scale of the curvature.
    const scale = Math.sqrt(found / dotOf(v, v));
    return update(
      times(root, scale),
      u.map((entry) => entry / scale),
      change,
      false,
    );
  }
  const kept = found < 0.2 * expected ? (0.8 * expected) / (expected - found) : 1;
  v = v.map((entry, i) => kept * entry + (1 - kept) * u[i]);
  const curvature = dotOf(u, v);
  const row = u.map((entry, i) => entry / Math.sqrt(curvature * expected) - v[i] / curvature);
  return row.every(Number.isFinite) ? plus(root, times(step, Matrix.row(row))) : root;
}

/** Shortens a step until `merit` falls by a part of what `slope` promises, or the step is lost in rounding. */
function backtrack(
  pointAt: (length: number) => Point,
  merit: (point: Point) => number,
  from: Point,
  slope: number,
  shortest: number,
): [Point, length: number] | undefined {
  for (let length = 1; length > shortest && slope < 0; ) {
    const point = pointAt(length);
    const rise = merit(point) - merit(from);
    if (rise <= 1e-4 * length * slope) return [point, length];
    // The minimum of the parabola through what is known, unless that is too bold or too timid.
    length *= Math.max(0.1, Math.min(0.5, (-slope * length) / (2 * (rise - slope * length)) || 0));
  }
  return undefined;
}

export function minimise(
  search: Search,
  region: Region,
  start: Float64Array,
  shaped: (x: Float64Array) => Value,
): Minimum {
  const landscape = new Landscape(search, region, shaped);
  const tolCon = search.number("TolCon", 1e-6);
  let point = landscape.at(region.clip(start.slice()));
  if (!Number.isFinite(point.value + point.violation))
    throw new MatlabError(
      `${search.name}: the objective or a constraint is not a finite real number at the starting point.`,
    );
  let model = landscape.tangentsAt(point);
  // No variable moves by much more than 1 in the first step.
  const freshRoot = (): Matrix =>
    times(eye(start.length, start.length), Math.max(1, largestMagnitude(model.gradient)) ** -0.5);
  let [root, isFresh, penalty] = [freshRoot(), true, 0];

  for (let phase: Phase = "init"; ; phase = "iter") {
    const { u, multipliers, share } = suggestedStep(root, model);
    const slopes = lagrangianGradient(model, multipliers);
    const optimality = model.planes.reduce(
      (most, { limit }, k) => Math.max(most, Math.abs(multipliers[k] * limit)),
      largestMagnitude(slopes),
    );
    const isFeasible = point.violation <= tolCon;
    const ended = (ending?: Ending): Minimum => ({ ...point, ...model, multipliers, optimality, ending });
    search.report(phase, shaped(point.x), {
      fval: point.value,
      firstorderopt: optimality,
      constrviolation: point.violation,
    });
    if (isFeasible && optimality <= search.tolFun) return ended([1, "found a local minimum"]);
    if (isFeasible && point.value < UNBOUNDED)
      return ended([-3, "stopped because the objective has no lower bound"]);
    if (search.exhausted) return ended();

    const needed = 1.5 * multipliers.reduce((sum, multiplier) => sum + Math.abs(multiplier), 0);
    penalty = Math.max(needed, (penalty + needed) / 2);
    const from = point;
    const direction = mtimes(root, Matrix.column(u)).data;
    const stride = largestMagnitude(direction.map((entry, i) => entry / (1 + Math.abs(from.x[i]))));
    const found = backtrack(
      (length) => landscape.at(region.clip(moveAlong(from.x.slice(), length, direction))),
      ({ value, violation }) => value + penalty * violation,
      from,
      dotOf(model.gradient, direction) - penalty * share * from.violation,
      Number.EPSILON / stride,
    );
    if (found) {
      const [next, length] = found;
      [point, model] = [next, landscape.tangentsAt(next)];
      root = update(
        root,
        u.map((entry) => length * entry),
        moveAlong(lagrangianGradient(model, multipliers), -1, slopes),
        isFresh,
      );
      search.step(point.value);
      if (length * stride > search.tolX) {
        isFresh = false;
        continue;
      }
    }
    // Progress has stopped. Finer differences may revive it, and then a new estimate of the Hessian.
    if (!landscape.isCentral) {
      landscape.isCentral = true;
      model = landscape.tangentsAt(point);
    } else if (!isFresh) [root, isFresh] = [freshRoot(), true];
    else if (point.violation > tolCon) return ended([-2, "found no point that meets the constraints"]);
    else return ended([2, "stopped at a possible local minimum, where its steps fell below TolX"]);
  }
}
