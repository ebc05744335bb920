import { largestMagnitude } from "../../../../src/dense.ts";
import { call } from "../../../language/call.ts";
import { MatlabError } from "../../../language/errors.ts";
import { parseOptions } from "../../../language/options.ts";
import { simplifyNumeric, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { isFunctionHandle } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Size } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";

/** The nodes of the 15-point Kronrod rule from the centre outwards, each with its weight there and in Gauss's 7-point rule. */
const RULE: readonly (readonly [node: number, kronrod: number, gauss: number])[] = [
  [0, 0.20948214108472782, 0.4179591836734694],
  [0.20778495500789848, 0.20443294007529889, 0],
  [0.4058451513773972, 0.19035057806478542, 0.3818300505051189],
  [0.5860872354676911, 0.1690047266392679, 0],
  [0.7415311855993945, 0.14065325971552592, 0.27970539148927664],
  [0.8648644233597691, 0.10479001032225019, 0],
  [0.9491079123427585, 0.06309209262997856, 0.1294849661688697],
  [0.9914553711208126, 0.022935322010529224, 0],
];

const MAX_PANELS: number = 2000;

/** Gives the values at some points: all of the first point's, then all of the second's, and so on. */
type Integrand = (points: Float64Array) => Float64Array;

/** Maps `t` in (-1, 1) to a point and the derivative there. */
type Substitution = (t: number) => [x: number, slope: number];

/** A substitution for `a < b` that crowds the points towards finite ends, which weakens singularities there. */
function substitution(a: number, b: number): Substitution {
  if (a === -Infinity && b === Infinity) return (t) => [t / (1 - t * t), (1 + t * t) / (1 - t * t) ** 2];
  if (b - a < Infinity) {
    const quarter = (b - a) / 4;
    return (t) => [
      t < 0 ? a + quarter * (1 + t) ** 2 * (2 - t) : b - quarter * (1 - t) ** 2 * (2 + t),
      3 * quarter * (1 - t * t),
    ];
  }
  return (t) => {
    const u = (1 + t) / (1 - t);
    return [b === Infinity ? a + u * u : b - u * u, (4 * u) / (1 - t) ** 2];
  };
}

interface Panel {
  readonly centre: number;
  readonly radius: number;
  readonly area: Float64Array;
  readonly error: number;
}

function measure(f: Integrand, map: Substitution, centre: number, radius: number): Panel {
  const nodes = Array.from({ length: 15 }, (_, k) =>
    map(centre + Math.sign(k - 7) * radius * RULE[Math.abs(k - 7)][0]),
  );
  const values = f(Float64Array.from(nodes, ([x]) => x));
  const width = values.length / nodes.length;
  const [area, rough] = [new Float64Array(width), new Float64Array(width)];
  values.forEach((value, at) => {
    const k = Math.floor(at / width);
    const [, kronrod, gauss] = RULE[Math.abs(k - 7)];
    area[at % width] += kronrod * radius * nodes[k][1] * value;
    rough[at % width] += gauss * radius * nodes[k][1] * value;
  });
  return {
    centre,
    radius,
    area,
    error: area.reduce((worst, value, i) => Math.max(worst, Math.abs(value - rough[i])), 0),
  };
}

/** Adaptive Gauss-Kronrod quadrature: halves the worst panel until the estimated errors together are small enough. */
function integrate(
  name: string,
  f: Integrand,
  a: number,
  b: number,
  absolute: number,
  relative: number,
): Float64Array {
  if (a > b) return integrate(name, f, b, a, absolute, relative).map((area) => -area);
  const map = substitution(a, b);
  const panels = Array.from({ length: 10 }, (_, k) => measure(f, map, (2 * k - 9) / 10, 0.1));
  for (;;) {
    const total = panels[0].area.map((_, i) => panels.reduce((sum, { area }) => sum + area[i], 0));
    if (a === b) return total.fill(0);
    const error = panels.reduce((sum, panel) => sum + panel.error, 0);
    if (error <= Math.max(absolute, relative * largestMagnitude(total))) return total;
    const worst = panels.reduce((found, panel) => (panel.error > found.error ? panel : found));
    if (!Number.isFinite(error) || panels.length >= MAX_PANELS || worst.radius < 1e-13) {
      warn(
        `${name}: the tolerance was not met; the error may be ${error.toPrecision(2)}. The integral may not exist.`,
        `MATLAB:${name}:NotConverged`,
      );
      return total;
    }
    const radius = worst.radius / 2;
    panels.splice(
      panels.indexOf(worst),
      1,
      measure(f, map, worst.centre - radius, radius),
      measure(f, map, worst.centre + radius, radius),
    );
  }
}

function valuesAt(name: string, result: Value, count: number): Float64Array {
  const { data } = toMatrix(result, `${name}: the function's value`);
  if (data.length === count) return data;
  throw new MatlabError(
    `${name}: the function gave ${data.length} values where ${count} were due. Write it with .*, ./ and .^.`,
  );
}

function tolerances(
  name: string,
  { AbsTol = 1e-10, RelTol = 1e-6 }: { AbsTol?: Value; RelTol?: Value },
): [number, number] {
  return [
    toNumber(AbsTol, `${name}: AbsTol`),
    Math.max(100 * Number.EPSILON, toNumber(RelTol, `${name}: RelTol`)),
  ];
}

/**
 * The integral of `f` from `a` to `b`, which may be infinite. `f` takes a vector of points, or one at a time with
 * `'ArrayValued', true`. `AbsTol` is 1e-10 and `RelTol` 1e-6 by default.
 * @calls numbers
 */
export function integral(f: Value, a: Value, b: Value, ...options: Value[]): Numeric {
  const handle = toFunction(f, "integral: the function");
  const given = parseOptions("integral", options, ["AbsTol", "RelTol", "ArrayValued"]);
  let size: Size = [1, 1];
  const atOnce: Integrand = (points) => valuesAt("integral", call(handle, Matrix.row(points)), points.length);
  const oneByOne: Integrand = (points) => {
    const results = Array.from(points, (x) => toMatrix(call(handle, x), "integral: the function's value"));
    size = results[0].size;
    return Float64Array.from(
      results.flatMap((result) => [...valuesAt("integral", result, results[0].count)]),
    );
  };
  const integrand = toNumber(given.ArrayValued ?? 0, "integral: ArrayValued") ? oneByOne : atOnce;
  const areas = integrate(
    "integral",
    integrand,
    toNumber(a, "integral: a"),
    toNumber(b, "integral: b"),
    ...tolerances("integral", given),
  );
  return simplifyNumeric(Matrix.of(size, areas));
}

/** The integral of `f(x, y)` over `x` from `a` to `b` and `y` from `c` to `d`, which may be functions of `x`. */
export function integral2(f: Value, a: Value, b: Value, c: Value, d: Value, ...options: Value[]): number {
  const handle = toFunction(f, "integral2: the function");
  const limits = tolerances("integral2", parseOptions("integral2", options, ["AbsTol", "RelTol"]));
  const strip = (x: number): number => {
    const [low, high] = [c, d].map((end) =>
      toNumber(isFunctionHandle(end) ? call(end, x) : end, "integral2: a limit of y"),
    );
    const along: Integrand = (y) =>
      valuesAt("integral2", call(handle, Matrix.row(y.map(() => x)), Matrix.row(y)), y.length);
    return integrate("integral2", along, low, high, ...limits)[0];
  };
  return integrate(
    "integral2",
    (x) => x.map(strip),
    toNumber(a, "integral2: a"),
    toNumber(b, "integral2: b"),
    ...limits,
  )[0];
}

/**
 * The older name of `integral`, with an absolute tolerance that is 1e-6 by default.
 * @calls numbers
 * @formula
 */
export function quad(f: Value, a: Value, b: Value, tolerance: Value = 1e-6): Numeric {
  return integral(f, a, b, "AbsTol", tolerance, "RelTol", 0);
}

/**
 * Another older name of `integral`, with the arguments of `quad`.
 * @calls numbers
 * @formula
 */
export function quadl(f: Value, a: Value, b: Value, tolerance?: Value): Numeric {
  return quad(f, a, b, tolerance);
}

/**
 * Another older name of `integral`, with its options.
 * @calls numbers
 * @formula
 */
export function quadgk(f: Value, a: Value, b: Value, ...options: Value[]): Numeric {
  return integral(f, a, b, ...options);
}
