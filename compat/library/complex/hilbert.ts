import { times } from "../../language/operators/arithmetic.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { chooseAxis } from "../arrays/along-dimension.ts";
import { withLength } from "../numeric/reductions/lanes.ts";
import { fft, ifft } from "./fourier.ts";

/**
 * The analytic signal of a vector or of each column, padded or cut to `n` points. Its magnitude is the envelope.
 * @gives complex, same class
 */
export function hilbert(x: Value, n?: Value): Numeric {
  const signal = toMatrix(x, "hilbert: x");
  const dimension = chooseAxis(signal.size, undefined, "hilbert");
  const spectrum = fft(signal, n, dimension + 1);
  const length = sizeOf(spectrum)[dimension];
  // Positive frequencies are doubled and negative ones dropped. Zero and the highest are both, and stay.
  const gains = Float64Array.from({ length }, (_, k) => (k === 0 ? 1 : 1 + Math.sign(length - 2 * k)));
  const size = withLength(
    signal.size.map(() => 1),
    dimension,
    length,
  );
  return ifft(times(spectrum, Matrix.of(size, gains)), [], dimension + 1);
}
