import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { allowedCount } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { type Elementwise, unary } from "../elementwise/unary.ts";
import { numberClass, resultOf } from "../result-class.ts";
import { commonDivisor } from "./divisors.ts";

/** The product of the whole numbers from 1 to `n`. */
export const factorial: Elementwise = unary(
  "factorial",
  (n) => {
    toInteger(n, "factorial: n", 0);
    let product = 1;
    for (let k = 2; k <= n && product < Infinity; k++) product *= k;
    return product;
  },
  { integers: true },
);

function binomial(n: number, k: number): number {
  let count = k > n ? 0 : 1;
  for (let i = 1; i <= Math.min(k, n - k) && count < Infinity; i++) {
    // Cancelling first keeps every step exact for as long as the result is.
    const shared = commonDivisor(count, i);
    count = (count / shared) * ((n - i + 1) / (i / shared));
  }
  return count;
}

/** A row of `source`'s elements for each state of `chosen`, which `advance` steps to its next state. */
function tabulate(source: Matrix, rows: number, chosen: number[], advance: () => void): Matrix {
  const offsets = new Int32Array(allowedCount([rows, chosen.length]));
  for (let row = 0; row < rows; row++) {
    if (row > 0) advance();
    for (let j = 0; j < chosen.length; j++) offsets[row + j * rows] = chosen[j];
  }
  return source.pick(offsets, [rows, chosen.length]);
}

/**
 * The number of ways to choose `k` of `n`; for a vector, a row for each choice of `k` of its elements.
 * @gives same class
 */
export function nchoosek(n: number, k: number): number;
export function nchoosek(n: Value, k: Value): Numeric;
export function nchoosek(n: Value, k: Value): Numeric {
  const source = toMatrix(n, "nchoosek: n");
  const count = toInteger(k, "nchoosek: k", 0);
  if (source.count === 1) {
    const total = toInteger(n, "nchoosek: n", 0);
    if (count > total) throw mismatch("nchoosek: k", `at most n, which is ${total}`, k);
    return simplifyNumeric(resultOf([1, 1], Float64Array.of(binomial(total, count)), numberClass(source)));
  }
  if (count > source.count) return new Matrix(0, count, undefined, source.class);
  const chosen = Array.from({ length: count }, (_, j) => j);
  return tabulate(source, binomial(source.count, count), chosen, () => {
    const first = chosen.findLastIndex((offset, j) => offset < source.count - count + j);
    chosen[first]++;
    for (let j = first + 1; j < count; j++) chosen[j] = chosen[j - 1] + 1;
  });
}

/**
 * A row for each order of the elements of `v`, in reverse lexicographic order of their positions.
 * @gives same class
 */
export function perms(v: Value): Matrix {
  const source = toMatrix(v, "perms: v");
  if (source.count > 11) throw mismatch("perms: v", "a vector of at most 11 elements", v);
  const order = Array.from(source.data.keys()).reverse();
  return tabulate(source, factorial(source.count), order, () => {
    const first = order.findLastIndex((offset, j) => offset > order[j + 1]);
    const partner = order.findLastIndex((offset) => offset < order[first]);
    [order[first], order[partner]] = [order[partner], order[first]];
    order.push(...order.splice(first + 1).reverse());
  });
}
