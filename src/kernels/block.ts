/** A matrix in the workspace: entry (i, j) is `heap[at + i·rowStep + j·columnStep]`. One step is 1. */
export class Block {
  readonly at: number;
  readonly rows: number;
  readonly columns: number;
  readonly rowStep: number;
  readonly columnStep: number;

  constructor(at: number, rows: number, columns: number, rowStep: number = 1, columnStep: number = rows) {
    this.at = at;
    this.rows = rows;
    this.columns = columns;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** The transpose, as a view. */
  get t(): Block {
    return new Block(this.at, this.columns, this.rows, this.columnStep, this.rowStep);
  }

  /** Whether the entries follow each other, column by column, without gaps. */
  get isContiguous(): boolean {
    return (this.rowStep === 1 || this.rows === 1) && (this.columnStep === this.rows || this.columns === 1);
  }

  /** Where entry (i, j) is. */
  place(i: number, j: number): number {
    return this.at + i * this.rowStep + j * this.columnStep;
  }

  /** The view of rows `top` up to `bottom` and columns `left` up to `right`. */
  part(top: number, bottom: number, left: number, right: number): Block {
    return new Block(this.place(top, left), bottom - top, right - left, this.rowStep, this.columnStep);
  }

  rowRange(top: number, bottom: number): Block {
    return this.part(top, bottom, 0, this.columns);
  }

  columnRange(left: number, right: number): Block {
    return this.part(0, this.rows, left, right);
  }

  column(j: number): Block {
    return this.columnRange(j, j + 1);
  }
}
