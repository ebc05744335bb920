import { minus, plus, rdivide, times, uplus } from "../../../language/operators/arithmetic.ts";
import { eq } from "../../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Plain, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { vecnorm } from "../../linear/norms.ts";
import { abs } from "../elementwise/parts.ts";
import { bounds, max, min } from "../reductions/extremes.ts";
import { iqr, median } from "../reductions/order.ts";
import { std } from "../reductions/spread.ts";
import { mean } from "../reductions/sums.ts";
import { floatClass, toFloats } from "../result-class.ts";
import { sliceAlong } from "../shapes.ts";

type Scaled = [scaled: Numeric, centre: Numeric, scale: Numeric];

/** A divisor with 1 in place of 0, so that constant data stays finite. */
function nonZero(scale: Numeric): Numeric {
  return plus(scale, eq(scale, 0));
}

/**
 * `[z, mu, sigma] = zscore(x, flag, dim)`: `x` less its mean, over its standard deviation. `flag` is the weight
 * of `std`. Constant data gives zeros.
 * @gives same class, same size; same class
 */
export const zscore: Multiple<[x: Value, flag?: Value, dim?: Value], Scaled> = multiple(
  "zscore",
  (_count: number, x: Value, flag: Value = 0, dim?: Value): Scaled => {
    const [sigma, mu] = std.outputs(2, toFloats(x, "zscore: x"), flag, ...(dim === undefined ? [] : [dim]));
    return [rdivide(minus(x, mu), nonZero(sigma)), mu, sigma];
  },
);

type Method = "zscore" | "norm" | "scale" | "range" | "center" | "medianiqr";

function centreBy(x: Matrix, dim: number, kind: Value = "mean"): Numeric {
  if (!isText(kind)) return uplus(kind);
  const average = toChoice(kind, "normalize: the centre", ["mean", "median"]) === "mean" ? mean : median;
  return average(x, dim, "omitnan");
}

function scaleBy(x: Matrix, dim: number, kind: Value = "std"): Numeric {
  if (!isText(kind)) return uplus(kind);
  const choice = toChoice(kind, "normalize: the scale", ["std", "mad", "iqr", "first"]);
  if (choice === "first") return sliceAlong(x, dim - 1, 1);
  if (choice === "mad") return centreBy(abs(minus(x, centreBy(x, dim, "median"))), dim, "median");
  return choice === "std" ? std(x, 0, dim, "omitnan") : iqr(x, dim);
}

function rangeParameters(x: Matrix, dim: number, interval: Value = [0, 1]): [Numeric, Numeric] {
  const { data, count } = toMatrix(interval, "normalize: the range");
  if (count !== 2 || !(data[0] < data[1])) throw mismatch("normalize: the range", "[low high]", interval);
  const [low, high] = bounds.outputs(2, x, dim);
  const scale = rdivide(nonZero(minus(high, low)), data[1] - data[0]);
  return [minus(low, times(data[0], scale)), scale];
}

function parameters(
  x: Matrix,
  dim: number,
  method: Method,
  kind: Value | undefined,
): [centre: Numeric, scale: Numeric] {
  switch (method) {
    case "zscore":
      return toChoice(kind ?? "std", "normalize: the kind of z-score", ["std", "robust"]) === "std"
        ? [centreBy(x, dim), scaleBy(x, dim)]
        : [centreBy(x, dim, "median"), scaleBy(x, dim, "mad")];
    case "norm":
      return [
        0,
        vecnorm(
          Matrix.of(
            x.size,
            x.data.map((value) => value || 0),
            x.class,
          ),
          kind ?? 2,
          dim,
        ),
      ];
    case "scale":
      return [0, scaleBy(x, dim, kind)];
    case "center":
      return [centreBy(x, dim, kind), 1];
    case "medianiqr":
      if (kind !== undefined) throw mismatch("normalize: the argument after 'medianiqr'", "left out", kind);
      return [centreBy(x, dim, "median"), scaleBy(x, dim, "iqr")];
    case "range":
      return rangeParameters(x, dim, kind);
  }
}

/** A table gives tables. */
interface Normalize {
  (x: Plain, ...options: Value[]): Numeric;
  (x: Value, ...options: Value[]): Value;
  outputs(count: number, x: Plain, ...options: Value[]): Scaled;
  outputs(count: number, x: Value, ...options: Value[]): [scaled: Value, centre: Value, scale: Value];
}

const METHODS: readonly Method[] = ["zscore", "norm", "scale", "range", "center", "medianiqr"];

/**
 * `[n, c, s] = normalize(x, dim, method, kind)` gives `(x - c) ./ s`. The method is `'zscore'` (the default),
 * `'range'`, `'norm'`, `'center'`, `'scale'` or `'medianiqr'`; `'center', c, 'scale', s` reuses earlier outputs.
 * NaN is skipped.
 * @gives same class
 */
export const normalize: Normalize = multiple(
  "normalize",
  (_count: number, x: Value, ...options: Value[]): Scaled => {
    const source = toFloats(x, "normalize: x");
    const dim = chooseAxis(source.size, isText(options[0]) ? undefined : options.shift(), "normalize") + 1;
    const method = toChoice(options[0] ?? "zscore", "normalize: the method", METHODS);
    let centre: Numeric;
    let scale: Numeric;
    if (options.length > 2) {
      const given = parseOptions("normalize", options, ["center", "scale"]);
      [centre, scale] = [centreBy(source, dim, given.center), scaleBy(source, dim, given.scale)];
    } else [centre, scale] = parameters(source, dim, method, options[1]);
    return [rdivide(minus(source, centre), scale), centre, scale];
  },
);

/**
 * `rescale(x, low, high)` maps the whole array onto an interval, by default 0 to 1. `'InputMin'` and `'InputMax'`
 * give the values that map to its ends; `x` is clipped to them.
 * @gives same class
 */
export function rescale(x: Value, ...options: Value[]): Numeric {
  const matrix = toMatrix(x, "rescale: x");
  if (matrix.count === 0) return matrix.copy();
  const source = Matrix.of(matrix.size, matrix.data, floatClass(matrix));
  const [low, high] = options.length === 0 || isText(options[0]) ? [0, 1] : options.splice(0, 2);
  const width = minus(toMatrix(high, "rescale: the upper end"), low);
  if (width.data.some((value) => value < 0))
    throw mismatch("rescale: the lower end", "at most the upper end", low);
  const given = parseOptions("rescale", options, ["InputMin", "InputMax"]);
  const from = given.InputMin ?? min(source, [], "all");
  const to = given.InputMax ?? max(source, [], "all");
  const clipped = min(max(source, from, "includenan"), to, "includenan");
  return plus(uplus(low), times(rdivide(minus(clipped, from), nonZero(minus(to, from))), width));
}
