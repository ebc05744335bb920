import { MatlabError } from "../../../language/errors.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import { normalSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { bilinearly, isComplex } from "../../complex/lift.ts";
import { conj, real } from "../elementwise/parts.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { floatClass, resultOf } from "../result-class.ts";
import { toVector } from "../shapes.ts";
import { conv } from "./convolution.ts";

/** The transposed direct form II. `state` has a zero after its delays. */
function runFilter(
  b: Float64Array,
  a: Float64Array | undefined,
  state: Float64Array,
  x: Float64Array,
  y: Float64Array,
): void {
  for (let i = 0; i < x.length; i++) {
    const input = x[i];
    const output = state[0] + b[0] * input;
    // With no feedback, a NaN must pass out of the state again.
    if (a) for (let k = 1; k < b.length; k++) state[k - 1] = state[k] + b[k] * input - a[k] * output;
    else for (let k = 1; k < b.length; k++) state[k - 1] = state[k] + b[k] * input;
    y[i] = output;
  }
}

type Filtered = [y: Numeric, state?: Matrix];

/** Multiplying both polynomials by the conjugate of a complex denominator makes that real, and the filter then bilinear. */
function filterComplex(
  count: number,
  b: Value,
  a: Value,
  x: Value,
  zi: Value,
  dim: Value | undefined,
): Numeric {
  if (count > 1 || countOf(zi) > 0)
    throw new MatlabError("filter: a complex filter or signal takes and gives no state.");
  if (isComplex(a)) return filter(conv(b, conj(a)), real(conv(a, conj(a))), x, [], dim);
  return bilinearly(b, x, (top, signal) => filter(top, a, signal, [], dim));
}

/**
 * `[y, zf] = filter(b, a, x, zi, dim)`: `x` through the filter with numerator `b` and denominator `a`. `zi` and `zf`
 * are the state before and after; it starts at zero by default.
 * @gives same class
 */
export const filter: Multiple<[b: Value, a: Value, x: Value, zi?: Value, dim?: Value], Filtered> = multiple(
  "filter",
  (count: number, b: Value, a: Value, x: Value, zi: Value = [], dim?: Value): Filtered => {
    if ([b, a, x].some(isComplex)) return [filterComplex(count, b, a, x, zi, dim)];
    const [numerator, denominator] = [toVector(b, "filter: b"), toVector(a, "filter: a")];
    const lead = denominator.data[0];
    if (!lead) throw mismatch("filter: a", "a vector whose first element is not 0", a);
    const delays = Math.max(numerator.count, denominator.count) - 1;
    const [forward, backward] = [numerator, denominator].map(({ data }) =>
      Float64Array.from({ length: delays + 1 }, (_, k) => (data[k] ?? 0) / lead),
    );
    const source = toMatrix(x, "filter: x");
    const dimension = chooseAxis(source.size, dim, "filter");
    const axis = axisOf(source, dimension);
    const final = new Float64Array(delays * axis.inner * axis.outer);
    const initial = toMatrix(zi, "filter: zi").data;
    if (![0, delays, final.length].includes(initial.length))
      throw mismatch("filter: zi", `${delays} numbers for each signal`, zi);

    const state = new Float64Array(delays + 1);
    const y = mapLanes(axis, axis.length, (input, output, lane) => {
      const start = initial.length > delays ? lane * delays : 0;
      state.fill(0).set(initial.subarray(start, start + delays));
      runFilter(forward, denominator.count > 1 ? backward : undefined, state, input, output);
      final.set(state.subarray(0, delays), lane * delays);
    });
    const resultClass = floatClass(numerator, denominator, source);
    const stateSize = normalSize([delays, ...source.size.filter((_, d) => d !== dimension)]);
    return [simplifyNumeric(resultOf(source.size, y, resultClass)), resultOf(stateSize, final, resultClass)];
  },
);
