/**
 * The eigensystem of an unsymmetric matrix whose eigenvalues are real, by the shifted QR method. ml-matrix's has no
 * limit on its iterations, and never returns for some small matrices, such as `[0 -1 0; 1 0 1; 0 -1 0]`.
 */

/** `A = V * T * V'`, with T by rows and V by columns. */
interface Similarity {
  readonly t: number[][];
  readonly v: number[][];
}

/** Real eigenvalues need two or three sweeps each. A complex pair never separates. */
const MAX_SWEEPS: number = 200;

function mix(first: number[], second: number[], cos: number, sin: number): void {
  for (let j = 0; j < first.length; j++) {
    const upper = first[j];
    first[j] = cos * upper + sin * second[j];
    second[j] = cos * second[j] - sin * upper;
  }
}

/** Rotates coordinates `k` and `k + 1` so that the direction (x, y) becomes the first of them. */
function rotate({ t, v }: Similarity, k: number, x: number, y: number): void {
  if (y === 0) return;
  const length = Math.hypot(x, y);
  const [cos, sin] = [x / length, y / length];
  mix(t[k], t[k + 1], cos, sin);
  mix(v[k], v[k + 1], cos, sin);
  for (const row of t) {
    const left = row[k];
    row[k] = cos * left + sin * row[k + 1];
    row[k + 1] = cos * row[k + 1] - sin * left;
  }
}

/** Makes an element zero by rotating its row with the one above. */
function annihilate(similarity: Similarity, i: number, j: number): void {
  const { t } = similarity;
  rotate(similarity, i - 1, t[i - 1][j], t[i][j]);
  t[i][j] = 0;
}

/** Wilkinson's shift: the eigenvalue of the 2×2 block that ends at `k` nearest to its corner, or their real part. */
function shiftAt(t: readonly number[][], k: number): number {
  const half = (t[k - 1][k - 1] - t[k][k]) / 2;
  const coupling = t[k - 1][k] * t[k][k - 1];
  const discriminant = half * half + coupling;
  if (discriminant <= 0) return t[k][k] + half;
  return t[k][k] - coupling / (half + (half < 0 ? -1 : 1) * Math.sqrt(discriminant));
}

/** Makes T triangular, and says whether that was possible. Elements up to `noise` may be rounding errors. */
function triangularise(similarity: Similarity, noise: number): boolean {
  const { t } = similarity;
  for (let j = 0; j < t.length; j++) for (let i = t.length - 1; i > j + 1; i--) annihilate(similarity, i, j);
  for (let high = t.length - 1, sweeps = 0; high > 0; ) {
    let low = high;
    for (; low > 0; low--) {
      const neighbours = Math.abs(t[low - 1][low - 1]) + Math.abs(t[low][low]);
      if (Math.abs(t[low][low - 1]) <= Number.EPSILON * neighbours + (sweeps > 5 ? noise : 0)) break;
    }
    if (low > 0) t[low][low - 1] = 0;
    if (low === high) [high, sweeps] = [high - 1, 0];
    else if (++sweeps > MAX_SWEEPS) return false;
    else {
      // An odd shift now and then breaks the symmetry that could keep the sweeps in a cycle.
      const shift = shiftAt(t, high) + (sweeps % 10 === 0 ? 0.75 * t[high][high - 1] : 0);
      rotate(similarity, low, t[low][low] - shift, t[low + 1][low]);
      for (let k = low + 2; k <= high; k++) annihilate(similarity, k, k - 2);
    }
  }
  return true;
}

/** The eigenvector for diagonal element `k` of a triangular T, in the original coordinates. */
function eigenvector({ t, v }: Similarity, k: number, noise: number): number[] {
  let x = t.map((_, i) => +(i === k));
  for (let i = k - 1; i >= 0; i--) {
    let total = 0;
    for (let j = i + 1; j <= k; j++) total += t[i][j] * x[j];
    const gap = t[k][k] - t[i][i];
    x[i] = total / (Math.abs(gap) < noise ? noise : gap);
    if (Math.abs(x[i]) > 1e100) x = x.map((value) => value / 1e100);
  }
  return x.map((_, i) => v.reduce((total, column, j) => total + column[i] * x[j], 0));
}

/** The eigenvalues and a vector for each, or nothing if some are complex. */
export function realEigensystem(rows: number[][]): { values: number[]; columns: number[][] } | undefined {
  const largest = rows.flat().reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  // Near 1, products of two elements neither overflow nor underflow.
  const scale = 2 ** Math.floor(Math.log2(largest));
  const t = rows.map((row) => row.map((value) => value / scale));
  const similarity = { t, v: t.map((row, j) => row.map((_, i) => +(i === j))) };
  const noise = 4 * t.length * Number.EPSILON;
  if (!triangularise(similarity, noise)) return undefined;
  return {
    values: t.map((row, k) => row[k] * scale),
    columns: t.map((_, k) => eigenvector(similarity, k, noise)),
  };
}
