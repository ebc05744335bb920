/** The singular value decomposition of a finite matrix. */
import { type Dense, indicesBelow } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { copyBlock, identityOf, pickColumnsInto, uploadTall, upperOf } from "./blocks.ts";
import { bidiagonalize } from "./condensed.ts";
import { applyQ, factorQr } from "./qr.ts";
import { solveBidiagonal } from "./spectrum.ts";

/** A = u·diag(values)·vᵀ, with as many values as the shorter side of A, largest first. */
export interface Svd<Vectors> {
  readonly u: Vectors;
  readonly values: Float64Array;
  readonly v: Vectors;
}

/** Whether it pays to reduce a matrix to its triangular factor first. The ratio is LAPACK's. */
function isElongated({ rows, columns }: Block): boolean {
  return rows > columns && rows >= Math.floor((11 * columns) / 6);
}

/** [top 0; 0 I], with the given numbers of rows and columns. */
function extended(space: Workspace, top: Block, rows: number, columns: number): Block {
  const result = identityOf(space, rows, columns);
  copyBlock(space, result.part(0, top.rows, 0, top.columns), top);
  return result;
}

/**
 * The SVD of a column-major block, which is spoilt. It must be scaled to about 1, and have no more columns than rows. U
 * gets `uColumns` columns, which are from as many as A has to as many as it has rows.
 */
export function factorSvd(space: Workspace, a: Block, uColumns: number = a.columns): Svd<Block> {
  const order = a.columns;
  if (order === 0 || isElongated(a)) {
    const q = factorQr(space, a);
    const r = upperOf(space, a.rowRange(0, order));
    const core = order === 0 ? { u: r, values: new Float64Array(0), v: r } : factorSvd(space, r);
    const u = extended(space, core.u, a.rows, uColumns);
    applyQ(space, q, u);
    return { ...core, u };
  }
  const b = bidiagonalize(space, a);
  const [u, v] = [identityOf(space, a.rows, uColumns), space.matrix(order, order)];
  const { top } = space;
  const [left, right] = [identityOf(space, order), identityOf(space, order)];
  solveBidiagonal(space, b, left, right);
  const values = space.heap.slice(b.d, b.d + order);
  const descending = indicesBelow(order).sort((i, j) => values[j] - values[i]);
  pickColumnsInto(space, u.part(0, order, 0, order), left, descending);
  pickColumnsInto(space, v, right, descending);
  space.top = top;
  applyQ(space, b.q, u);
  applyQ(space, b.p, v.rowRange(1, order));
  return { u, values: values.sort().reverse(), v };
}

/** The singular values, largest first. */
export function singularValues(a: Dense): Float64Array {
  if (a.data.length === 0) return new Float64Array(0);
  return withWorkspace((space) => {
    const { block, scale } = uploadTall(space, a);
    const elongated = isElongated(block);
    if (elongated) factorQr(space, block);
    const b = bidiagonalize(space, elongated ? upperOf(space, block.rowRange(0, block.columns)) : block);
    solveBidiagonal(space, b);
    return space.heap
      .subarray(b.d, b.d + b.order)
      .map((value) => value / scale)
      .sort()
      .reverse();
  });
}

/** The SVD. If it is `full`, the vectors of the longer side are extended to a square matrix. */
export function decomposeSingular(a: Dense, full: boolean = false): Svd<Dense> {
  return withWorkspace((space) => {
    const { block, scale } = uploadTall(space, a);
    const svd = factorSvd(space, block, full ? block.rows : block.columns);
    const [u, v] = a.rows < a.columns ? [svd.v, svd.u] : [svd.u, svd.v];
    return { u: space.download(u), values: svd.values.map((value) => value / scale), v: space.download(v) };
  });
}
