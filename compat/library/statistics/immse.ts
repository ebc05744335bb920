import { meanSquaredDifference } from "../../../src/dense.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";

/** The mean squared difference between two arrays of one size. Unlike `mse`, it does not skip NaN. */
export function immse(X: Value, Y: Value): number {
  const { size, data: x } = toMatrix(X, "immse: X");
  const { size: other, data: y } = toMatrix(Y, "immse: Y");
  if (!sameSize(size, other)) throw mismatch("immse: Y", `${formatSize(size)}, like X`, Y);
  return meanSquaredDifference(x, y);
}
