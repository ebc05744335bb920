/** What a solver reports of its steps: the states at chosen times, or a solution that `deval` reads at any time. */

import { index } from "../../../language/indexing/read.ts";
import { colon } from "../../../language/operators/colon.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../../language/values/struct.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { pieceAt } from "../interpolation/curves.ts";
import { toVector } from "../shapes.ts";
import { type EventFunction, eventsIn } from "./events.ts";
import type { Step } from "./stepping.ts";

/** The times within a step that go into the result, given how many are there already. */
export type Schedule = (step: Step, reported: number) => number[];

export function evenly(parts: number): Schedule {
  return ({ start, end }) =>
    Array.from({ length: parts }, (_, k) =>
      k + 1 === parts ? end : start + ((k + 1) / parts) * (end - start),
    );
}

export function atTimes(times: Float64Array): Schedule {
  return ({ start, end }, reported) => {
    let next = reported;
    while ((end - times[next]) * Math.sign(end - start) >= 0) next++;
    return Array.from(times.subarray(reported, next));
  };
}

/** A row of times `x` with a column of `y` for each; and the events' times, states and numbers in the same way. */
export type Trajectory = Record<"x" | "y" | "xe" | "ye" | "ie", Matrix>;

/** Takes the steps, up to an event that ends the run. */
export function follow(
  start: number,
  initial: Float64Array,
  steps: Iterable<Step>,
  schedule: Schedule,
  watched: EventFunction | undefined,
): Trajectory {
  const [times, states] = [[start], Array.from(initial)];
  const [xe, ye, ie]: number[][] = [[], [], []];
  for (const step of steps) {
    const found = watched ? eventsIn(watched, step) : [];
    for (const { time, number } of found) {
      xe.push(time);
      ie.push(number);
      for (const component of step.at(time)) ye.push(component);
    }
    const stop = found.find(({ isTerminal }) => isTerminal)?.time;
    const due = schedule({ ...step, end: stop ?? step.end }, times.length);
    for (const t of stop === undefined || due.at(-1) === stop ? due : [...due, stop]) {
      times.push(t);
      for (const component of step.at(t)) states.push(component);
    }
    if (stop !== undefined) break;
  }
  return {
    x: Matrix.row(times),
    y: new Matrix(initial.length, times.length, Float64Array.from(states)),
    xe: Matrix.row(xe),
    ye: new Matrix(initial.length, xe.length, Float64Array.from(ye)),
    ie: Matrix.row(ie),
  };
}

/** No method's interpolant has a higher degree, so the states at the ends of so many parts of a step determine it. */
export const PARTS: number = 4;

/** A solver's one output: the times `x` of its steps, the states `y` there, and in `idata` those between them too. */
export type Solution = Struct & { solver: string; x: Matrix; y: Matrix; idata: Matrix };

/** The solution from a trajectory that has `PARTS` points in each step. */
export function solutionOf(solver: string, { x, y, ...events }: Trajectory, hasEvents: boolean): Solution {
  const ends = colon(1, PARTS, x.count);
  return { solver, x: index(x, ":", ends), y: index(y, ":", ends), ...(hasEvents && events), idata: y };
}

/** The value and the slope at `s` of the polynomial that is 1 at `node`, and 0 at the other whole numbers up to `PARTS`. */
function lagrange(node: number, s: number): [value: number, slope: number] {
  let [value, slope] = [1, 0];
  for (let other = 0; other <= PARTS; other++) {
    if (other === node) continue;
    slope = (slope * (s - other) + value) / (node - other);
    value *= (s - other) / (node - other);
  }
  return [value, slope];
}

/**
 * `[y, slopes] = deval(sol, t, components)`: the one output of `ode45`, its kin or `dde23` at any times within its span,
 * as a column for each.
 * @gives double
 */
export const deval: Multiple<[sol: Value, t: Value, components?: Value], [Numeric, Numeric]> = multiple(
  "deval",
  (_count, first, second, components = ":") => {
    const [sol, t] = isStruct(second) ? [second, first] : [first, second];
    if (!isStruct(sol) || !(sol.idata instanceof Matrix) || !(sol.x instanceof Matrix))
      throw mismatch("deval: sol", "the one output of a solver such as ode45 or dde23", sol);
    const x = sol.x.elements;
    const { rows, data } = toMatrix(index(sol.idata, components, ":"), "deval: sol");
    const direction = Math.sign(x[1] - x[0]);
    const rising = direction > 0 ? x : x.map((time) => direction * time);
    const times = toVector(t, "deval: t").data;
    const results = [new Matrix(rows, times.length), new Matrix(rows, times.length)];
    for (const [j, time] of times.entries()) {
      if (!(direction * time >= rising[0] && direction * time <= rising[x.length - 1]))
        throw mismatch("deval: each time", `between ${x[0]} and ${x[x.length - 1]}`, time);
      const k = pieceAt(rising, direction * time);
      const part = (x[k + 1] - x[k]) / PARTS;
      for (let node = 0; node <= PARTS; node++) {
        const [value, slope] = lagrange(node, (time - x[k]) / part);
        addMultiple(value, data, (PARTS * k + node) * rows, results[0].data, j * rows, rows);
        addMultiple(slope / part, data, (PARTS * k + node) * rows, results[1].data, j * rows, rows);
      }
    }
    return [simplifyNumeric(results[0]), simplifyNumeric(results[1])];
  },
);
