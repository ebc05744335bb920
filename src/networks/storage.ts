/**
 * Storage for a new network's arrays. A buffer of its own costs a small network more than answering a
 * query does, so small arrays are cut from a common slab. Users get copies of them, never the views.
 */
import { type Dense, dense, transposed } from "../dense.ts";

const SLAB_BYTES: number = 32768;

let slab: ArrayBuffer | undefined;
let used: number = 0;
let lastBiases: Dense | undefined;

function allocate(rows: number, columns: number): Dense {
  const bytes = 8 * rows * columns;
  if (bytes > SLAB_BYTES / 4) return dense(rows, columns);
  if (slab === undefined || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return { rows, columns, data: new Float64Array(slab, used - bytes, rows * columns) };
}

export function ownCopy({ rows, columns, data }: Dense): Dense {
  const result = allocate(rows, columns);
  result.data.set(data);
  return result;
}

/** Samples, which are columns, as centres, which are rows. */
export function centresOf(samples: Dense): Dense {
  return transposed(samples, allocate(samples.columns, samples.rows));
}

/** Nets never change their arrays, so a loop that designs many small ones can give them all the same. */
export function equalBiases(neurons: number, bias: number): Dense {
  if (lastBiases?.rows === neurons && lastBiases.data[0] === bias) return lastBiases;
  const result = allocate(neurons, 1);
  result.data.fill(bias);
  if (8 * neurons <= SLAB_BYTES) lastBiases = result;
  return result;
}
