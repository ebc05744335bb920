/** The matrix equations of stability proofs and state feedback. */

import { allFinite, largestMagnitude } from "../../../src/dense.ts";
import { solveSquare } from "../../../src/linalg/solve.ts";
import { ComplexArray } from "../../language/complex/complex-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { minus, plus, rdivide, times, uminus } from "../../language/operators/arithmetic.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { asMatrix, mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { eye } from "../arrays/diagonals.ts";
import { mldivide, mrdivide } from "../linear/divide.ts";
import { eig } from "../linear/eig.ts";
import { inv } from "../linear/inverse.ts";
import { mtimes } from "../linear/mtimes.ts";
import { norm, vecnorm } from "../linear/norms.ts";
import { issymmetric, kron } from "../linear/products.ts";
import { poly } from "../numeric/polynomials/algebra.ts";
import { checkSquare, toFinite } from "../numeric/shapes.ts";
import { ss, ssdata, toPlant } from "./models.ts";
import { StateSpace } from "./state-space.ts";

/** An equation for an n×m matrix is solved as one linear system of n·m unknowns. */
const MOST_UNKNOWNS: number = 4096;

function solveLinear(caller: string, C: Matrix, operator: () => Matrix): Matrix {
  if (C.count > MOST_UNKNOWNS)
    throw mismatch(`${caller}: the solution`, `of at most ${MOST_UNKNOWNS} elements`, C);
  const { x, rcond } = solveSquare(operator(), Matrix.column(C.data));
  if (!(rcond > Number.EPSILON) && C.count > 0)
    throw new MatlabError(`${caller}: the solution does not exist or is not unique.`);
  return new Matrix(C.rows, C.columns, x.data);
}

function symmetricPart(X: Matrix): Matrix {
  return times(0.5, plus(X, transpose(X)));
}

/** Reads `(A, Q)` as `(A, A', Q)`, and keeps the solution symmetric where it is so in exact arithmetic. */
function solveTwoSided(
  caller: string,
  a: Value,
  b: Value,
  c: Value | undefined,
  operator: (A: Matrix, B: Matrix) => Matrix,
): Matrix {
  const A = checkSquare(toFinite(a, `${caller}: A`), `${caller}: A`);
  const B = c === undefined ? transpose(A) : checkSquare(toFinite(b, `${caller}: B`), `${caller}: B`);
  const C = toFinite(c ?? b, `${caller}: the last argument`);
  if (C.rows !== A.rows || C.columns !== B.rows)
    throw mismatch(`${caller}: the last argument`, `${A.rows}×${B.rows}`, C);
  const X = solveLinear(caller, C, () => operator(A, transpose(B)));
  return c === undefined && issymmetric(C) ? symmetricPart(X) : X;
}

/**
 * `lyap(A, Q)` solves `A*X + X*A' + Q = 0`, and `lyap(A, B, C)` solves `A*X + X*B + C = 0`, for up to 64 states.
 * @gives same class
 */
export function lyap(A: Value, B: Value, C?: Value): Matrix {
  return solveTwoSided("lyap", A, B, C, (left, right) =>
    uminus(plus(kron(eye(right.rows), left), kron(right, eye(left.rows)))),
  );
}

/**
 * `dlyap(A, Q)` solves `A*X*A' - X + Q = 0`, and `dlyap(A, B, C)` solves `A*X*B - X + C = 0`, for up to 64 states.
 * @gives same class
 */
export function dlyap(A: Value, B: Value, C?: Value): Matrix {
  return solveTwoSided("dlyap", A, B, C, (left, right) =>
    minus(eye(left.rows * right.rows), kron(right, left)),
  );
}

/**
 * The controllability matrix `[B, A*B, A^2*B, ...]`.
 * @gives same class
 */
export function ctrb(A: Value, B?: Value): Matrix {
  const [a, b] = B === undefined ? ssdata.outputs(2, A) : toPlant("ctrb", A, B);
  const blocks = [b];
  while (blocks.length < a.rows) blocks.push(mtimes(a, blocks[blocks.length - 1]));
  return asMatrix(horzcat(...blocks), "ctrb").copy();
}

/**
 * The observability matrix `[C; C*A; C*A^2; ...]`.
 * @gives same class
 */
export function obsv(A: Value, C?: Value): Matrix {
  const [a, c] = C === undefined ? [ss(A).A, ss(A).C] : [toFinite(A, "obsv: A"), toFinite(C, "obsv: C")];
  return transpose(ctrb(transpose(a), transpose(c)));
}

function placePoles(caller: string, a: Value, b: Value, poles: Value): Matrix {
  const [A, B] = toPlant(caller, a, b);
  if (B.columns !== 1)
    throw mismatch(`${caller}: B`, "a column, since several inputs leave the gain open", b);
  const wanted = poly(poles);
  if (wanted instanceof ComplexArray || countOf(poles) !== A.rows)
    throw mismatch(`${caller}: the poles`, `${A.rows} numbers, real or in conjugate pairs`, poles);
  const last = new Matrix(A.rows, 1);
  last.data[A.rows - 1] = 1;
  // The columns of the controllability matrix grow like the powers of A, so each is scaled before it is judged.
  const columns = ctrb(A, B);
  const lengths = vecnorm(columns, 2, 1);
  const { x, rcond } = solveSquare(transpose(rdivide(columns, lengths)), rdivide(last, transpose(lengths)));
  if (!(rcond > Number.EPSILON)) throw new MatlabError(`${caller}: the system is not controllable.`);
  const row = Matrix.row(x.data);
  return wanted.data.reduce(
    (gain: Matrix, term) => plus(mtimes(gain, A), times(term, row)),
    new Matrix(1, A.rows),
  );
}

/**
 * The gain `K` that gives `A - B*K` these poles, for one input, by Ackermann's formula.
 * @gives double
 */
export function acker(A: Value, B: Value, poles: Value): Matrix {
  return placePoles("acker", A, B, poles);
}

/**
 * The gain `K` that gives `A - B*K` these poles, for one input.
 * @gives double
 */
export function place(A: Value, B: Value, poles: Value): Matrix {
  return placePoles("place", A, B, poles);
}

const MOST_DOUBLINGS: number = 64;

/** The solution of X = H + A'·X·(I + G·X)⁻¹·A that the doubling algorithm reaches (Chu, Fan and Lin, 2005). */
function doubling(A: Matrix, G: Matrix, H: Matrix): Matrix | undefined {
  for (let k = 0; k < MOST_DOUBLINGS && allFinite(H.data); k++) {
    // A is the closed loop over 2^k steps, so it vanishes only if the solution stabilises.
    if (largestMagnitude(A.data) < 1e-20) return H;
    const { x } = solveSquare(plus(eye(A.rows), mtimes(G, H)), toMatrix(horzcat(A, G), "G"));
    const [WA, WG] = [0, 1].map(
      (half) => new Matrix(A.rows, A.rows, x.data.slice(half * A.count, (half + 1) * A.count)),
    );
    H = symmetricPart(plus(H, mtimes(transpose(A), mtimes(H, WA))));
    G = symmetricPart(plus(G, mtimes(A, mtimes(WG, transpose(A)))));
    A = mtimes(A, WA);
  }
  return undefined;
}

/** The Cayley transform, which turns the continuous Riccati equation into a discrete one with the same solution. */
function cayley(A: Matrix, G: Matrix, Q: Matrix): [A: Matrix, G: Matrix, H: Matrix] {
  const shift = 1.5 * Number(norm(A, 1)) + Math.sqrt(Number(norm(G, 1)) * Number(norm(Q, 1))) || 1;
  const shifted = minus(A, times(shift, eye(A.rows)));
  const spread = mldivide(shifted, G);
  const W = times(2 * shift, inv(plus(transpose(shifted), mtimes(Q, spread))));
  return [plus(eye(A.rows), transpose(W)), mtimes(spread, W), mtimes(W, mrdivide(Q, shifted))];
}

type Regulator = [K: Matrix, S: Matrix, poles?: Matrix];

function regulator(
  caller: string,
  count: number,
  isDiscrete: boolean,
  [a, b, q, r, extra]: readonly Value[],
): Regulator {
  if (extra !== undefined) throw mismatch(`${caller}: the cross term`, "left out", extra);
  const [A, B] = toPlant(caller, a, b);
  const [Q, R] = [toFinite(q, `${caller}: Q`), toFinite(r ?? eye(B.columns), `${caller}: R`)];
  if (!sameSize(Q.size, A.size)) throw mismatch(`${caller}: Q`, `${formatSize(A.size)}, as A is`, q);
  if (R.rows !== B.columns || R.columns !== B.columns)
    throw mismatch(`${caller}: R`, `${B.columns}×${B.columns}`, r);
  const G = mtimes(B, mldivide(R, transpose(B)));
  const S = isDiscrete ? doubling(A, G, Q) : doubling(...cayley(A, G, Q));
  if (!S)
    throw new MatlabError(
      `${caller}: found no stabilising solution. Each unstable mode must be reached by B and weighed by Q.`,
    );
  const BS = mtimes(transpose(B), S);
  const K = isDiscrete ? mldivide(plus(R, mtimes(BS, B)), mtimes(BS, A)) : mldivide(R, BS);
  return count < 3 ? [K, S] : [K, S, eig(minus(A, mtimes(B, K)))];
}

/**
 * `[K, S, poles] = lqr(A, B, Q, R)` or `lqr(system, Q, R)`: the gain of least quadratic cost, and the Riccati solution.
 * @gives -; -; complex
 */
export const lqr: Multiple<[first: Value, ...rest: Value[]], Regulator> = multiple(
  "lqr",
  (count, first, ...rest): Regulator =>
    first instanceof StateSpace
      ? regulator("lqr", count, first.Ts !== 0, [first.A, first.B, ...rest])
      : regulator("lqr", count, false, [first, ...rest]),
);

/**
 * `[K, S, poles] = dlqr(A, B, Q, R)`: `lqr` for discrete time.
 * @gives -; -; complex
 */
export const dlqr: Multiple<[A: Value, B: Value, Q: Value, R: Value], Regulator> = multiple(
  "dlqr",
  (count, ...args): Regulator => regulator("dlqr", count, true, args),
);

type Riccati = [X: Matrix, poles?: Matrix, K?: Matrix];

/**
 * `[X, poles, K] = care(A, B, Q, R)` solves `A'*X + X*A - X*B/R*B'*X + Q = 0`. `R` is the identity by default.
 * @gives -; complex
 */
export const care: Multiple<[A: Value, B: Value, Q: Value, R?: Value], Riccati> = multiple(
  "care",
  (count, A, B, Q, R): Riccati => {
    const [K, S, poles] = regulator(
      "care",
      count < 2 ? 2 : 3,
      false,
      R === undefined ? [A, B, Q] : [A, B, Q, R],
    );
    return poles ? [S, poles, K] : [S];
  },
);
