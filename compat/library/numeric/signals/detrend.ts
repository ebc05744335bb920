import { index } from "../../../language/indexing/read.ts";
import { minus } from "../../../language/operators/arithmetic.ts";
import { not } from "../../../language/operators/logical.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { toInteger, toText } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { pinv } from "../../linear/pinv.ts";
import { isnan } from "../elementwise/predicates.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { resultOf } from "../result-class.ts";
import { toPlanar, toVector } from "../shapes.ts";
import { toSwitch } from "../switches.ts";

/** The polynomials of the trend as columns: one set for all the points, and one more from each break on. */
function trendBasis(length: number, degree: number, breaks: Float64Array, isContinuous: boolean): Matrix {
  const whole = Array.from(
    { length: Math.min(degree, length) + 1 },
    (_, order) => (i: number) => ((2 * i + 1) / length - 1) ** order,
  );
  const pieces = Array.from(breaks)
    .filter((at) => at > 1 && at < length)
    .flatMap((at) =>
      whole
        .map((_, order) => (i: number) => (i + 1 < at ? 0 : ((i + 1 - at) / length) ** order))
        .slice(+isContinuous),
    );
  const terms = [...whole, ...pieces];
  const basis = new Matrix(length, terms.length);
  for (const [j, term] of terms.entries())
    for (let i = 0; i < length; i++) basis.data[i + j * length] = term(i);
  return basis;
}

/**
 * `detrend(x, n, breaks)`: a vector, or each column, less its least-squares polynomial of degree 1 (`'linear'`), 0
 * (`'constant'`) or `n`. At the positions `breaks` a new piece starts, joined to the last unless `'Continuous'` is false.
 * With `'omitnan'` the fit leaves NaN out.
 * @gives same class
 */
export function detrend(x: Value, ...options: Value[]): Matrix {
  const source = toPlanar(x, "detrend: x");
  if (source.rows === 1 && source.columns !== 1) return transpose(detrend(transpose(source), ...options));
  const startsWith = (pattern: RegExp): boolean =>
    isText(options[0]) && pattern.test(toText(options[0], "detrend"));
  const degree = startsWith(/^(omit|include|cont)/i) ? 1 : (options.shift() ?? 1);
  const n = isText(degree)
    ? +(toChoice(degree, "detrend: the trend", ["constant", "linear"]) === "linear")
    : toInteger(degree, "detrend: the degree", 0);
  const breaks = toVector(isText(options[0]) ? [] : (options.shift() ?? []), "detrend: the breaks").data;
  const omits =
    startsWith(/^(omit|include)/i) &&
    toChoice(options.shift(), "detrend: the NaN flag", ["omitnan", "includenan"]) === "omitnan";
  const { Continuous = true } = parseOptions("detrend", options, ["Continuous"]);
  const basis = trendBasis(source.rows, n, breaks, toSwitch(Continuous, "detrend: Continuous"));
  if (!omits) return minus(source, mtimes(basis, mtimes(pinv(basis), source)));
  const data = mapLanes(axisOf(source, 0), source.rows, (lane, results) => {
    const column = Matrix.column(lane);
    const known = not(isnan(column));
    results.set(
      minus(column, mtimes(basis, mtimes(pinv(index(basis, known, ":")), index(column, known, ":")))).data,
    );
  });
  return resultOf(source.size, data, source.class);
}
