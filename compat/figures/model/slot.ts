/** Where an axes stands in its figure. Rectangles are [left, bottom, width, height], as fractions of the figure. */
export interface Slot {
  /** The plot box, unless its labels need more room. */
  readonly position: readonly number[];
  /** What the plot box and its labels must stay within. */
  readonly cell: readonly number[];
}

/** The start and length of the plot box, then of the cell, over tiles `first` to `last` of `count`. */
function span(
  start: number,
  length: number,
  gap: number,
  count: number,
  first: number,
  last: number,
): number[] {
  const pitch = length / (count - gap);
  const from = start + first * pitch;
  const to = start + (last + 1 - gap) * pitch;
  // Most labels are to the left and below, so that side has most of the gap.
  const cellFrom = first === 0 ? 0 : from - 0.7 * gap * pitch;
  const cellTo = last === count - 1 ? 1 : to + 0.3 * gap * pitch;
  return [from, to - from, cellFrom, cellTo - cellFrom];
}

/** The slot of an axes that has a cell to itself. */
export function slotIn(cell: readonly number[]): Slot {
  const { position } = gridSlot(1, 1, [1]);
  return { position: position.map((share, k) => (k < 2 ? cell[k] : 0) + share * cell[2 + (k % 2)]), cell };
}

/** The slot over the 1-based `tiles` of a grid, which are counted row by row from the top. */
export function gridSlot(rows: number, columns: number, tiles: readonly number[]): Slot {
  const across = tiles.map((tile) => (tile - 1) % columns);
  const up = tiles.map((tile) => rows - 1 - Math.floor((tile - 1) / columns));
  const x = span(0.13, 0.775, 0.24, columns, Math.min(...across), Math.max(...across));
  const y = span(0.11, 0.815, 0.28, rows, Math.min(...up), Math.max(...up));
  return { position: [x[0], y[0], x[1], y[1]], cell: [x[2], y[2], x[3], y[3]] };
}
