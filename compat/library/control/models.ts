/** Making systems, joining them and reading them. */

import { times } from "../../language/operators/arithmetic.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { reshape } from "../arrays/reshape.ts";
import { eig } from "../linear/eig.ts";
import { poly, polyder, roots } from "../numeric/polynomials/algebra.ts";
import { polyval } from "../numeric/polynomials/fit.ts";
import { checkSquare, toFinite, toVector } from "../numeric/shapes.ts";
import { conv } from "../numeric/signals/convolution.ts";
import type { Realisation } from "./linear-system.ts";
import { toSystem } from "./linear-system.ts";
import { polynomialsOf, StateSpace } from "./state-space.ts";
import { connect, crossSum, multiply, TransferFunction, toTransferFunction } from "./transfer-function.ts";

/** Reads `Ts, 'InputDelay', tau`. With one input and one output, it is all the same where a delay stands. */
function toTiming(caller: string, args: Value[]): [sampleTime: number, delay: number] {
  const first = isText(args[0]) ? undefined : args.shift();
  const { Ts = first ?? 0, ...delays } = parseOptions(caller, args, [
    "Ts",
    "InputDelay",
    "OutputDelay",
    "IODelay",
  ]);
  const sampleTime = countOf(Ts) === 0 ? -1 : toNumber(Ts, `${caller}: Ts`);
  if (!(sampleTime >= 0 || sampleTime === -1)) throw mismatch(`${caller}: Ts`, "positive, 0 or -1", Ts);
  const delay = Object.values(delays).reduce(
    (total: number, each) => total + toNumber(each, `${caller}: a delay`),
    0,
  );
  if (delay >= 0 && delay < Infinity && (sampleTime === 0 || Number.isInteger(delay)))
    return [sampleTime, delay];
  throw mismatch(`${caller}: the delay`, "0 or more, and for discrete time a whole number of samples", delay);
}

function toCoefficients(value: Value | undefined, subject: string): Float64Array {
  const terms = value instanceof Cell && value.count === 1 ? value.items[0] : value;
  return toVector(toFinite(terms, subject), subject).data;
}

/**
 * A transfer function of one input and one output: `tf(numerator, denominator, Ts, 'InputDelay', tau)`, `tf('s')`,
 * `tf('z', Ts)`, `tf(gain)` or `tf(system)`. Transfer functions combine by `+`, `-`, `*`, `/`, `^` and `exp(-tau*s)`.
 */
export function tf(first: Value, ...rest: Value[]): TransferFunction {
  if (isText(first)) {
    const isDiscrete = toChoice(first, "tf: the variable", ["s", "z"]) === "z";
    return new TransferFunction(
      [1, 0],
      [1],
      ...toTiming("tf", isDiscrete && rest.length === 0 ? [-1] : rest),
    );
  }
  if (rest.length === 0) return toTransferFunction(first, "tf: the argument");
  const denominator = toCoefficients(rest.shift(), "tf: the denominator");
  return new TransferFunction(
    toCoefficients(first, "tf: the numerator"),
    denominator,
    ...toTiming("tf", rest),
  );
}

/**
 * The transfer function with these zeros, poles and gain, and `tf`'s sample time and delay. It is displayed as `tf` displays it.
 */
export function zpk(zeros: Value, poles: Value, gain: Value, ...timing: Value[]): TransferFunction {
  const [top, bottom] = [zeros, poles].map((places) =>
    countOf(places) === 0 ? 1 : poly(reshape(places, 1, [])),
  );
  return tf(times(toNumber(gain, "zpk: the gain"), top), bottom, ...timing);
}

/** The transfer function Kp + Ki/s + Kd·s/(Tf·s + 1) of a continuous controller. */
export function pid(Kp: Value, Ki: Value = 0, Kd: Value = 0, Tf: Value = 0): TransferFunction {
  const [p, i, d, lag] = [Kp, Ki, Kd, Tf].map((gain) => toNumber(gain, "pid: each parameter"));
  const [top, bottom] =
    d === 0
      ? [[p], [1]]
      : [
          [p * lag + d, p],
          [lag, 1],
        ];
  if (i === 0) return new TransferFunction(top, bottom);
  return new TransferFunction(crossSum(top, [1, 0], i, bottom, [0, 1]), [...bottom, 0]);
}

/** The matrices of a state equation, which must fit each other. */
export function toPlant(caller: string, a: Value, b: Value | undefined): [A: Matrix, B: Matrix] {
  const [A, B] = [checkSquare(toFinite(a, `${caller}: A`), `${caller}: A`), toFinite(b, `${caller}: B`)];
  if (B.rows === A.rows) return [A, B];
  throw mismatch(`${caller}: B`, `${A.rows} rows long, as A is`, b);
}

function toRealisation(caller: string, [a, b, c, d]: readonly Value[]): Realisation {
  const [A, B] = toPlant(caller, a, b);
  const [C, given] = [toFinite(c, `${caller}: C`), toFinite(d, `${caller}: D`)];
  if (C.columns !== A.rows) throw mismatch(`${caller}: C`, `${A.rows} columns wide, as A is`, c);
  const D = given.count <= 1 && !given.data[0] ? new Matrix(C.rows, B.columns) : given;
  if (D.rows === C.rows && D.columns === B.columns) return { A, B, C, D };
  throw mismatch(`${caller}: D`, `${C.rows}×${B.columns}, or 0`, d);
}

/** A state-space model: `ss(A, B, C, D, Ts)`, or `ss(system)`, whose states for a transfer function are those of `tf2ss`. */
export function ss(first: Value, ...rest: Value[]): StateSpace {
  if (rest.length > 0)
    return new StateSpace(toRealisation("ss", [first, ...rest]), ...toTiming("ss", rest.slice(3)));
  const system = toSystem(first, "ss: the argument");
  return new StateSpace(system.realisation(), system.Ts, system.InputDelay);
}

type Polynomials<Form> = [numerator: Form, denominator: Form, Ts: number];

/** `tfdata` gives rows with `'v'`, and otherwise cells that hold them. */
export interface TransferData {
  (system: Value): Cell<Matrix>;
  (system: Value, form: Value): Matrix;
  outputs(count: number, system: Value): Polynomials<Cell<Matrix>>;
  outputs(count: number, system: Value, form: Value): Polynomials<Matrix>;
}

/**
 * `[numerator, denominator, Ts] = tfdata(system, 'v')`: two rows of one length; without `'v'`, cells that hold them.
 * @gives double
 */
export const tfdata: TransferData = multiple(
  "tfdata",
  (_, system: Value, form?: Value): Polynomials<Matrix | Cell> => {
    const { numerator, denominator, Ts } = toTransferFunction(
      toSystem(system, "tfdata: the argument"),
      "tfdata: the system",
    );
    const isBare = form !== undefined && toChoice(form, "tfdata: the second argument", ["vector"]);
    const [top, bottom] = [numerator, denominator].map((terms) =>
      isBare ? Matrix.row(terms) : Cell.row([Matrix.row(terms)]),
    );
    return [top, bottom, Ts];
  },
) as TransferData;

type Matrices = [A: Matrix, B: Matrix, C: Matrix, D: Matrix, Ts: number];

/**
 * `[A, B, C, D, Ts] = ssdata(system)`: the matrices of `ss(system)`.
 * @gives double
 */
export const ssdata: Multiple<[system: Value], Matrices> = multiple("ssdata", (_, system): Matrices => {
  const { A, B, C, D, Ts } = ss(system);
  return [A, B, C, D, Ts];
});

/** `[A, B, C, D] = tf2ss(numerator, denominator)`: the controller canonical form. */
export const tf2ss: Multiple<[numerator: Value, denominator: Value], Matrices> = multiple(
  "tf2ss",
  (_, numerator, denominator): Matrices => ssdata.outputs(4, tf(numerator, denominator)),
);

/** `[numerators, denominator] = ss2tf(A, B, C, D, input)`: a row of numerators for each output, from one input. */
export const ss2tf: Multiple<[A: Value, B: Value, C: Value, D: Value, input?: Value], [Matrix, Matrix]> =
  multiple("ss2tf", (_, A, B, C, D, input): [Matrix, Matrix] => {
    const model = toRealisation("ss2tf", [A, B, C, D]);
    const chosen = toInteger(
      input ?? (model.B.columns === 1 ? 1 : undefined),
      "ss2tf: the input's number",
      1,
    );
    if (chosen > model.B.columns)
      throw mismatch("ss2tf: the input's number", `at most ${model.B.columns}`, chosen);
    return polynomialsOf(model, chosen - 1);
  });

/** The transfer function of a closed loop with `back` in its return path, which is subtracted unless `sign` is +1. */
export function feedback(forward: Value, back: Value, sign: Value = -1): TransferFunction {
  const direction = toNumber(sign, "feedback: the sign");
  if (Math.abs(direction) !== 1) throw mismatch("feedback: the sign", "+1 or -1", sign);
  return connect("feedback", [forward, back], (a, b, c, d) => [
    conv(a, d).data,
    crossSum(b, d, -direction, a, c),
  ]);
}

/** The transfer function of two systems in a chain. */
export function series(first: Value, second: Value): TransferFunction {
  return multiply(second, first);
}

/**
 * The poles of a system, as a column.
 * @gives complex
 */
export function pole(system: Value): Matrix {
  return system instanceof StateSpace ? eig(system.A) : roots(tfdata.outputs(2, system, "v")[1]);
}

/** The gain of a system of one input and one output in the steady state. */
export function dcgain(system: Value): number {
  const { numerator, denominator, Ts } = toTransferFunction(
    toSystem(system, "dcgain: the argument"),
    "dcgain: the system",
  );
  let [top, bottom] = [Matrix.row(numerator), Matrix.row(denominator)];
  const at = (terms: Matrix): number => Number(polyval(terms, Ts === 0 ? 0 : 1));
  // A zero that cancels an integrator leaves the ratio of the derivatives.
  while (at(top) === 0 && at(bottom) === 0) [top, bottom] = [polyder(top), polyder(bottom)];
  return at(top) / at(bottom);
}
