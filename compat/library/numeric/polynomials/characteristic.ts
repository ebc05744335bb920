import type { Matrix } from "../../../language/values/matrix.ts";

/** Brings the rows of a square matrix to upper Hessenberg form, by similarities that eliminate with pivoting. */
function reduceToHessenberg(a: number[][]): void {
  for (let k = 1; k < a.length - 1; k++) {
    let pivot = k;
    for (let i = k; i < a.length; i++) if (Math.abs(a[i][k - 1]) > Math.abs(a[pivot][k - 1])) pivot = i;
    [a[k], a[pivot]] = [a[pivot], a[k]];
    for (const row of a) [row[k], row[pivot]] = [row[pivot], row[k]];
    for (let i = k + 1; i < a.length; i++) {
      if (a[i][k - 1] === 0) continue;
      const factor = a[i][k - 1] / a[k][k - 1];
      for (let j = k - 1; j < a.length; j++) a[i][j] -= factor * a[k][j];
      for (const row of a) row[k] += factor * row[i];
    }
  }
}

/** The coefficients of det(x·I − A) from the highest power, by La Budde's recurrence over the leading submatrices. */
export function characteristicPolynomial(A: Matrix): number[] {
  const h = A.toArray();
  reduceToHessenberg(h);
  const minors = [[1]];
  for (let k = 0; k < h.length; k++) {
    const next = [...minors[k], 0];
    for (let i = k, chain = 1; i >= 0; chain *= h[i][i - 1], i--) {
      for (const [j, term] of minors[i].entries()) next[k + 1 - i + j] -= chain * h[i][k] * term;
    }
    minors.push(next);
  }
  return minors[h.length];
}
