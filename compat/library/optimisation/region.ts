/** The constraints of a problem, from the arguments `A, b, Aeq, beq, lb, ub, nonlcon`. */

import { callOutputs } from "../../language/call.ts";
import { ComplexArray } from "../../language/complex/complex-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { toFunctions } from "../numeric/solvers/settings.ts";
import type { Plane } from "./nearest-point.ts";
import { dotOf } from "./vectors.ts";

/** The values of the nonlinear constraints, inequalities first, and their gradients if the script gives them. */
export interface Curved {
  readonly values: Float64Array;
  readonly inequalities: number;
  readonly gradients?: Float64Array[];
}

function toPlanes(caller: string, n: number, a: Value, b: Value, isEquality: boolean): Plane[] {
  const [matrixName, sideName] = isEquality ? ["Aeq", "beq"] : ["A", "b"];
  const normals = transpose(toFinite(a, `${caller}: ${matrixName}`));
  const limits = toMatrix(b, `${caller}: ${sideName}`).data;
  if (normals.count > 0 && normals.rows !== n)
    throw mismatch(`${caller}: ${matrixName}`, `${n} columns wide, one for each variable`, a);
  if (normals.count !== n * limits.length)
    throw mismatch(`${caller}: ${sideName}`, `a number for each row of ${matrixName}`, b);
  return Array.from(limits, (limit, k) => ({ normal: columnOf(normals, k), limit, isEquality }));
}

function toBounds(subject: string, n: number, value: Value, open: number): Float64Array {
  const { data } = toMatrix(value, subject);
  if (data.includes(NaN)) throw mismatch(subject, "free of NaN", value);
  if (data.length !== 0 && data.length !== n)
    warn(
      `${subject} has ${data.length} numbers for ${n} variables. ${data.length < n ? "The others are unbounded" : "The rest are ignored"}.`,
      "optimlib:checkbounds:Length",
    );
  return new Float64Array(n).map((_, i) => data[i] ?? open);
}

export class Region {
  /** The inequalities, then the equalities. */
  readonly planes: readonly Plane[];
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly #curved: ((count: number, x: Float64Array) => readonly Value[]) | undefined;
  readonly #caller: string;

  /** `argumentsAt` gives what the script's functions are called with at a point. */
  constructor(
    caller: string,
    n: number,
    [A = [], b = [], Aeq = [], beq = [], lb = [], ub = [], nonlcon = []]: readonly Value[],
    argumentsAt: (x: Float64Array) => Value[],
  ) {
    this.#caller = caller;
    this.planes = [...toPlanes(caller, n, A, b, false), ...toPlanes(caller, n, Aeq, beq, true)];
    this.lower = toBounds(`${caller}: lb`, n, lb, -Infinity);
    this.upper = toBounds(`${caller}: ub`, n, ub, Infinity);
    const crossed = this.lower.findIndex((low, i) => low > this.upper[i]);
    if (crossed >= 0) throw new MatlabError(`${caller}: lb(${crossed + 1}) is above ub(${crossed + 1}).`);
    const [f] = toFunctions(nonlcon, `${caller}: nonlcon`);
    this.#curved = f && ((count, x) => callOutputs(f, count, argumentsAt(x)));
  }

  get isCurved(): boolean {
    return this.#curved !== undefined;
  }

  get isBounded(): boolean {
    return this.lower.some(Number.isFinite) || this.upper.some(Number.isFinite);
  }

  /** Moves `x` into the bounds, and returns it. */
  clip(x: Float64Array): Float64Array {
    for (let i = 0; i < x.length; i++) x[i] = Math.max(this.lower[i], Math.min(this.upper[i], x[i]));
    return x;
  }

  /** The finite bounds as planes, and for each its variable, from 1, with a minus sign for a lower bound. */
  walls(): (Plane & { readonly variable: number })[] {
    return [-1, 1].flatMap((sign) =>
      Array.from(sign < 0 ? this.lower : this.upper).flatMap((bound, i) =>
        Number.isFinite(bound)
          ? [
              {
                normal: new Float64Array(this.lower.length).with(i, sign),
                limit: sign * bound,
                isEquality: false,
                variable: sign * (i + 1),
              },
            ]
          : [],
      ),
    );
  }

  /** The multipliers of the planes and then the walls, sorted by MATLAB's names. */
  multipliersOf(all: Float64Array): Record<"lower" | "upper" | "ineqlin" | "eqlin", Matrix> {
    const { length } = this.planes;
    const inequalities = this.planes.filter((plane) => !plane.isEquality).length;
    const [lower, upper] = [new Matrix(this.lower.length, 1), new Matrix(this.lower.length, 1)];
    for (const [k, { variable }] of this.walls().entries())
      (variable < 0 ? lower : upper).data[Math.abs(variable) - 1] = all[length + k];
    return {
      lower,
      upper,
      ineqlin: Matrix.column(all.slice(0, inequalities)),
      eqlin: Matrix.column(all.slice(inequalities, length)),
    };
  }

  curvedAt(x: Float64Array, withGradients: boolean = false): Curved {
    const outputs = this.#curved?.(withGradients ? 4 : 2, x) ?? [[], []];
    const [c, ceq, ...slopes] = outputs.map(
      (output) =>
        toMatrix(
          output instanceof ComplexArray ? times(NaN, output.re) : output,
          `${this.#caller}: each output of nonlcon`,
        ).data,
    );
    const values = Float64Array.of(...c, ...ceq);
    if (slopes.length === 0) return { values, inequalities: c.length };
    const all = new Matrix(x.length, values.length, toMatrix(horzcat(...slopes), "nonlcon").data);
    return { values, inequalities: c.length, gradients: Array.from(values, (_, k) => columnOf(all, k)) };
  }

  /** By how much `x` misses the constraint that it misses most, apart from the bounds. */
  violation(x: Float64Array, { values, inequalities }: Curved = this.curvedAt(x)): number {
    const straight = this.planes.reduce((most, { normal, limit, isEquality }) => {
      const excess = dotOf(normal, x) - limit;
      return Math.max(most, isEquality ? Math.abs(excess) : excess);
    }, 0);
    return values.reduce(
      (most, value, k) => Math.max(most, k < inequalities ? value : Math.abs(value)),
      straight,
    );
  }
}
