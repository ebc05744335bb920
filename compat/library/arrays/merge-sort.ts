/** A stable sort of numbers that carries their positions along. */

/** Runs of this length are sorted by insertion before they are merged. */
const RUN: number = 8;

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
export function mergeSort(data: Keyed, spare: Keyed, start: number, stop: number): void {
  if (stop - start <= RUN) {
    insertionSort(data, start, stop);
    return;
  }
  const middle = (start + stop) >>> 1;
  mergeSort(spare, data, start, middle);
  mergeSort(spare, data, middle, stop);
  merge(spare, data, start, middle, stop);
}
