// Gaussian elimination and Cholesky's method a column at a time, the base cases of their recursions.
import { addFourColumns } from "../matrix-vector";
import { bytes, staging } from "../memory";
import { addScaled, held } from "../vector";
import { swapVectors } from "./swaps";

/** x /= divisor. Multiplying by a reciprocal would round twice, and miss quotients that are exact. */
export function divide(x: usize, count: i32, divisor: f64): void {
  const divisors = held(divisor);
  for (const end = x + bytes(count & ~1); x < end; x += 16) v128.store(x, f64x2.div(v128.load(x), divisors));
  if (count & 1) store<f64>(x, load<f64>(x) / divisor);
}

/** The index of the first element of largest magnitude. */
export function largestIndex(x: usize, count: i32): i32 {
  let index = 0;
  let largest = abs(load<f64>(x));
  for (let i = 1; i < count; i++) {
    const magnitude = abs(load<f64>(x + bytes(i)));
    if (magnitude > largest) {
      largest = magnitude;
      index = i;
    }
  }
  return index;
}

/** LU with partial pivoting of a few columns, no more than there are rows. Writes the row of each pivot. */
export function factorColumnsLu(a: i32, step: i32, rows: i32, columns: i32, pivotRows: i32): void {
  for (let k = 0; k < columns; k++) {
    const diagonal = bytes(a + k + k * step);
    const row = k + largestIndex(diagonal, rows - k);
    store<f64>(bytes(pivotRows + k), row);
    swapVectors(bytes(a + k), bytes(a + row), bytes(step), columns);
    if (load<f64>(diagonal) !== 0) divide(diagonal + 8, rows - k - 1, load<f64>(diagonal));
    for (let j = 1; j < columns - k; j++) {
      const head = diagonal + bytes(j * step);
      addScaled(head + 8, diagonal + 8, rows - k - 1, -load<f64>(head));
    }
  }
}

/** Cholesky's factor of a small matrix's lower triangle. Returns the order of the leading block that has one. */
export function factorColumnsCholesky(a: i32, step: i32, order: i32): i32 {
  for (let j = 0; j < order; j++) {
    const diagonal = bytes(a + j + j * step);
    // Four columns at a time need an even number of rows, which may start above the diagonal.
    const top = j - ((order - j) & 1);
    for (let k = 0; k < j; k++) store<f64>(staging + bytes(k), -load<f64>(bytes(a + j + k * step)));
    for (let k = 0; k + 4 <= j; k += 4)
      addFourColumns(
        bytes(a + top + j * step),
        bytes(a + top + k * step),
        bytes(step),
        staging + bytes(k),
        8,
        order - top,
      );
    for (let k = j & ~3; k < j; k++) {
      const earlier = bytes(a + j + k * step);
      addScaled(diagonal, earlier, order - j, -load<f64>(earlier));
    }
    if (!(load<f64>(diagonal) > 0)) return j;
    store<f64>(diagonal, sqrt(load<f64>(diagonal)));
    divide(diagonal + 8, order - j - 1, load<f64>(diagonal));
  }
  return order;
}
