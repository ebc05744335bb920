/** The orthonormal discrete cosine transform, from the Fourier transform of twice the length. */

import { toInteger, toMatrix } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { toPlaneMatrix } from "../../arrays/diagonals.ts";
import { planTransform } from "../../complex/dft.ts";
import { axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { floatClass, resultOf } from "../result-class.ts";

function cosineTransform(
  caller: string,
  x: Value,
  n: Value | undefined,
  dim: Value | undefined,
  isInverse: boolean,
): Matrix {
  const source = toMatrix(x, `${caller}: x`);
  const dimension = chooseAxis(source.size, dim, caller);
  const axis = axisOf(source, dimension);
  const length = n === undefined || countOf(n) === 0 ? axis.length : toInteger(n, `${caller}: n`, 1);
  const transform = planTransform(2 * length);
  const work = new Float64Array(4 * length);
  const weights = Float64Array.from({ length: 2 * length }, (_, at) => {
    const k = at >> 1;
    return (
      Math.sqrt((k === 0 ? 1 : 2) / length) *
      (at % 2 === 0 ? Math.cos : Math.sin)((-Math.PI * k) / (2 * length))
    );
  });
  const data = mapLanes(axis, length, (lane, result) => {
    work.fill(0);
    for (let k = 0; k < Math.min(length, lane.length); k++) {
      work[2 * k] = lane[k] * (isInverse ? weights[2 * k] : 1);
      if (isInverse) work[2 * k + 1] = lane[k] * weights[2 * k + 1];
    }
    const z = transform(work);
    for (let k = 0; k < length; k++)
      result[k] = isInverse ? z[2 * k] : weights[2 * k] * z[2 * k] - weights[2 * k + 1] * z[2 * k + 1];
  });
  return resultOf(withLength(source.size, dimension, length), data, floatClass(source));
}

/**
 * The cosine transform of a vector, or along a dimension, after padding or cutting to `n` points.
 * @gives same class
 */
export function dct(x: Value, n?: Value, dim?: Value): Matrix {
  return cosineTransform("dct", x, n, dim, false);
}

/**
 * Undoes `dct`.
 * @gives same class
 */
export function idct(x: Value, n?: Value, dim?: Value): Matrix {
  return cosineTransform("idct", x, n, dim, true);
}

/**
 * The cosine transform of a matrix along both dimensions.
 * @gives same class
 */
export function dct2(x: Value): Matrix {
  return dct(dct(toPlaneMatrix(x, "dct2: x"), [], 1), [], 2);
}

/**
 * Undoes `dct2`.
 * @gives same class
 */
export function idct2(x: Value): Matrix {
  return idct(idct(toPlaneMatrix(x, "idct2: x"), [], 1), [], 2);
}
