import { columnRange, copySpaced, type Dense } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";

/** A product with up to this many rows or columns is taken a vector at a time, which needs no packing. */
const FEW: number = 2;
/** From this many terms in each entry, mirroring half of a symmetric product costs less than computing it. */
const WORTH_MIRRORING: number = 20;
/** Elements of B and of the result that pass through the workspace at one time, and then stay in the cache. */
const BATCH_ELEMENTS: number = 2 ** 16;
/** The most elements of a symmetric product, which is mirrored only if it is taken whole. */
const MOST_MIRRORED: number = 2 ** 23;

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
  if (columns === 1) addVectorProduct(space, c, a, b, factor);
  else if (columns <= FEW && columns <= rows)
    for (let j = 0; j < columns; j++) addVectorProduct(space, c.column(j), a, b.column(j), factor);
  else if (rows <= FEW || c.rowStep !== 1) addProduct(space, c.t, b.t, a.t, factor);
  else addMatrixProduct(space, c, a, b, factor, lowerOnly, false);
}

/** y += factor·A·x. The kernel needs whichever vector runs along A's storage to be contiguous. */
function addVectorProduct(space: Workspace, y: Block, a: Block, x: Block, factor: number): void {
  const { rows, columns } = a;
  const byRows = a.columnStep === 1 && (a.rowStep !== 1 || rows === 1);
  const along = byRows ? x : y;
  const { top } = space;
  const at = along.rowStep === 1 ? along.at : space.allocate(along.rows);
  const { heap, kernels } = space;
  if (at !== along.at) copySpaced(heap, along.at, along.rowStep, heap, at, 1, along.rows);
  if (byRows) kernels.addVectorProduct(y.at, a.at, a.rowStep, at, y.rowStep, columns, rows, factor, true);
  else {
    kernels.addVectorProduct(at, a.at, a.columnStep, x.at, x.rowStep, rows, columns, factor, false);
    if (at !== y.at) copySpaced(heap, at, 1, heap, y.at, y.rowStep, rows);
  }
  space.top = top;
}

function addMatrixProduct(
  space: Workspace,
  c: Block,
  a: Block,
  b: Block,
  factor: number,
  lowerOnly: boolean,
  overwrite: boolean,
): void {
  // biome-ignore format: one line per operand
  space.kernels.addMatrixProduct(
    c.at, c.columnStep,
    a.at, a.rowStep, a.columnStep,
    b.at, b.rowStep, b.columnStep,
    c.rows, c.columns, a.columns, factor, lowerOnly, overwrite,
  );
}

/** C = A·B for a column-major C. If the result is known to be `symmetric`, it takes half the work. */
export function setProduct(space: Workspace, c: Block, a: Block, b: Block, symmetric: boolean = false): void {
  if (Math.min(c.rows, c.columns) > FEW && a.columns > 0)
    addMatrixProduct(space, c, a, b, 1, symmetric && a.columns >= WORTH_MIRRORING, true);
  else {
    space.clear(c);
    addProduct(space, c, a, b, 1);
  }
}

/** A·B as a new block. */
export function productOf(space: Workspace, a: Block, b: Block): Block {
  const c = space.matrix(a.rows, b.columns);
  setProduct(space, c, a, b);
  return c;
}

export interface ProductOptions {
  /** Whether the factor is the transpose of the matrix that is given. */
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  /** Where the result goes. It may hold anything. */
  readonly into?: Float64Array;
}

/** Each batch packs A anew, which a deep product repays only over many columns. */
function batchWidth(rows: number, depth: number): number {
  return Math.max(rows > FEW && depth > 32 ? 256 : 64, 64 * Math.floor(BATCH_ELEMENTS / 64 / (rows + depth)));
}

/** A·B. A matrix times its own transpose takes half the work, and is exactly symmetric. */
export function multiply(a: Dense, b: Dense, options: ProductOptions = {}): Dense {
  const { transposeA = false, transposeB = false } = options;
  const rows = transposeA ? a.columns : a.rows;
  const depth = transposeA ? a.rows : a.columns;
  const columns = transposeB ? b.rows : b.columns;
  const data = options.into ?? new Float64Array(rows * columns);
  withWorkspace((space) => {
    const storedA = space.upload(a);
    const left = transposeA ? storedA.t : storedA;
    const same = a.data === b.data && a.rows === b.rows;
    const isMirrored =
      same && transposeA !== transposeB && depth >= WORTH_MIRRORING && data.length <= MOST_MIRRORED;
    const width = isMirrored ? columns : batchWidth(rows, depth);
    // The columns of a transposed B do not follow each other, so it comes whole.
    const whole = same ? storedA : transposeB ? space.upload(b) : undefined;
    const right = transposeB ? whole?.t : whole;
    const { top } = space;
    for (let j = 0, end = 0; j < columns; j = end) {
      // A few columns on their own would be summed in another order.
      end = j + width + FEW < columns ? j + width : columns;
      const batch = right ? right.columnRange(j, end) : space.upload(columnRange(b, j, end));
      const c = space.matrix(rows, end - j);
      setProduct(space, c, left, batch, isMirrored);
      space.read(c, data, j * rows);
      space.top = top;
    }
  });
  return { rows, columns, data };
}
