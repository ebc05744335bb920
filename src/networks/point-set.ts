import { columnRange, type Dense, dense } from "../dense.ts";
import { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";

/** Elements of a pairwise matrix that are held at one time when it is walked in batches. */
const BATCH_ELEMENTS: number = 2 ** 18;

/** The kernels take points four at a time. */
export function padded(count: number): number {
  return 4 * Math.ceil(count / 4);
}

/** Packs the rows of a block into the panels that the kernels read, and returns where they are. */
export function packRows(space: Workspace, points: Block): number {
  const panels = space.allocate(padded(points.rows) * points.columns);
  space.kernels.packRows(panels, points.at, points.rowStep, points.columnStep, points.rows, points.columns);
  return panels;
}

/** Uploads columns, followed by columns of zeros up to `capacity`. */
export function uploadPadded(
  space: Workspace,
  points: Dense,
  capacity: number = padded(points.columns),
): Block {
  const at = space.allocate(points.rows * capacity);
  space.heap.set(points.data, at);
  if (capacity > points.columns) space.heap.fill(0, at + points.data.length, at + points.rows * capacity);
  return new Block(at, points.rows, points.columns);
}

/** Points in the workspace, ready to be measured against others. */
export class PointSet {
  readonly #space: Workspace;
  readonly panels: number;

  /** `points` has one in each row. */
  constructor(space: Workspace, points: Block) {
    this.#space = space;
    this.panels = packRows(space, points);
  }

  /**
   * Sets entry (i, j) of a column-major target to 2^(−rate·d²), where d is the distance from point i to
   * column j of `others`. With `lowerOnly`, most entries above the diagonal are left as they are.
   */
  fillResponses(target: Block, others: Dense, rate: number, lowerOnly: boolean = false): void {
    const space = this.#space;
    const { top } = space;
    const { at, rows, columns } = uploadPadded(space, others);
    // biome-ignore format: one line per operand
    space.kernels.fillPairwise(
      target.at, target.columnStep,
      this.panels, at,
      target.rows, columns, rows, rate, lowerOnly,
    );
    space.top = top;
  }

  fillSquaredDistances(target: Block, others: Dense): void {
    this.fillResponses(target, others, -1);
  }
}

/** Calls `visit` with batches of columns, few enough that `rows` results for each stay in the cache. */
export function inBatches(points: Dense, rows: number, visit: (batch: Dense, first: number) => void): void {
  const width = padded(Math.max(64, BATCH_ELEMENTS / (rows + points.rows + 1)));
  for (let first = 0; first < points.columns; first += width) {
    visit(columnRange(points, first, Math.min(first + width, points.columns)), first);
  }
}

/** Walks the squared distances from each row of `rows` to each column of `columns`, a batch of columns at a time. */
export function walkSquaredDistances(
  rows: Dense,
  columns: Dense,
  visit: (distances: Float64Array, first: number) => void,
): void {
  withWorkspace((space) => {
    const points = new PointSet(space, space.upload(rows));
    const { top } = space;
    inBatches(columns, rows.rows, (batch, first) => {
      const distances = space.matrix(rows.rows, batch.columns);
      points.fillSquaredDistances(distances, batch);
      visit(space.heap.subarray(distances.at, distances.place(0, batch.columns)), first);
      space.top = top;
    });
  });
}

/** The Euclidean distance from each row of `rows` to each column of `columns`, from coordinate differences. */
export function distances(rows: Dense, columns: Dense): Dense {
  const result = dense(rows.rows, columns.columns);
  const { data } = result;
  walkSquaredDistances(rows, columns, (squares, first) => {
    for (let i = 0, to = first * rows.rows; i < squares.length; i++) data[to++] = Math.sqrt(squares[i]);
  });
  return result;
}
