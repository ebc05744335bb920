/** The local optimisers. They reach MATLAB's optimum, but by a path of their own. */

import { allFinite } from "../../../src/dense.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toFloats } from "../numeric/result-class.ts";
import type { Outcome } from "../numeric/solvers/search.ts";
import { Search } from "../numeric/solvers/search.ts";
import { Region } from "./region.ts";
import type { Minimum } from "./sqp.ts";
import { minimise } from "./sqp.ts";

type Start = [search: Search, start: Float64Array, shaped: (x: Float64Array) => Numeric];

/** Reads what every local optimiser takes: the function, the starting point and the options. */
export function begin(name: string, f: Value, x0: Value, rest: readonly Value[]): Start {
  const { data, size } = toFloats(x0, `${name}: x0`);
  if (data.length === 0 || !allFinite(data)) throw mismatch(`${name}: x0`, "one or more finite numbers", x0);
  const usual = {
    tolX: 1e-10,
    tolFun: 1e-6,
    limit: 1000,
    evaluations: Math.max(3000, 200 * data.length),
    display: "final",
  };
  return [new Search(name, f, rest, usual), data, (x) => simplifyNumeric(Matrix.of(size, x.slice()))];
}

function outcomeOf(search: Search, minimum: Minimum, x: Numeric, algorithm: string): Outcome<Numeric> {
  const [, value, flag, output] = search.finish(x, minimum.value, algorithm, minimum.ending);
  return [
    x,
    value,
    flag,
    { ...output, firstorderopt: minimum.optimality, constrviolation: minimum.violation },
  ];
}

type Unconstrained = [...Outcome<Numeric>, gradient: Matrix, hessian?: Matrix];

/** The Hessian by central differences of the objective. */
function hessianAt(x: Float64Array, f: (x: Float64Array) => number): Matrix {
  const n = x.length;
  const steps = x.map((entry) => Number.EPSILON ** 0.25 * Math.max(1, Math.abs(entry)));
  const hessian = new Matrix(n, n);
  for (let j = 0; j < n; j++) {
    for (let i = 0; i <= j; i++) {
      const corner = (down: number, across: number): number => {
        const moved = x.with(i, x[i] + down * steps[i]);
        return down * across * f(moved.with(j, moved[j] + across * steps[j]));
      };
      const total = corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1);
      hessian.data[i + j * n] = hessian.data[j + i * n] = total / (4 * steps[i] * steps[j]);
    }
  }
  return hessian;
}

/**
 * `[x, fval, exitflag, output, gradient, hessian] = fminunc(f, x0, options)`: a local minimum near `x0`, by the BFGS
 * method. With `'SpecifyObjectiveGradient'` or `'GradObj'`, `f` gives its gradient as a second output.
 * @formula
 * @lookup
 * @gives double; double; -
 * @calls gradients
 */
export const fminunc: Multiple<[f: Value, x0: Value, ...rest: Value[]], Unconstrained> = multiple(
  "fminunc",
  (count, f, x0, ...rest): Unconstrained => {
    const [search, start, shaped] = begin("fminunc", f, x0, rest);
    const minimum = minimise(search, new Region("fminunc", start.length, [], () => []), start, shaped);
    const outcome = outcomeOf(search, minimum, shaped(minimum.x), "quasi-newton");
    const gradient = Matrix.column(minimum.gradient);
    return count < 6
      ? [...outcome, gradient]
      : [...outcome, gradient, hessianAt(minimum.x, (x) => search.evaluate(shaped(x)))];
  },
);

type Multipliers = Record<"lower" | "upper" | "ineqlin" | "eqlin" | "ineqnonlin" | "eqnonlin", Matrix>;

function multipliersOf({ multipliers, curved }: Minimum, region: Region): Multipliers {
  const { inequalities, values } = curved;
  return {
    ...region.multipliersOf(multipliers.slice(values.length)),
    ineqnonlin: Matrix.column(multipliers.slice(0, inequalities)),
    eqnonlin: Matrix.column(multipliers.slice(inequalities, values.length)),
  };
}

type Constrained = [...Outcome<Numeric>, lambda: Multipliers, gradient: Matrix];

/**
 * `[x, fval, exitflag, output, lambda, gradient] = fmincon(f, x0, A, b, Aeq, beq, lb, ub, nonlcon, options)`: a local
 * minimum with `A*x <= b`, `Aeq*x == beq`, `lb <= x <= ub` and, for `[c, ceq] = nonlcon(x)`, `c <= 0` and `ceq == 0`. It
 * uses sequential quadratic programming, whichever `'Algorithm'` is named, and never calls `f` outside the bounds.
 * @formula
 * @lookup
 * @gives double; double; -
 * @calls gradients
 */
export const fmincon: Multiple<[f: Value, x0: Value, ...rest: Value[]], Constrained> = multiple(
  "fmincon",
  (_, f, x0, ...rest): Constrained => {
    const [search, start, shaped] = begin("fmincon", f, x0, rest.slice(7));
    const region = new Region("fmincon", start.length, rest, (x) => [shaped(x), ...rest.slice(8)]);
    const minimum = minimise(search, region, start, shaped);
    return [
      ...outcomeOf(search, minimum, shaped(minimum.x), "sqp"),
      multipliersOf(minimum, region),
      Matrix.column(minimum.gradient),
    ];
  },
);
