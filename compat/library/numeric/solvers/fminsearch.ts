import { type Multiple, multiple } from "../../../language/outputs.ts";
import { simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { eps } from "../constants.ts";
import type { Phase } from "./search.ts";
import { type Outcome, Search } from "./search.ts";

interface Vertex {
  readonly x: Float64Array;
  readonly value: number;
}

/** NaN goes last. */
function byValue(a: Vertex, b: Vertex): number {
  return a.value - b.value || +Number.isNaN(a.value) - +Number.isNaN(b.value);
}

/** One step of Nelder and Mead's method as Lagarias, Reeds, Wright and Wright (1998) state it. */
function improve(simplex: readonly Vertex[], at: (x: Float64Array) => Vertex): Vertex[] {
  const kept = simplex.slice(0, -1);
  const [best, worst] = [simplex[0], simplex[kept.length]];
  const centre = best.x.map((_, i) => kept.reduce((total, { x }) => total + x[i], 0) / kept.length);
  const beyond = (t: number): Vertex => at(centre.map((c, i) => (1 + t) * c - t * worst.x[i]));
  const reflected = beyond(1);
  if (reflected.value < best.value) {
    const expanded = beyond(2);
    return [...kept, expanded.value < reflected.value ? expanded : reflected];
  }
  if (reflected.value < kept[kept.length - 1].value) return [...kept, reflected];
  const outside = reflected.value < worst.value;
  const contracted = beyond(outside ? 0.5 : -0.5);
  if (outside ? contracted.value <= reflected.value : contracted.value < worst.value)
    return [...kept, contracted];
  return simplex.map((vertex) =>
    vertex === best ? best : at(best.x.map((b, i) => b + 0.5 * (vertex.x[i] - b))),
  );
}

function hasConverged([best, ...others]: readonly Vertex[], search: Search): boolean {
  const tolFun = Math.max(search.tolFun, 10 * eps(best.value));
  const tolX = Math.max(search.tolX, 10 * eps(Math.max(...best.x)));
  return others.every(
    ({ x, value }) =>
      Math.abs(value - best.value) <= tolFun && x.every((c, i) => Math.abs(c - best.x[i]) <= tolX),
  );
}

/**
 * `[x, fval, exitflag, output] = fminsearch(f, x0, options)`: a local minimum near `x0`, by the simplex method.
 * `TolX` and `TolFun` are 1e-4, and the limits 200 for each variable, unless `optimset` says otherwise.
 * @calls numbers
 * @formula
 * @gives double; double; -
 */
export const fminsearch: Multiple<[f: Value, x0: Value, ...rest: Value[]], Outcome<Numeric>> = multiple(
  "fminsearch",
  (_count: number, f: Value, x0: Value, ...rest: Value[]): Outcome<Numeric> => {
    const { data: start, size } = toMatrix(x0, "fminsearch: x0");
    const search = new Search("fminsearch", f, rest, { tolX: 1e-4, limit: 200 * start.length });
    const shaped = (x: Float64Array): Numeric => simplifyNumeric(Matrix.of(size, x.slice()));
    const at = (x: Float64Array): Vertex => ({ x, value: search.evaluate(shaped(x)) });
    const nudged = Array.from(start, (c, i) => start.with(i, c === 0 ? 0.00025 : 1.05 * c));
    let simplex = [start, ...nudged].map(at).sort(byValue);
    const report = (phase: Phase): void =>
      search.report(phase, shaped(simplex[0].x), { fval: simplex[0].value });
    report("init");
    search.step(simplex[0].value);
    report("iter");
    while (!search.exhausted && !hasConverged(simplex, search)) {
      simplex = improve(simplex, at).sort(byValue);
      search.step(simplex[0].value);
      report("iter");
    }
    return search.finish(shaped(simplex[0].x), simplex[0].value, "Nelder-Mead simplex direct search");
  },
);
