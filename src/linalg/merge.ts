/**
 * The step of divide and conquer that joins two solved halves (Cuppen, Numer. Math. 36, 1981; Gu and Eisenstat, SIAM J.
 * Matrix Anal. Appl. 16, 1995). In the halves' own vectors, the whole matrix is diag(d) + z·zᵀ if it is symmetric, and
 * diag(d) with zᵀ in one row if it is bidiagonal.
 */
import { indicesBelow, largestMagnitude } from "../dense.ts";
import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { copyBlock, pickColumnsInto } from "./blocks.ts";
import { setProduct } from "./product.ts";

/** Changes below this fraction of the matrix's size count as rounding errors. */
const NEGLIGIBLE: number = 2 * Number.EPSILON;

// The rows in which a vector may be other than zero. Sorted by these, the vectors make two products of half the size.
const TOP: number = 0;
const BOTH: number = 1;
const BOTTOM: number = 2;

export interface Halves {
  /** Where the halves' values lie. They are replaced by those of the whole, in no order. */
  readonly d: number;
  readonly z: Float64Array;
  /** The number of rows, and of vectors, in the top half. For singular values, z is in its last row, whose d is 0. */
  readonly split: number;
  /** The halves' eigenvectors or right singular vectors, as a block diagonal. They are replaced too. */
  readonly right: Block;
  /** Their left singular vectors. */
  readonly left?: Block;
  /** Whether the last vector of the top half reaches into the bottom one. */
  readonly joined?: boolean;
}

/** Columns i and j become c·i + s·j and c·j − s·i. */
export function rotateColumns(space: Workspace, a: Block, i: number, j: number, c: number, s: number): void {
  algebraOf(space).rotateColumns(a.place(0, i), a.place(0, j), a.rows, c, s);
}

/**
 * Sets aside the vectors that the join leaves as they are: those whose z is negligible, or can be rotated into that of a
 * neighbour with nearly the same d. Returns the others, by ascending d.
 */
function deflate(
  space: Workspace,
  { z, split, right, left }: Halves,
  d: Float64Array,
  rowsOf: Uint8Array,
): number[] {
  const length = left ? 1 : Math.sqrt(z.reduce((sum, entry) => sum + entry * entry, 0));
  const zero = left ? split - 1 : -1;
  const kept = left ? [zero] : [];
  if (left && Math.abs(z[zero]) < NEGLIGIBLE) z[zero] = NEGLIGIBLE;
  for (const j of indicesBelow(d.length).sort((a, b) => d[a] - d[b])) {
    if (j === zero || length * Math.abs(z[j]) <= NEGLIGIBLE) continue;
    const i = kept.at(-1);
    if (i === undefined) {
      kept.push(j);
      continue;
    }
    const joint = Math.sqrt(z[i] * z[i] + z[j] * z[j]);
    const c = z[i] / joint;
    const s = z[j] / joint;
    const gap = d[j] - d[i];
    if (Math.abs(i === zero ? gap : gap * c * s) > NEGLIGIBLE) {
      kept.push(j);
      continue;
    }
    rotateColumns(space, right, i, j, c, s);
    z[i] = joint;
    if (rowsOf[i] !== rowsOf[j]) rowsOf[i] = BOTH;
    if (i === zero) continue;
    if (left) rotateColumns(space, left, i, j, c, s);
    d[i] += gap * s * s;
    d[j] -= gap * s * s;
  }
  return kept;
}

/**
 * Replaces the first columns of `vectors` by combinations of those in `columns`, and moves the rest of those after them.
 * `ends` tells where the vectors of each extent end.
 */
function combine(
  space: Workspace,
  vectors: Block,
  split: number,
  columns: number[],
  ends: number[],
  weights: Block,
): void {
  const { rows } = vectors;
  const count = ends[BOTTOM];
  const sorted = space.matrix(rows, columns.length);
  pickColumnsInto(space, sorted, vectors, columns);
  const [top, bottom] = [vectors.part(0, split, 0, count), vectors.part(split, rows, 0, count)];
  setProduct(space, top, sorted.part(0, split, 0, ends[BOTH]), weights.rowRange(0, ends[BOTH]));
  setProduct(space, bottom, sorted.part(split, rows, ends[TOP], count), weights.rowRange(ends[TOP], count));
  copyBlock(space, vectors.columnRange(count, columns.length), sorted.columnRange(count, columns.length));
  space.top = sorted.at;
}

export function mergeHalves(space: Workspace, halves: Halves): void {
  const { z, split, right, left } = halves;
  const d = space.heap.slice(halves.d, halves.d + z.length);
  // A power of four scales both forms exactly, to about 1.
  const size = Math.max(largestMagnitude(d), largestMagnitude(z) ** (left ? 1 : 2));
  if (!(size > 1e-290)) return;
  const root = 2 ** Math.round(Math.log2(size) / 2);
  const scale = root * root;
  for (let j = 0; j < d.length; j++) {
    d[j] /= scale;
    z[j] /= left ? scale : root;
  }

  const rowsOf = new Uint8Array(d.length).fill(TOP, 0, split).fill(BOTTOM, split);
  if (halves.joined) rowsOf[split - 1] = BOTH;
  const kept = deflate(space, halves, d, rowsOf);
  const count = kept.length;

  const { top } = space;
  const [poles, weights, places] = [space.allocate(count), space.allocate(count), space.allocate(count)];
  const [rightWeights, leftWeights] = [space.matrix(count, count), space.matrix(count, left ? count : 0)];
  const gaps = space.allocate(count * count);
  const { heap } = space;
  const columns: number[] = [];
  const ends = [TOP, BOTH, BOTTOM].map((extent) => {
    for (const [i, j] of kept.entries()) {
      if (rowsOf[j] !== extent) continue;
      heap[poles + i] = d[j];
      heap[weights + i] = z[j];
      heap[places + i] = columns.push(j) - 1;
    }
    return columns.length;
  });
  const isKept = new Set(kept);
  for (let j = 0; j < d.length; j++) if (!isKept.has(j)) heap[halves.d + columns.push(j) - 1] = d[j];
  // biome-ignore format: inputs, room, outputs
  algebraOf(space).solveSecular(
    poles, weights, count, left !== undefined, places,
    gaps,
    halves.d, rightWeights.at, leftWeights.at,
  );
  for (let j = 0; j < d.length; j++) heap[halves.d + j] *= scale;

  space.top = gaps;
  combine(space, right, split, columns, ends, rightWeights);
  if (left) combine(space, left, split, columns, ends, leftWeights);
  space.top = top;
}
