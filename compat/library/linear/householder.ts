/** Householder's QR with LAPACK's signs. ml-matrix's has no pivoting, no full Q and no wide form. */
import { Matrix } from "../../language/values/matrix.ts";
import { columnOf } from "../numeric/shapes.ts";
import { addMultiple, innerProduct, lengthOf } from "./vectors.ts";

interface Reflections {
  /** R on and above the diagonal; below it, each reflection's vector without its leading 1. */
  readonly packed: Matrix;
  readonly weights: Float64Array;
  /** The original number, from 0, of each column. */
  readonly order: number[];
}

/** Applies reflection `k` to the columns of `target` from `first` on. */
function reflect({ packed, weights }: Reflections, k: number, target: Matrix, first: number): void {
  if (weights[k] === 0) return;
  const { rows, data } = target;
  const vector = k * rows + k + 1;
  for (let top = first * rows + k; top < data.length; top += rows) {
    const amount = weights[k] * (data[top] + innerProduct(packed.data, vector, data, top + 1, rows - k - 1));
    data[top] -= amount;
    addMultiple(-amount, packed.data, vector, data, top + 1, rows - k - 1);
  }
}

function bringLongestForward({ packed, order }: Reflections, k: number): void {
  const lengths = order.map((_, j) => (j < k ? -1 : lengthOf(columnOf(packed, j), k, packed.rows)));
  const longest = lengths.reduce((best, length, j) => (length > lengths[best] ? j : best), k);
  const moved = columnOf(packed, k).slice();
  columnOf(packed, k).set(columnOf(packed, longest));
  columnOf(packed, longest).set(moved);
  [order[k], order[longest]] = [order[longest], order[k]];
}

export function triangulate(a: Matrix, pivoting: boolean = false): Reflections {
  const { rows, columns } = a;
  const packed = new Matrix(rows, columns, a.data.slice());
  const weights = new Float64Array(Math.min(rows, columns));
  const reflections = { packed, weights, order: Array.from({ length: columns }, (_, j) => j) };
  for (let k = 0; k < weights.length; k++) {
    if (pivoting) bringLongestForward(reflections, k);
    const column = columnOf(packed, k);
    const below = lengthOf(column, k + 1, rows);
    if (below === 0) continue;
    const head = column[k];
    column[k] = (head < 0 ? 1 : -1) * Math.hypot(head, below);
    weights[k] = (column[k] - head) / column[k];
    for (let i = k + 1; i < rows; i++) column[i] /= head - column[k];
    reflect(reflections, k, packed, k + 1);
  }
  return reflections;
}

/** The first `rows` rows of R. */
export function upperFactor({ packed }: Reflections, rows: number): Matrix {
  const r = new Matrix(rows, packed.columns);
  for (let j = 0; j < r.columns; j++)
    columnOf(r, j).set(columnOf(packed, j).subarray(0, Math.min(j + 1, rows)));
  return r;
}

/** The first `columns` columns of Q. */
export function orthogonalFactor(reflections: Reflections, columns: number): Matrix {
  const q = new Matrix(reflections.packed.rows, columns);
  for (let j = 0; j < columns; j++) q.data[j * (q.rows + 1)] = 1;
  for (let k = reflections.weights.length - 1; k >= 0; k--) reflect(reflections, k, q, k);
  return q;
}

/** `Q' * b`, without forming Q. */
export function rotated(reflections: Reflections, b: Matrix): Matrix {
  const result = b.copy();
  for (let k = 0; k < reflections.weights.length; k++) reflect(reflections, k, result, 0);
  return result;
}

/** The economy-size factors of `a`. */
export function thinQr(a: Matrix): [q: Matrix, r: Matrix] {
  const reflections = triangulate(a);
  const count = reflections.weights.length;
  return [orthogonalFactor(reflections, count), upperFactor(reflections, count)];
}
