import { type Dense, dense, indicesBelow } from "../dense.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { identityOf, pickColumnsInto, uploadScaled } from "./blocks.ts";
import { tridiagonalize } from "./condensed.ts";
import { applyQ } from "./qr.ts";
import { solveTridiagonal } from "./spectrum.ts";

/** The eigenvalues of a finite symmetric matrix, in ascending order. */
export function symmetricEigenvalues(a: Dense): Float64Array {
  if (a.rows === 0) return new Float64Array(0);
  return withWorkspace((space) => {
    const { block, scale } = uploadScaled(space, a);
    const t = tridiagonalize(space, block);
    solveTridiagonal(space, t);
    return space.heap
      .subarray(t.d, t.d + t.order)
      .map((value) => value / scale + 0)
      .sort();
  });
}

/** A = V·diag(values)·Vᵀ for a finite symmetric matrix, with ascending values and orthonormal vectors. */
export function decomposeSymmetric(a: Dense): { values: Float64Array; vectors: Dense } {
  const order = a.rows;
  if (order === 0) return { values: new Float64Array(0), vectors: dense(0, 0) };
  return withWorkspace((space) => {
    const { block, scale } = uploadScaled(space, a);
    const t = tridiagonalize(space, block);
    const vectors = identityOf(space, order);
    solveTridiagonal(space, t, vectors);
    applyQ(space, t.q, vectors.rowRange(1, order));
    const values = space.heap.subarray(t.d, t.d + order).map((value) => value / scale + 0);
    const ascending = indicesBelow(order).sort((i, j) => values[i] - values[j]);
    pickColumnsInto(space, block, vectors, ascending);
    return { values: values.sort(), vectors: space.download(block) };
  });
}
