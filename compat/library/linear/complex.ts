/** Complex matrices in the real algorithms, as the blocks `[re -im; im re]`. */
import { toComplex } from "../../language/complex/complex-array.ts";
import {
  type Complex,
  divide,
  magnitude,
  multiply,
  ONE,
  scaled,
  subtract,
} from "../../language/complex/scalar.ts";
import { vertcat } from "../../language/operators/concatenate.ts";
import { toMatrix } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { asRealBlocks, fromRealBlocks, isComplex } from "../complex/lift.ts";

/** The real part of a complex value, which has its size and class. Any other value is given as it is. */
export function shapeOf(value: Value): Value {
  return isComplex(value) ? value.re : value;
}

/** `[re; im]`, the left half of the blocks. */
export function asRealColumns(value: Value, subject: string): Matrix {
  const { re, im } = toComplex(value, subject);
  return toMatrix(vertcat(re, im), subject);
}

/** A matrix function, such as the inverse or the exponential, of a complex matrix. */
export function throughBlocks(A: Value, subject: string, f: (blocks: Matrix) => Matrix): Matrix {
  const blocks = f(asRealBlocks(A, subject));
  return fromRealBlocks(blocks, blocks.columns / 2) as Matrix;
}

/** The determinant, by elimination with partial pivoting. That of the blocks is only its squared magnitude. */
export function complexDeterminant(A: Value, order: number): Complex {
  const z = toComplex(A, "det: A");
  const rows = Array.from({ length: order }, (_, i) =>
    Array.from({ length: order }, (_, j) => z.at(i + j * order)),
  );
  let product = ONE;
  for (let k = 0; k < order; k++) {
    let best = k;
    for (let i = k + 1; i < order; i++) if (magnitude(rows[i][k]) > magnitude(rows[best][k])) best = i;
    [rows[k], rows[best]] = [rows[best], rows[k]];
    const pivot = rows[k];
    product = scaled(multiply(product, pivot[k]), best === k ? 1 : -1);
    if (magnitude(pivot[k]) === 0) break;
    for (const row of rows.slice(k + 1)) {
      const factor = divide(row[k], pivot[k]);
      for (let j = k + 1; j < order; j++) row[j] = subtract(row[j], multiply(factor, pivot[j]));
    }
  }
  return product;
}
