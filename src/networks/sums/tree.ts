import { type Dense, indicesBelow } from "../../dense.ts";

export interface Tree {
  /** The points, ordered so that each run of `leafLength` lies close together. */
  readonly order: Int32Array;
  /** A column per node, in pre-order. It holds the node's low and −high in each coordinate, side by side. */
  readonly boxes: Dense;
}

/** Hoare's selection: reorders `first` up to `end` so that no key before `split` exceeds one from there on. */
function partition(keys: Float64Array, order: Int32Array, first: number, end: number, split: number): void {
  for (let low = first, high = end - 1, seed = end; low < high; ) {
    // A scattered pivot keeps sorted and periodic data from being the worst case.
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const pivot = keys[low + Math.floor((seed / 2 ** 32) * (high - low + 1))];
    let i = low;
    let j = high;
    while (i <= j) {
      while (keys[i] < pivot) i++;
      while (keys[j] > pivot) j--;
      if (i > j) break;
      const key = keys[i];
      keys[i] = keys[j];
      keys[j] = key;
      const point = order[i];
      order[i++] = order[j];
      order[j--] = point;
    }
    if (j < split) low = i;
    if (split < i) high = j;
  }
}

/**
 * A k-d tree over the columns of `points`. A node of n leaves gives the first ⌊n/2⌋ to its low child,
 * which is all that the kernel needs to know to walk it.
 */
export function buildTree({ rows: dimension, columns: count, data }: Dense, leafLength: number): Tree {
  const order = indicesBelow(count);
  const keys = new Float64Array(count);
  const leafCount = Math.ceil(count / leafLength);
  const boxes = new Float64Array(2 * dimension * (2 * leafCount - 1));

  function build(node: number, first: number, leaves: number): void {
    const end = Math.min(first + leaves * leafLength, count);
    let widest = 0;
    for (let r = 0, width = 0; r < dimension; r++) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = first; i < end; i++) {
        const x = data[order[i] * dimension + r];
        if (x < low) low = x;
        if (x > high) high = x;
      }
      boxes[2 * (node * dimension + r)] = low;
      boxes[2 * (node * dimension + r) + 1] = -high;
      if (high - low > width) [widest, width] = [r, high - low];
    }
    if (leaves === 1) return;

    const half = leaves >> 1;
    for (let i = first; i < end; i++) keys[i] = data[order[i] * dimension + widest];
    partition(keys, order, first, end, first + half * leafLength);
    build(node + 1, first, half);
    build(node + 2 * half, first + half * leafLength, leaves - half);
  }

  build(0, 0, leafCount);
  return { order, boxes: { rows: 2 * dimension, columns: 2 * leafCount - 1, data: boxes } };
}
