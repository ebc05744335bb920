import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { mapElements } from "../elementwise/unary.ts";

/**
 * The Gaussian bell exp(−(x − c)² / 2σ²), for `parameters` = [σ c].
 * @gives same class
 */
export function gaussmf(x: Value, parameters: Value): Matrix {
  const { data } = toMatrix(parameters, "gaussmf: the parameters");
  if (data.length !== 2) throw mismatch("gaussmf: the parameters", "[sigma centre]", parameters);
  const [sigma, centre] = data;
  return mapElements("gaussmf", x, (value) => Math.exp(-((value - centre) ** 2) / (2 * sigma * sigma)));
}
