import { powerOfTwoFft } from "#platform/fft";
import { ownedState } from "../../../language/environment.ts";
import { MatlabError } from "../../../language/errors.ts";
import { plus, times } from "../../../language/operators/arithmetic.ts";
import { colon } from "../../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { multiple } from "../../../language/outputs.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
  toText,
} from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { isEven } from "../interpolation/slopes.ts";
import { cumsum } from "../reductions/cumulative.ts";
import { axisOf, copyNumbers, mapLanes } from "../reductions/lanes.ts";
import { mean, meanOf } from "../reductions/sums.ts";
import { floatClass, likeFloats, resultOf, toFloats } from "../result-class.ts";
import { movmean, movmedian, movsum } from "../summaries/moving.ts";
import type { LocalFit } from "./local-regression.ts";
import { fitLocally } from "./local-regression.ts";
import type { Cleaning } from "./missing.ts";

type Regression = "lowess" | "loess" | "rlowess" | "rloess" | "sgolay";

const REGRESSIONS: readonly Regression[] = ["lowess", "loess", "rlowess", "rloess", "sgolay"];

function toFit(caller: string, method: Regression, span: number, degree: Value | undefined): LocalFit {
  if (method === "sgolay")
    return {
      span,
      degree: toInteger(degree ?? 2, `${caller}: the degree`, 0),
      tapered: false,
      robust: false,
    };
  if (degree !== undefined) throw new MatlabError(`${caller}: only the method 'sgolay' takes a degree.`);
  return { span, degree: method.endsWith("lowess") ? 1 : 2, tapered: true, robust: method.startsWith("r") };
}

/** The means over an odd span that narrows evenly at the ends, without NaN. */
function narrowingMeans(y: Float64Array, span: number): Float64Array {
  const kept = new Float64Array(y.length);
  return y.map((_, i) => {
    const half = Math.min((span - 1) / 2, i, y.length - 1 - i);
    return meanOf(kept, 0, copyNumbers(y, i - half, i + half + 1, kept));
  });
}

/**
 * `smooth(x, y, span, method, degree)`: a column of smoothed values, of which all but `y` may be left out. The span is 5
 * points by default, or below 1 a share of them. The method is `'moving'` (the default; `'lowess'` for uneven `x`),
 * `'lowess'`, `'loess'`, their robust forms `'rlowess'` and `'rloess'`, or `'sgolay'`, whose degree is 2 by default.
 * @gives same class
 */
export function smooth(first: Value, ...rest: Value[]): Matrix {
  const hasSites = rest.length > 0 && !isText(rest[0]) && countOf(rest[0]) > 1;
  const { data: y } = toMatrix(hasSites ? rest.shift() : first, "smooth: y");
  const sites = toMatrix(hasSites ? first : colon(1, y.length), "smooth: x").data;
  if (sites.length !== y.length || !sites.every(Number.isFinite))
    throw mismatch("smooth: x", `${y.length} finite numbers`, first);
  const share = toNumber(isText(rest[0]) ? 5 : (rest.shift() ?? 5), "smooth: the span");
  if (!(share > 0)) throw mismatch("smooth: the span", "positive", share);
  const order = Array.from(sites.keys()).sort((i, j) => sites[i] - sites[j]);
  const [x, sorted] = [sites, y].map((values) => Float64Array.from(order, (i) => values[i]));
  const [name = isEven(x) ? "moving" : "lowess", degree, extra] = rest;
  const method = toChoice(name, "smooth: the method", ["moving", ...REGRESSIONS]);
  if (extra !== undefined || (method === "moving" && degree !== undefined))
    throw mismatch("smooth: the last argument", "left out", extra ?? degree);

  // An even span is made odd: downwards for equal weights, and upwards where the outermost points weigh nothing.
  const points = Math.min(y.length, Math.floor(share < 1 ? Math.ceil(share * y.length) : share));
  const odd = points - 1 + (points % 2);
  const span = method === "moving" || method === "sgolay" ? odd : isEven(x) ? points | 1 : points;
  const smoothed =
    method === "moving"
      ? narrowingMeans(sorted, span)
      : fitLocally(x, sorted, toFit("smooth", method, span, degree));
  const result = new Matrix(y.length, 1);
  for (const [k, i] of order.entries()) result.data[i] = smoothed[k];
  return result;
}

function fitLanes(source: Matrix, dimension: number, fit: LocalFit): Matrix {
  const axis = axisOf(source, dimension);
  const sites = new Float64Array(axis.length).map((_, i) => i);
  const data = mapLanes(axis, axis.length, (lane, results) => results.set(fitLocally(sites, lane, fit)));
  return resultOf(source.size, data, floatClass(source));
}

/**
 * Smooths a vector, or each column, by polynomials of the given order over an odd `frame` of points. The weights must be `[]`.
 * @gives same class
 */
export function sgolayfilt(x: Value, order: Value, frame: Value, weights: Value = [], dim?: Value): Matrix {
  if (countOf(weights) > 0) throw mismatch("sgolayfilt: the weights", "[]", weights);
  const source = toFloats(x, "sgolayfilt: x");
  const dimension = chooseAxis(source.size, dim, "sgolayfilt");
  const fit = toFit("sgolayfilt", "sgolay", toInteger(frame, "sgolayfilt: the frame", 1), order);
  if (fit.span % 2 === 0 || fit.span <= fit.degree || fit.span > source.size[dimension])
    throw mismatch("sgolayfilt: the frame", "odd, above the order and at most the length of x", frame);
  return fitLanes(source, dimension, fit);
}

/** The mean under a bell whose deviation is a fifth of the window, of the elements that are there and not NaN. */
function gaussianMeans(source: Matrix, window: Value, dimension: number): Matrix {
  const width = toInteger(window, "smoothdata: the window", 1);
  const axis = axisOf(source, dimension);
  const [before, after] = [Math.floor(width / 2), Math.ceil(width / 2) - 1].map((reach) =>
    Math.min(reach, axis.length),
  );
  const bell = Float64Array.from({ length: before + 1 }, (_, k) => Math.exp(-0.5 * ((5 * k) / width) ** 2));
  const data = mapLanes(axis, axis.length, (x, y) => {
    for (let i = 0; i < x.length; i++) {
      let weight = 0;
      for (let k = Math.max(0, i - before); k <= i + after && k < x.length; k++) {
        if (Number.isNaN(x[k])) continue;
        y[i] += bell[Math.abs(k - i)] * x[k];
        weight += bell[Math.abs(k - i)];
      }
      y[i] /= weight;
    }
  });
  return resultOf(source.size, data, floatClass(source));
}

/** A moving mean of n points passes half the power at about this frequency, divided by √(n² − 1). */
const HALF_POWER: number = 0.44294;

/** The window of a moving mean whose pass band holds all but the share `factor` of the data's energy. */
function suitableWindow(source: Matrix, dimension: number, factor: number): number {
  const axis = axisOf(source, dimension);
  const length = 2 ** Math.ceil(Math.log2(2 * Math.max(axis.length, 2)));
  const transform = powerOfTwoFft(length);
  const [padded, spectrum, energy] = [length, 2 * length, length / 2].map((count) => new Float64Array(count));
  mapLanes(axis, 0, (lane) => {
    const centre = Number(mean(lane, "omitnan"));
    padded.set(lane.map((value) => (Number.isFinite(value - centre) ? value - centre : 0)));
    transform.realTransform(spectrum, padded);
    for (let k = 0; k < energy.length; k++) energy[k] += spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
  });
  const rising = toMatrix(cumsum(energy), "smoothdata").data;
  const bin = rising.findIndex((sum) => sum > (1 - factor) * rising[rising.length - 1]);
  return bin < 0 ? 1 : Math.min(axis.length, Math.ceil(Math.hypot((HALF_POWER * length) / bin, 1)));
}

const noticed: () => { window?: true } = ownedState(() => ({}));

function chosenWindow(source: Matrix, dimension: number, smoothing: Value): number {
  const factor = toNumber(smoothing, "smoothdata: SmoothingFactor");
  if (!(factor >= 0 && factor <= 1)) throw mismatch("smoothdata: SmoothingFactor", "from 0 to 1", factor);
  const window = Math.max(1, suitableWindow(source, dimension, factor));
  if (!noticed().window)
    warn(
      `smoothdata chose a window of ${window}, and MATLAB's choice may differ a little. A given window is the same in both.`,
      "radbas:smoothdata:window",
    );
  noticed().window = true;
  return window;
}

type Smoothing = Cleaning<[...options: Value[]], [window: Numeric], Numeric>;

/**
 * `[s, window] = smoothdata(x, dim, method, window)` smooths by `'movmean'` (the default), `'movmedian'`, `'gaussian'` or
 * one of the regressions of `smooth`. All but `x` may be left out. NaN is skipped unless `'includenan'` follows.
 * Options: `'SmoothingFactor'` (0.25), the share of the energy that a chosen window removes, and `'Degree'`.
 * @gives same class; -
 */
export const smoothdata: Smoothing = multiple(
  "smoothdata",
  (_, x: Value, ...options: Value[]): [Numeric, Numeric] => {
    const source = toMatrix(x, "smoothdata: x");
    const number = (): Value | undefined => (isText(options[0]) ? undefined : options.shift());
    const word = (pattern: RegExp): Value | undefined =>
      isText(options[0]) && pattern.test(toText(options[0], "smoothdata")) ? options.shift() : undefined;
    const dimension = chooseAxis(source.size, number(), "smoothdata");
    const method = toChoice(word(/^(?!omit|include|sm|d)/i) ?? "movmean", "smoothdata: the method", [
      "movmean",
      "movmedian",
      "gaussian",
      ...REGRESSIONS,
    ]);
    const given = number();
    const omits = toChoice(word(/^(omit|include)/i) ?? "omitnan", "smoothdata: the NaN flag", [
      "omitnan",
      "omitmissing",
      "includenan",
      "includemissing",
    ]).startsWith("omit");
    const { SmoothingFactor = 0.25, Degree } = parseOptions(
      "smoothdata",
      options,
      method === "sgolay" ? ["SmoothingFactor", "Degree"] : ["SmoothingFactor"],
    );
    const window = simplifyNumeric(
      toMatrix(given ?? chosenWindow(source, dimension, SmoothingFactor), "smoothdata: the window").copy(),
    );

    let smoothed: Numeric;
    if (method === "movmean" || method === "movmedian") {
      smoothed = { movmean, movmedian }[method](
        likeFloats(source.copy(), source),
        window,
        dimension + 1,
        "omitnan",
      );
    } else if (method === "gaussian") smoothed = gaussianMeans(source, window, dimension);
    else {
      const points = toInteger(window, "smoothdata: the window", 1);
      smoothed = fitLanes(
        source,
        dimension,
        toFit("smoothdata", method, method === "sgolay" ? points : points | 1, Degree),
      );
    }
    // A window's sum of zeros is NaN wherever it holds one.
    return [omits ? smoothed : plus(smoothed, movsum(times(0, source), window, dimension + 1)), window];
  },
) as Smoothing;
