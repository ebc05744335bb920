/** What a system does over time. The commands that draw it are among the figures. */

import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { gt } from "../../language/operators/relational.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { ones } from "../arrays/filled.ts";
import { mtimes } from "../linear/mtimes.ts";
import { norm } from "../linear/norms.ts";
import { trace } from "../linear/products.ts";
import { abs } from "../numeric/elementwise/parts.ts";
import { diff } from "../numeric/reductions/cumulative.ts";
import { range } from "../numeric/reductions/extremes.ts";
import { any } from "../numeric/reductions/logical.ts";
import { toFinite, toVector } from "../numeric/shapes.ts";
import { transition } from "./discretise.ts";
import { type LinearSystem, toSystem } from "./linear-system.ts";
import { StateSpace } from "./state-space.ts";

export type TimeResponse = [y: Matrix, t: Matrix, x: Matrix];

/** The spacing of times that must be even, and for a discrete system its sample time. */
function spacingOf(caller: string, { Ts }: LinearSystem, times: Float64Array): number {
  const spacing = (times[times.length - 1] - times[0]) / (times.length - 1);
  const isEven =
    spacing > 0 && times.every((time, k) => Math.abs(time - times[0] - k * spacing) <= 1e-4 * spacing);
  if (isEven && (Ts <= 0 || Math.abs(spacing - Ts) <= 1e-4 * Ts)) return spacing;
  throw mismatch(
    `${caller}: t`,
    Ts > 0 ? `times that rise in steps of ${Ts}` : "times that rise in even steps",
    times,
  );
}

/** The outputs and states, a row for each time, for the inputs in the columns of `U`. */
function simulate(
  caller: string,
  system: LinearSystem,
  U: Matrix,
  t: Matrix,
  start: Value,
  isLinear: boolean,
): TimeResponse {
  const { A, B, C, D } = system.realisation();
  const spacing = spacingOf(caller, system, t.data);
  const lag = system.Ts === 0 ? system.InputDelay / spacing : system.InputDelay;
  if (Math.abs(lag - Math.round(lag)) > 1e-6)
    throw mismatch(`${caller}: the delay`, `a multiple of the time step, ${spacing}`, system.InputDelay);
  const delayed = (inputs: Matrix): Matrix =>
    index(
      horzcat(new Matrix(inputs.rows, Math.min(U.columns, Math.round(lag))), inputs),
      ":",
      colon(1, U.columns),
    );
  const [Phi, Gamma, Lambda] = system.Ts === 0 ? transition(A, B, spacing) : [A, B, undefined];
  const held = mtimes(Gamma, U);
  const rises = horzcat(diff(U, 1, 2), new Matrix(U.rows, 1));
  const forcing = delayed(Lambda && isLinear ? plus(held, mtimes(Lambda, rises)) : held);

  const n = A.rows;
  const X = new Matrix(n, U.columns);
  const initial = toVector(start, `${caller}: x0`);
  if (initial.count !== 0 && initial.count !== n) throw mismatch(`${caller}: x0`, `${n} numbers`, start);
  X.data.set(initial.data);
  X.data.set(forcing.data.subarray(0, X.count - n), n);
  for (let at = 0; at < X.count - n; at += n)
    for (let j = 0; j < n; j++)
      for (let i = 0; i < n; i++) X.data[at + n + i] += Phi.data[i + j * n] * X.data[at + j];
  const y = transpose(plus(mtimes(C, X), mtimes(D, delayed(U))));
  return [y, Matrix.column(t.data), system instanceof StateSpace ? transpose(X) : new Matrix(0, 0)];
}

/** The response to an input, which is joined by straight lines unless it jumps by most of its range in one step. */
export function responseTo(
  model: Value,
  u: Value,
  t: Value = [],
  start: Value = [],
  method?: Value,
): TimeResponse {
  const system = toSystem(model, "lsim: the system");
  const inputs = system.realisation().B.columns;
  const given = toFinite(u, "lsim: u");
  const U = given.columns === inputs ? transpose(given) : given;
  const sampleTimes = times(colon(0, U.columns - 1), Math.abs(system.Ts));
  const at = toVector(countOf(t) === 0 && system.Ts !== 0 ? sampleTimes : t, "lsim: t");
  if (U.rows !== inputs || U.columns !== at.count)
    throw mismatch("lsim: u", `${at.count}×${inputs}, a row for each time`, u);
  if (countOf(start) > 0 && !(system instanceof StateSpace))
    throw new MatlabError("lsim: only a state-space model takes x0.");
  const jumps = isTrue(any(gt(abs(diff(U, 1, 2)), times(0.75, range(U, 2))), "all"));
  return simulate(
    "lsim",
    system,
    U,
    at,
    start,
    toChoice(method ?? (jumps ? "zoh" : "foh"), "lsim: the method", ["zoh", "foh"]) === "foh",
  );
}

const STEPS: number = 200;
const LONGEST_DOUBLING: number = 60;

/** A time by which every mode has fallen to a hundredth, or one has grown a thousandfold. Otherwise, 10 s or 100 samples. */
function settlingTime(system: LinearSystem): number {
  const { A, B } = system.realisation();
  const size = (matrix: Matrix): number => Number(norm(matrix, "fro"));
  let time = Math.abs(system.Ts) || 1 / (size(A) || 1);
  let Phi = system.Ts === 0 ? transition(A, B, time)[0] : A;
  for (let k = 0; k < LONGEST_DOUBLING; k++, time *= 2, Phi = mtimes(Phi, Phi)) {
    // Traces follow the poles alone, whatever the scale of the states. An oscillation cannot cancel both.
    const modes = Math.max(
      Math.abs(Number(trace(Phi))),
      Math.sqrt(Math.abs(Number(trace(mtimes(Phi, Phi))))),
    );
    if (modes < 0.01 || modes > 1000) return time;
  }
  return 100 * Math.abs(system.Ts) || 10;
}

/** The response to a unit step: at the given times, up to a final time, or until it settles. */
export function stepResponse(model: Value, t?: Value): TimeResponse {
  const system = toSystem(model, "step: the system");
  if (system.realisation().B.columns !== 1) throw mismatch("step: the system", "of one input", model);
  const { Ts, InputDelay } = system;
  let at = toVector(t ?? settlingTime(system) + InputDelay * (Math.abs(Ts) || 1), "step: t");
  if (at.count === 1) {
    const fine = at.data[0] / STEPS;
    const spacing = Math.abs(Ts) || (InputDelay > 0 ? InputDelay / Math.ceil(InputDelay / fine) : fine);
    at = toMatrix(colon(0, spacing, at.data[0]), "step: t");
  }
  // The step comes at time 0, so earlier times than those asked for are simulated too.
  const spacing = spacingOf("step", system, at.data);
  const skipped = Math.round(at.data[0] / spacing);
  if (skipped < 0 || Math.abs(skipped * spacing - at.data[0]) > 1e-4 * spacing)
    throw mismatch("step: the first time", "0 or a multiple of the time step", at.data[0]);
  const all = toMatrix(times(colon(0, skipped + at.count - 1), spacing), "step: t");
  const [y, , x] = simulate("step", system, ones(1, all.count), all, [], false);
  const kept = colon(skipped + 1, all.count);
  return [index(y, kept, ":"), Matrix.column(at.data), x.count === 0 ? x : index(x, kept, ":")];
}
