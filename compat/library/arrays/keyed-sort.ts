/**
 * A stable sort of numbers that carries their positions along. Keys are dealt into buckets of equal width, which takes
 * linear time on most data; a merge sort finishes whatever that leaves, so the worst case is n log n.
 */

/** Runs of this length are sorted by insertion before they are merged. */
const RUN: number = 12;

/** Fewer keys than this are not worth dealing into buckets. */
const FEW: number = 48;

/** Few enough buckets that the places being written stay in the cache. */
const MAX_BUCKETS: number = 2048;

/** How many times a bucket is itself dealt into buckets. */
const MAX_DEPTH: number = 3;

/** Keys, and beside each the position from which it came. */
export interface Keyed {
  readonly keys: Float64Array;
  readonly order: Int32Array;
}

export function allocateKeyed(length: number): Keyed {
  return { keys: new Float64Array(length), order: new Int32Array(length) };
}

function insertionSort({ keys, order }: Keyed, start: number, stop: number): void {
  for (let i = start + 1; i < stop; i++) {
    const key = keys[i];
    const position = order[i];
    let j = i;
    for (; j > start && keys[j - 1] > key; j--) {
      keys[j] = keys[j - 1];
      order[j] = order[j - 1];
    }
    keys[j] = key;
    order[j] = position;
  }
}

function merge(source: Keyed, target: Keyed, start: number, middle: number, stop: number): void {
  const { keys, order } = source;
  const { keys: mergedKeys, order: mergedOrder } = target;
  let i = start;
  let j = middle;
  let k = start;
  if (keys[middle - 1] > keys[middle]) {
    // The side is chosen by arithmetic: on random data a branch would be mispredicted every other time.
    for (; i < middle && j < stop; k++) {
      const right = +(keys[j] < keys[i]);
      const from = i ^ ((i ^ j) & -right);
      mergedKeys[k] = keys[from];
      mergedOrder[k] = order[from];
      i += 1 - right;
      j += right;
    }
  }
  for (; k < stop; k++) {
    const from = i < middle ? i++ : j++;
    mergedKeys[k] = keys[from];
    mergedOrder[k] = order[from];
  }
}

/**
 * Sorts `[start, stop)` of `data` in ascending order; no key may be NaN. `spare` must hold the same on entry.
 * Halving depth first keeps small ranges in the cache, and the two arrays swap roles at each level.
 */
function mergeSort(data: Keyed, spare: Keyed, start: number, stop: number): void {
  if (stop - start <= RUN) {
    insertionSort(data, start, stop);
    return;
  }
  const middle = (start + stop) >>> 1;
  mergeSort(spare, data, start, middle);
  mergeSort(spare, data, middle, stop);
  merge(spare, data, start, middle, stop);
}

function copyRange(source: Keyed, target: Keyed, start: number, stop: number): void {
  for (let i = start; i < stop; i++) {
    target.keys[i] = source.keys[i];
    target.order[i] = source.order[i];
  }
}

/** Deals `[start, stop)` of `source` into buckets in `target`, keeping their order, and gives the end of each bucket. */
function deal(
  source: Keyed,
  target: Keyed,
  start: number,
  stop: number,
  low: number,
  scale: number,
  buckets: number,
): Int32Array {
  const { keys, order } = source;
  const next = new Int32Array(buckets + 2);
  next[0] = start;
  for (let i = start; i < stop; i++) next[(((keys[i] - low) * scale) | 0) + 1]++;
  for (let b = 1; b < next.length; b++) next[b] += next[b - 1];
  for (let i = start; i < stop; i++) {
    const k = next[((keys[i] - low) * scale) | 0]++;
    target.keys[k] = keys[i];
    target.order[k] = order[i];
  }
  return next;
}

/** Sorts `[start, stop)` of `data` in ascending order, with `spare` as work space. No key may be NaN. */
export function sortKeyed(data: Keyed, spare: Keyed, start: number, stop: number, depth: number = 0): void {
  if (stop - start <= RUN) {
    insertionSort(data, start, stop);
    return;
  }
  const { keys } = data;
  let low = keys[start];
  let high = low;
  let descents = 0;
  for (let i = start + 1; i < stop; i++) {
    if (keys[i] < low) low = keys[i];
    if (keys[i] > high) high = keys[i];
    descents += +(keys[i] < keys[i - 1]);
  }
  if (descents === 0) return;
  copyRange(data, spare, start, stop);
  const buckets = Math.min(MAX_BUCKETS, (stop - start) >>> 1);
  const scale = buckets / (high - low);
  if (stop - start < FEW || depth === MAX_DEPTH || !(scale > 0 && scale < Infinity)) {
    mergeSort(data, spare, start, stop);
    return;
  }
  const ends = deal(spare, data, start, stop, low, scale, buckets);
  for (let b = 0, from = start; b <= buckets; from = ends[b++])
    sortKeyed(data, spare, from, ends[b], depth + 1);
}
