/** The eigenvalues or singular values of a condensed matrix, by QR iteration, and its vectors, by divide and conquer. */
import { algebraOf } from "../kernels/algebra.ts";
import { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import type { Condensed } from "./condensed.ts";
import { mergeHalves, rotateColumns } from "./merge.ts";

/** Up to this order, as in LAPACK, the iteration finds the vectors too. */
const DIRECT_ORDER: number = 25;

function checkConverged(converged: boolean): void {
  if (!converged) throw new Error("The QR iteration did not converge.");
}

/** Replaces d by the eigenvalues, in no order. `z`, if given, comes as the identity and leaves as the eigenvectors. */
export function solveTridiagonal(
  space: Workspace,
  { d, e, order }: Condensed,
  z: Block = new Block(0, 0, 0),
): void {
  if (order <= DIRECT_ORDER || z.rows === 0) {
    checkConverged(algebraOf(space).iterateTridiagonal(d, e, order, z.at, z.columnStep, z.rows));
    return;
  }
  // The matrix is the two halves, less the coupling's size at the corners where they meet, plus a term of rank one.
  const split = order >> 1;
  const coupling = space.heap[e + split - 1];
  space.heap[d + split - 1] -= Math.abs(coupling);
  space.heap[d + split] -= Math.abs(coupling);
  solveTridiagonal(space, { d, e, order: split }, z.part(0, split, 0, split));
  solveTridiagonal(
    space,
    { d: d + split, e: e + split, order: order - split },
    z.part(split, order, split, order),
  );
  const root = Math.sqrt(Math.abs(coupling));
  const row = rowAcross(space, z, split, root, Math.sign(coupling) * root);
  mergeHalves(space, { d, z: row, split, right: z });
}

/** The last row of the top half and the first of the bottom one, side by side, each times its factor. */
function rowAcross(
  { heap }: Workspace,
  vectors: Block,
  split: number,
  top: number,
  bottom: number,
): Float64Array {
  const row = new Float64Array(vectors.columns);
  for (let j = 0; j < row.length; j++)
    row[j] = j < split ? top * heap[vectors.place(split - 1, j)] : bottom * heap[vectors.place(split, j)];
  return row;
}

/**
 * Replaces d by the singular values, in no order. `u` and `v`, if given, come as identities and leave as the singular
 * vectors. If `v` is the larger by one, the matrix has an extra column, and v's last column is its null vector.
 */
export function solveBidiagonal(
  space: Workspace,
  { d, e, order }: Condensed,
  u: Block = new Block(0, 0, 0),
  v: Block = u,
): void {
  if (order <= DIRECT_ORDER || u.rows === 0) {
    const algebra = algebraOf(space);
    checkConverged(
      algebra.iterateBidiagonal(d, e, order, u.at, u.columnStep, u.rows, v.at, v.columnStep, v.rows),
    );
    return;
  }
  // The middle row couples the halves. The top one has an extra column, whose null vector gives the middle a d of 0.
  const middle = order >> 1;
  const split = middle + 1;
  const [diagonal, coupling] = [space.heap[d + middle], space.heap[e + middle]];
  solveBidiagonal(space, { d, e, order: middle }, u.part(0, middle, 0, middle), v.part(0, split, 0, split));
  const bottom = { d: d + split, e: e + split, order: order - split };
  solveBidiagonal(space, bottom, u.part(split, order, split, order), v.part(split, v.rows, split, v.rows));
  space.heap[d + middle] = 0;

  const row = rowAcross(space, v, split, diagonal, coupling);
  const joined = v.rows > order && row[order] !== 0;
  if (joined) {
    // The two halves' null vectors combine into one that the middle row does not see.
    const joint = Math.hypot(row[middle], row[order]);
    rotateColumns(space, v, middle, order, row[middle] / joint, row[order] / joint);
    row[middle] = joint;
  }
  mergeHalves(space, { d, z: row.subarray(0, order), split, right: v, left: u, joined });
}
