import { MatlabError } from "../../language/errors.ts";
import { minus, plus, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { eye } from "../arrays/diagonals.ts";
import { chol } from "../linear/factorizations.ts";
import { inv } from "../linear/inverse.ts";
import { mtimes } from "../linear/mtimes.ts";
import { norm } from "../linear/norms.ts";
import { checkSquare, toFinite } from "../numeric/shapes.ts";
import { nearestPoint } from "./nearest-point.ts";
import { Region } from "./region.ts";
import { dotOf } from "./vectors.ts";

type Solution = [x: Numeric, value: Numeric, flag: number, output: Struct, multipliers: Struct];

/** The weight of the pull towards the last point, relative to the largest curvature. It makes a semidefinite problem definite. */
const PULL: number = 1e-7;
const MOST_ROUNDS: number = 500;

/**
 * `[x, value, exitflag, output, lambda] = quadprog(H, f, A, b, Aeq, beq, lb, ub, x0, options)`: the minimum of `x'*H*x/2 + f'*x`
 * under linear constraints, for a positive semidefinite `H`. `exitflag` is −2 if no point meets them. It needs no `x0`, and the options have no effect.
 */
export const quadprog: Multiple<[H: Value, f: Value, ...rest: Value[]], Solution> = multiple(
  "quadprog",
  (_, hessian, f, ...rest): Solution => {
    const given = checkSquare(toFinite(hessian, "quadprog: H"), "quadprog: H");
    const [H, n] = [times(0.5, plus(given, transpose(given))), given.rows];
    const slope = Matrix.column(countOf(f) === 0 ? new Float64Array(n) : toFinite(f, "quadprog: f").data);
    if (slope.count !== n) throw mismatch("quadprog: f", `${n} numbers, as H has rows`, f);
    if (rest.length > 8) throw mismatch("quadprog: the argument after the options", "left out", rest[8]);
    const region = new Region("quadprog", n, rest.slice(0, 6), () => []);
    const walls = region.walls();
    const pull = PULL * (Number(norm(H, 1)) || 1);
    const [R, failure] = chol.outputs(2, plus(H, times(pull, eye(n))));
    if (failure > 0)
      throw new MatlabError("quadprog: H must be positive semidefinite. For another, use fmincon.");

    // In the coordinates R·x, each round's minimum is the point of the region that is nearest to the free minimum.
    const inverse = inv(R);
    const transformed = (normal: Float64Array): Float64Array => mtimes(Matrix.row(normal), inverse).data;
    const planes = [...region.planes, ...walls].map((plane) => ({
      ...plane,
      normal: transformed(plane.normal),
    }));
    let x = new Matrix(n, 1);
    for (let round = 1; ; round++) {
      const nearest = nearestPoint(transformed(minus(times(pull, x), slope).data), planes);
      if (!nearest) return [new Matrix(0, 0), new Matrix(0, 0), -2, { iterations: round }, {}];
      const before = x;
      x = Matrix.column(region.clip(mtimes(inverse, Matrix.column(nearest.point)).data));
      const { multipliers } = nearest;
      for (const [k, { variable, limit }] of walls.entries())
        if (multipliers[region.planes.length + k] > 0)
          x.data[Math.abs(variable) - 1] = Math.sign(variable) * limit;
      const hasSettled = Number(norm(minus(x, before))) <= 1e-8 * Number(norm(x));
      if (!hasSettled && round < MOST_ROUNDS) continue;
      const value = dotOf(x.data, plus(times(0.5, mtimes(H, x)), slope).data);
      return [
        simplifyNumeric(x),
        value,
        +hasSettled,
        { iterations: round },
        region.multipliersOf(multipliers),
      ];
    }
  },
);
