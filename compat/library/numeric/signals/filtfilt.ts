import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { axisOf, mapLanes } from "../reductions/lanes.ts";
import { sumOf } from "../reductions/sums.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";
import { toVector } from "../shapes.ts";
import { filter } from "./filter.ts";

/** The state in which a filter passes a constant input of 1 without a transient. */
function steadyState(b: Float64Array, a: Float64Array, delays: number): Float64Array {
  const gain = sumOf(b, 0, b.length) / sumOf(a, 0, a.length);
  const state = new Float64Array(delays);
  for (let k = delays; k > 0; k--) state[k - 1] = (state[k] ?? 0) + ((b[k] ?? 0) - gain * (a[k] ?? 0)) / a[0];
  return state;
}

/**
 * Filters a vector, or each column, forwards and then backwards, so that nothing is delayed.
 * @gives same class
 */
export function filtfilt(b: Value, a: Value, x: Value): Matrix {
  const [top, bottom] = [toVector(b, "filtfilt: b").data, toVector(a, "filtfilt: a").data];
  const source = toFloats(x, "filtfilt: x");
  const delays = Math.max(top.length, bottom.length) - 1;
  const margin = Math.max(1, 3 * delays);
  const axis = axisOf(source, chooseAxis(source.size, undefined, "filtfilt"));
  if (axis.length <= margin) throw mismatch("filtfilt: x", `longer than ${margin} samples`, x);
  const steady = steadyState(top, bottom, delays);
  const pass = (signal: Float64Array): Float64Array =>
    toMatrix(
      filter(
        top,
        bottom,
        signal,
        steady.map((level) => level * signal[0]),
      ),
      "filtfilt",
    ).data.toReversed();
  const data = mapLanes(axis, axis.length, (lane, result) => {
    // The signal is continued by turning it about each end.
    const last = lane.length - 1;
    const extended = Float64Array.from({ length: lane.length + 2 * margin }, (_, k) => {
      const i = k - margin;
      return i < 0 ? 2 * lane[0] - lane[-i] : i > last ? 2 * lane[last] - lane[2 * last - i] : lane[i];
    });
    result.set(pass(pass(extended)).subarray(margin, -margin));
  });
  return resultOf(source.size, data, floatClass(source));
}
