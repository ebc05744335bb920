// Transposes from the first area into the result area, in blocks of two by two.
import { put, x } from "./areas";

/** Moves the block whose corner is at row `i` and column `j`. */
function moveBlock(i: usize, j: usize, rows: usize, columns: usize): void {
  const from = 8 * (i + j * rows);
  const to = 8 * (j + i * columns);
  const left = x(from);
  const right = x(from + 8 * rows);
  put(to, v128.shuffle<f64>(left, right, 0, 2));
  put(to + 8 * columns, v128.shuffle<f64>(left, right, 1, 3));
}

/** Both sides must be at least 2: along an odd one, the last block overlaps the one before. */
export function transposeTile(rows: usize, columns: usize): void {
  // The inner loop runs along the longer side.
  if (rows > columns) {
    for (let j: usize = 0; j < columns; j += 2) {
      const column = min(j, columns - 2);
      for (let i: usize = 0; i < rows; i += 2)
        inline.always(moveBlock(min(i, rows - 2), column, rows, columns));
    }
  } else {
    for (let i: usize = 0; i < rows; i += 2) {
      const row = min(i, rows - 2);
      for (let j: usize = 0; j < columns; j += 2)
        inline.always(moveBlock(row, min(j, columns - 2), rows, columns));
    }
  }
}
