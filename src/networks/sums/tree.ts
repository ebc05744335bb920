import { type Dense, indicesBelow } from "../../dense.ts";

export interface Tree {
  /** The points, ordered so that each run of `leafLength` lies close together. */
  readonly order: Int32Array;
  /** A column per node, in pre-order. It holds the node's low and −high in each coordinate, side by side. */
  readonly boxes: Dense;
}

const SAMPLE: number = 12;

/**
 * Moves the keys that are below `pivot`, or equal to it if `inclusive`, to the front, and returns where they
 * end. It swaps every time, since a branch that goes either way at random costs more than that.
 */
function moveForward(
  keys: Float64Array,
  order: Int32Array,
  first: number,
  end: number,
  pivot: number,
  inclusive: boolean,
): number {
  let front = first;
  for (let i = first; i < end; i++) {
    const key = keys[i];
    const point = order[i];
    keys[i] = keys[front];
    order[i] = order[front];
    keys[front] = key;
    order[front] = point;
    front += inclusive ? +!(key > pivot) : +(key < pivot);
  }
  return front;
}

/** Quickselect: reorders `first` up to `end` so that no key before `split` exceeds one from there on. */
function partition(keys: Float64Array, order: Int32Array, first: number, end: number, split: number): void {
  for (let seed = end; first < split && split < end; ) {
    // A scattered pivot keeps sorted and periodic data from being the worst case.
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const pivot = keys[first + Math.floor((seed / 2 ** 32) * (end - first))];
    const below = moveForward(keys, order, first, end, pivot, false);
    if (below >= split) end = below;
    else first = below > first ? below : moveForward(keys, order, first, end, pivot, true);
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
  const boxLength = 2 * dimension;
  const boxes = new Float64Array(boxLength * (2 * leafCount - 1));

  function enclose(box: number, first: number, end: number, step: number): void {
    for (let r = 0; r < dimension; r++) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = first; i < end; i += step) {
        const x = data[order[i] * dimension + r];
        if (x < low) low = x;
        if (x > high) high = x;
      }
      boxes[box + 2 * r] = low;
      boxes[box + 2 * r + 1] = -high;
    }
  }

  function build(node: number, first: number, leaves: number): void {
    const end = Math.min(first + leaves * leafLength, count);
    const box = node * boxLength;
    // A sample of an inner node's points is enough to choose the coordinate to split.
    enclose(box, first, end, leaves === 1 ? 1 : Math.ceil((end - first) / SAMPLE));
    if (leaves === 1) return;
    let widest = 0;
    for (let r = 1; r < dimension; r++) {
      if (boxes[box + 2 * r] + boxes[box + 2 * r + 1] < boxes[box + 2 * widest] + boxes[box + 2 * widest + 1])
        widest = r;
    }

    const half = leaves >> 1;
    for (let i = first; i < end; i++) keys[i] = data[order[i] * dimension + widest];
    partition(keys, order, first, end, first + half * leafLength);
    build(node + 1, first, half);
    build(node + 2 * half, first + half * leafLength, leaves - half);
    for (let at = box; at < box + boxLength; at++)
      boxes[at] = Math.min(boxes[at + boxLength], boxes[at + 2 * half * boxLength]);
  }

  build(0, 0, leafCount);
  return { order, boxes: { rows: boxLength, columns: 2 * leafCount - 1, data: boxes } };
}
