import { type Dense, transposed } from "../dense.ts";
import { arraysModule } from "./arrays.ts";
import { LONG_RUN } from "./tiles.ts";

/** Up to this short side, a tile's strips are long enough to copy one by one. */
const NARROW: number = 24;

/** Fills `target` with the transpose. A narrow matrix, as a table of samples is, goes through a SIMD kernel. */
export function transposeInto(matrix: Dense, target: Float64Array): void {
  const { rows, columns, data } = matrix;
  const short = Math.min(rows, columns);
  const long = Math.max(rows, columns);
  if (short < 2 || short > NARROW || long < LONG_RUN) {
    transposed(matrix, { rows: columns, columns: rows, data: target });
    return;
  }
  const { kernels, first, result } = arraysModule();
  const count = Math.ceil(long / Math.ceil(long / Math.floor(first.length / short)));
  for (let done = 0; done < long; done += count) {
    // The tiles are all one size, and the last may overlap the one before.
    const start = Math.min(done, long - count);
    if (rows > columns) {
      for (let j = 0, from = start; j < short; j++, from += long)
        first.set(data.subarray(from, from + count), j * count);
      kernels.transposeTile(count, short);
      target.set(result.subarray(0, count * short), start * short);
    } else {
      first.set(data.subarray(start * short, (start + count) * short));
      kernels.transposeTile(short, count);
      for (let i = 0, to = start; i < short; i++, to += long)
        target.set(result.subarray(i * count, (i + 1) * count), to);
    }
  }
}
