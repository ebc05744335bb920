/** Continuous systems at sample times. */

import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { minus, plus, times } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { horzcat, vertcat } from "../../language/operators/concatenate.ts";
import { toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { eye } from "../arrays/diagonals.ts";
import { expm } from "../linear/functions.ts";
import { inv } from "../linear/inverse.ts";
import { mtimes } from "../linear/mtimes.ts";
import type { Realisation } from "./linear-system.ts";
import { LinearSystem } from "./linear-system.ts";
import { ss, tf, toPlant } from "./models.ts";
import { polynomialsOf, StateSpace } from "./state-space.ts";
import { TransferFunction } from "./transfer-function.ts";

/**
 * One step of the state, x ← Φ·x + Γ·u + Λ·Δu, for an input that starts at u and rises evenly by Δu. All three are blocks
 * of one matrix exponential (Van Loan, 1978).
 */
export function transition(A: Matrix, B: Matrix, time: number): [Phi: Matrix, Gamma: Matrix, Lambda: Matrix] {
  const [n, m] = [A.rows, B.columns];
  const generator = vertcat(
    horzcat(times(A, time), times(B, time), new Matrix(n, m)),
    horzcat(new Matrix(m, n + m), eye(m)),
    new Matrix(m, n + 2 * m),
  );
  const blocks = index(expm(generator), colon(1, n), ":");
  const part = (first: number, count: number): Matrix => index(blocks, ":", colon(first + 1, first + count));
  return [part(0, n), part(n, m), part(n + m, m)];
}

type Method = "zoh" | "foh" | "tustin";

function sampled({ A, B, C, D }: Realisation, time: number, method: Method): Realisation {
  if (method === "tustin") {
    const half = times(A, time / 2);
    const M = inv(minus(eye(A.rows), half));
    const Bd = mtimes(M, times(B, time));
    return {
      A: mtimes(M, plus(eye(A.rows), half)),
      B: Bd,
      C: mtimes(C, M),
      D: plus(D, mtimes(C, times(Bd, 0.5))),
    };
  }
  const [Phi, Gamma, Lambda] = transition(A, B, time);
  if (method === "zoh") return { A: Phi, B: Gamma, C, D };
  return { A: Phi, B: plus(Gamma, minus(mtimes(Phi, Lambda), Lambda)), C, D: plus(D, mtimes(C, Lambda)) };
}

/** The same system with the sample time as its unit of time, which keeps the coefficients of a fast plant in scale. */
function inSamples({ numerator, denominator }: TransferFunction, time: number): TransferFunction {
  const [top, bottom] = [numerator, denominator].map((terms) => terms.map((term, k) => term * time ** k));
  return new TransferFunction(top, bottom);
}

function sampledTransferFunction(
  system: TransferFunction,
  time: number,
  method: Method,
  delay: number,
  lead: number,
): TransferFunction {
  const model = inSamples(system, time).realisation();
  const discrete = sampled(model, 1, method);
  // A delay is rounded up to whole samples, and the output is read that much later: at the share `lead` of a step.
  const [Phi, Gamma] = transition(model.A, model.B, lead);
  const late = { ...discrete, C: mtimes(model.C, Phi), D: plus(model.D, mtimes(model.C, Gamma)) };
  const [numerator, denominator] = polynomialsOf(lead === 0 ? discrete : late);
  return new TransferFunction(numerator.data, denominator.data, time, delay);
}

/** `c2d` gives a system of the kind that it is given, or for matrices, matrices. */
export interface Discretisation {
  (system: TransferFunction, Ts: Value, method?: Value): TransferFunction;
  (system: StateSpace, Ts: Value, method?: Value): StateSpace;
  (first: Value, second: Value, third?: Value): LinearSystem | Matrix;
  outputs(count: number, first: Value, second: Value, third?: Value): [LinearSystem | Matrix, Matrix];
}

/**
 * `c2d(system, Ts, method)`: the system at sample times, by `'zoh'` (the default), `'foh'` or `'tustin'`.
 * `[Ad, Bd] = c2d(A, B, Ts)` is the zero-order hold of a state equation.
 */
export const c2d: Discretisation = multiple(
  "c2d",
  (_, first: Value, second: Value, third?: Value): [LinearSystem] | [Matrix, Matrix] => {
    if (!(first instanceof LinearSystem)) {
      const [Phi, Gamma] = transition(...toPlant("c2d", first, second), toNumber(third, "c2d: Ts"));
      return [Phi, Gamma];
    }
    if (first.Ts !== 0) throw new MatlabError("c2d: the system is in discrete time already.");
    const time = toNumber(second, "c2d: Ts");
    if (!(time > 0 && time < Infinity)) throw mismatch("c2d: Ts", "positive", time);
    const name = toChoice(third ?? "zoh", "c2d: the method", ["zoh", "foh", "tustin", "bilinear"]);
    const method = name === "bilinear" ? "tustin" : name;
    const samples = first.InputDelay / time;
    const isWhole = method === "tustin" || Math.abs(samples - Math.round(samples)) <= 1e-12 * samples;
    const delay = isWhole ? Math.round(samples) : Math.ceil(samples);
    if (!isWhole && !(first instanceof TransferFunction && method === "zoh"))
      throw new MatlabError("c2d: a delay that is not a whole number of samples needs a tf and 'zoh' here.");
    if (first instanceof TransferFunction)
      return [sampledTransferFunction(first, time, method, delay, isWhole ? 0 : delay - samples)];
    return [new StateSpace(sampled(first.realisation(), time, method), time, delay)];
  },
) as Discretisation;

/**
 * The older `c2d`: `[Ad, Bd, Cd, Dd] = c2dm(A, B, C, D, Ts, method)` or `[numerator, denominator] = c2dm(num, den, Ts, method)`.
 * @gives same class
 */
export const c2dm: Multiple<
  [first: Value, second: Value, third: Value, ...rest: Value[]],
  [Matrix, Matrix, Matrix?, Matrix?]
> = multiple("c2dm", (_, ...args): [Matrix, Matrix, Matrix?, Matrix?] => {
  const isStateSpace = args.length > 4;
  const [time, method, extra] = args.slice(isStateSpace ? 4 : 2);
  if (extra !== undefined) throw mismatch("c2dm: the argument after the method", "left out", extra);
  if (!isStateSpace) {
    const { numerator, denominator } = c2d(tf(args[0], args[1]), time, method);
    return [Matrix.row(numerator), Matrix.row(denominator)];
  }
  const { A, B, C, D } = c2d(ss(args[0], ...args.slice(1, 4)), time, method);
  return [A, B, C, D];
});
