import { columnRange, type Dense, dense } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";

/** Elements of B and of the result that are in the workspace at one time. */
const BATCH_ELEMENTS: number = 2 ** 23;

/** C += factor·A·B. With `lowerOnly`, only the lower triangle of a square C is sure to be updated. */
export function addProduct(
  space: Workspace,
  c: Block,
  a: Block,
  b: Block,
  factor: number,
  lowerOnly: boolean = false,
): void {
  const { rows, columns } = c;
  const depth = a.columns;
  if (rows === 0 || columns === 0 || depth === 0) return;
  if (columns > 1 && (rows === 1 || c.rowStep !== 1)) {
    addProduct(space, c.t, b.t, a.t, factor);
  } else if (columns === 1 && a.columnStep === 1 && (a.rowStep !== 1 || rows === 1)) {
    const { top } = space;
    const x = b.rowStep === 1 ? b.at : space.allocate(depth);
    for (let i = 0; x !== b.at && i < depth; i++) space.heap[x + i] = space.heap[b.place(i, 0)];
    space.kernels.addVectorProduct(c.at, a.at, a.rowStep, x, c.rowStep, depth, rows, factor, true);
    space.top = top;
  } else if (columns === 1 && a.rowStep === 1 && c.rowStep === 1) {
    space.kernels.addVectorProduct(c.at, a.at, a.columnStep, b.at, b.rowStep, rows, depth, factor, false);
  } else if (rows > 1 && c.rowStep !== 1) {
    addMatrixProduct(space, c.t, b.t, a.t, factor, false);
  } else {
    addMatrixProduct(space, c, a, b, factor, lowerOnly);
  }
}

function addMatrixProduct(
  space: Workspace,
  c: Block,
  a: Block,
  b: Block,
  factor: number,
  lowerOnly: boolean,
): void {
  // biome-ignore format: one line per operand
  space.kernels.addMatrixProduct(
    c.at, c.columnStep,
    a.at, a.rowStep, a.columnStep,
    b.at, b.rowStep, b.columnStep,
    c.rows, c.columns, a.columns, factor, lowerOnly,
  );
}

/** A·B as a new block. */
export function productOf(space: Workspace, a: Block, b: Block): Block {
  const c = space.zeros(a.rows, b.columns);
  addProduct(space, c, a, b, 1);
  return c;
}

/** A·B. */
export function multiply(a: Dense, b: Dense): Dense {
  return withWorkspace((space) => {
    const left = space.upload(a);
    const width = Math.max(64, Math.floor(BATCH_ELEMENTS / (a.rows + b.rows)));
    if (b.columns <= width) return space.download(productOf(space, left, space.upload(b)));

    const result = dense(a.rows, b.columns);
    const { top } = space;
    for (let j = 0; j < b.columns; j += width) {
      const batch = productOf(space, left, space.upload(columnRange(b, j, Math.min(j + width, b.columns))));
      result.data.set(space.heap.subarray(batch.at, batch.place(0, batch.columns)), j * a.rows);
      space.top = top;
    }
    return result;
  });
}
