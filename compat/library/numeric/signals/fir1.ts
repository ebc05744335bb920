import { mismatch, toInteger } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { toVector } from "../shapes.ts";
import { sinc } from "../special/waves.ts";
import { toBand } from "./butter.ts";
import { hamming } from "./windows.ts";

/**
 * `fir1(n, Wn, type, window)`: the `n + 1` taps of a filter with the edges and types of `butter`, as its ideal response under a
 * window, by default Hamming's. A filter that passes the highest frequency needs an even `n`.
 */
export function fir1(n: Value, Wn: Value, ...options: Value[]): Matrix {
  const order = toInteger(n, "fir1: n", 1);
  const [edges, isInverted] = toBand("fir1", Wn, isText(options[0]) ? options.shift() : undefined);
  if (isInverted && order % 2 === 1) throw mismatch("fir1: n, for 'high' or 'stop',", "even", n);
  const { data: window } = toVector(options[0] ?? hamming(order + 1), "fir1: the window");
  if (window.length !== order + 1 || options.length > 1)
    throw mismatch("fir1: the window", `${order + 1} long, and last`, options.at(-1));
  const [low, high] = edges.length === 1 ? [0, edges[0]] : edges;
  const taps = window.map((weight, k) => {
    const t = k - order / 2;
    const passed = high * sinc(high * t) - low * sinc(low * t);
    return weight * (isInverted ? +(t === 0) - passed : passed);
  });
  // The gain is made 1 at the middle of the first band that passes, or at the end of the range if that band reaches it.
  const centre = isInverted ? +(low === 0) : low === 0 ? 0 : (low + high) / 2;
  const gain = Math.abs(
    taps.reduce((total, tap, k) => total + tap * Math.cos(Math.PI * centre * (k - order / 2)), 0),
  );
  return Matrix.row(taps.map((tap) => tap / gain));
}
