/**
 * Storage for a new network's matrices. A buffer of its own costs a small network more than answering a
 * query does, so small matrices are cut from a common slab. They move out before a user sees them.
 */
import { type Dense, transposed } from "../../../src/dense.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { NetworkParts } from "./parts.ts";

const SLAB_BYTES: number = 32768;

let slab: ArrayBuffer | undefined;
let used: number = 0;

function allocate(rows: number, columns: number): Matrix {
  const bytes = 8 * rows * columns;
  if (bytes > SLAB_BYTES / 4) return new Matrix(rows, columns);
  if (slab === undefined || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Matrix(rows, columns, new Float64Array(slab, used - bytes, rows * columns));
}

/** Readies one of a network's matrices for a user, who may change it. It gets a buffer that holds nothing else. */
export function exposed(net: NetworkParts, matrix: Matrix): Matrix {
  net.sealed = false;
  if (matrix.data.buffer.byteLength > matrix.data.byteLength) matrix.data = matrix.data.slice();
  return matrix;
}

/** A full matrix of doubles with the same numbers. */
export function ownCopy({ rows, columns, data }: Dense): Matrix {
  const result = allocate(rows, columns);
  result.data.set(data);
  return result;
}

/** Samples, which are columns, as centres, which are rows. */
export function centresOf(samples: Dense): Matrix {
  const result = allocate(samples.columns, samples.rows);
  transposed(samples, result);
  return result;
}

export function equalBiases(neurons: number, bias: number): Matrix {
  const result = allocate(neurons, 1);
  result.data.fill(bias);
  return result;
}
