import { foldSize } from "../../language/indexing/selection.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toIntegers } from "./along-dimension.ts";

/**
 * The linear indices of the subscripts `(i, j, ...)` in an array of the given size.
 * @gives double
 */
export function sub2ind(size: Value, ...subscripts: Value[]): Numeric {
  const lengths = foldSize(toIntegers(size, "sub2ind: the size", 0), subscripts.length);
  const matrices = subscripts.map((subscript) => toMatrix(subscript, "sub2ind: a subscript"));
  if (matrices.length === 0) throw mismatch("sub2ind: a subscript", "given", undefined);
  const result = Matrix.of((matrices.find((matrix) => matrix.count !== 1) ?? matrices[0]).size);
  const data = result.data.fill(1);
  let stride = 1;
  for (const [d, matrix] of matrices.entries()) {
    const step = matrix.count === 1 ? 0 : 1;
    if (step === 1 && !sameSize(matrix.size, result.size)) {
      throw mismatch(`sub2ind: subscript ${d + 1}`, `${formatSize(result.size)} like the others`, matrix);
    }
    const given = matrix.data;
    const length = lengths[d];
    for (let k = 0; k < data.length; k++) {
      const subscript = given[k * step];
      if (!(Number.isInteger(subscript) && subscript >= 1 && subscript <= length)) {
        throw mismatch(`sub2ind: subscript ${d + 1}`, `a whole number from 1 to ${length}`, subscript);
      }
      data[k] += (subscript - 1) * stride;
    }
    stride *= length;
  }
  return simplifyNumeric(result);
}

/**
 * `[i, j, ...]`: the subscripts of linear indices in an array of the given size.
 * @gives double
 */
export const ind2sub: Multiple<[size: Value, indices: Value], Numeric[]> = multiple(
  "ind2sub",
  (count: number, size: Value, indices: Value): Numeric[] => {
    const lengths = foldSize(toIntegers(size, "ind2sub: the size", 0), Math.max(count, 1));
    const rest = toMatrix(indices, "ind2sub: the indices").data.map(
      (k) => toInteger(k, "ind2sub: an index", 1) - 1,
    );
    return lengths.map((length, d) => {
      const subscripts = Matrix.of(sizeOf(indices));
      for (let k = 0; k < rest.length; k++) {
        subscripts.data[k] = 1 + (d === lengths.length - 1 ? rest[k] : rest[k] % length);
        rest[k] = Math.floor(rest[k] / length);
      }
      return simplifyNumeric(subscripts);
    });
  },
);
