/** The triangular factorizations of matrices in JavaScript memory. */
import { allFinite, type Dense, indicesBelow } from "../dense.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { scaleBlock, uploadScaled, upperOf } from "./blocks.ts";
import { factorCholesky } from "./cholesky.ts";
import { factorLu } from "./lu.ts";
import { factorPivotedQr } from "./pivoted-qr.ts";
import { factorQr, formQ } from "./qr.ts";

export interface Lu {
  /** U, and below its diagonal L. */
  readonly factors: Dense;
  /** The row of A that each row of L·U equals. */
  readonly rows: Int32Array;
  /** The determinant of that permutation. */
  readonly sign: number;
}

export function decomposeLu(a: Dense): Lu {
  return withWorkspace((space) => {
    const factors = space.upload(a);
    const rows = indicesBelow(a.rows);
    let sign = 1;
    factorLu(space, factors).forEach((other, i) => {
      [rows[i], rows[other]] = [rows[other], rows[i]];
      if (other !== i) sign = -sign;
    });
    return { factors: space.download(factors), rows, sign };
  });
}

/** The lower Cholesky factor of the largest leading block that has one. Only A's lower triangle is read. */
export function decomposeCholesky(a: Dense): Dense {
  return withWorkspace((space) => {
    const block = space.upload(a);
    const order = factorCholesky(space, block);
    const factor = space.download(block.part(0, order, 0, order));
    for (let j = 1; j < order; j++) factor.data.fill(0, j * order, j * order + j);
    return factor;
  });
}

export interface QrOptions {
  /** Whether Q has only as many columns as the shorter side of A, and R as many rows. */
  readonly economy?: boolean;
  /** Whether the longest remaining column goes first at each step. */
  readonly pivoting?: boolean;
  /** Whether Q is left out, as a matrix without columns. */
  readonly withoutQ?: boolean;
}

/** Q·R is A with its columns in the given `order`. */
export function decomposeQr(a: Dense, options: QrOptions = {}): { q: Dense; r: Dense; order: Int32Array } {
  const inner = options.economy ? Math.min(a.rows, a.columns) : a.rows;
  return withWorkspace((space) => {
    const { block, scale } = options.pivoting ? uploadScaled(space, a) : { block: space.upload(a), scale: 1 };
    const { q, order } =
      options.pivoting && allFinite(a.data)
        ? factorPivotedQr(space, block, a.columns, () => -1)
        : { q: factorQr(space, block), order: indicesBelow(a.columns) };
    const r = upperOf(space, block.rowRange(0, inner));
    scaleBlock(space, r, 1 / scale);
    return { q: space.download(formQ(space, q, options.withoutQ ? 0 : inner)), r: space.download(r), order };
  });
}
