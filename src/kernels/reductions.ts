/** Sums and extremes of many lanes abreast, in SIMD code. Each lane's elements are taken in their order. */
import { arraysModule } from "./arrays.ts";
import { LONG_RUN, partOf } from "./tiles.ts";

/** A loop of `assembly/arrays/reductions.ts`. */
type LaneLoop = (count: number, gap: number, length: number, step: number, passed: number) => void;

/** An array seen as `inner`×`length`×`outer`, with its lanes along the middle. */
export interface Axis {
  readonly data: Float64Array;
  readonly inner: number;
  readonly length: number;
  readonly outer: number;
}

/** A tile of lanes that lie side by side takes at least this many elements of each. */
const SHALLOWEST: number = 4;

/** Whether the kernels suit an axis: its lanes are short runs, or lie side by side, and there is enough to copy. */
export function goesAbreast({ inner, length, outer }: Axis): boolean {
  return inner === 1 ? length < LONG_RUN && length * outer >= LONG_RUN : inner * length >= LONG_RUN;
}

/** Runs `loop` over `count` lanes that lie side by side from `start`, a tile at a time. */
function foldSideBySide({ data, inner, length }: Axis, start: number, count: number, loop: LaneLoop): void {
  const { first } = arraysModule();
  const deepest = Math.floor(first.length / count);
  for (let passed = 0; passed < length; passed += deepest) {
    const depth = Math.min(deepest, length - passed);
    const from = start + passed * inner;
    if (count === inner) first.set(partOf(data, from, from + depth * inner));
    else
      for (let k = 0; k < depth; k++)
        first.set(data.subarray(from + k * inner, from + k * inner + count), k * count);
    loop(count, 1, depth, count, passed);
  }
}

/** Fills `values`, and `positions` if given, with what `loop` makes of each lane, starting from `initial` and 0. */
function fold(
  axis: Axis,
  loop: LaneLoop,
  initial: number,
  values: Float64Array,
  positions?: Float64Array,
): void {
  const { data, inner, length } = axis;
  const { first, second, result } = arraysModule();
  // The loops take up to four lanes at a time, and must not write past the end of an area.
  const widest = Math.floor(first.length / Math.max(SHALLOWEST, inner === 1 ? length : 0));
  for (let lane = 0, count = 0; lane < values.length; lane += count) {
    const within = lane % inner;
    const start = (lane - within) * length + within;
    count = Math.min(widest, inner === 1 ? values.length - lane : inner - within);
    result.fill(initial, 0, count);
    if (positions) second.fill(0, 0, count);
    if (inner === 1) {
      first.set(partOf(data, start, start + count * length));
      loop(count, length, length, 1, 0);
    } else foldSideBySide(axis, start, count, loop);
    values.set(result.subarray(0, count), lane);
    positions?.set(second.subarray(0, count), lane);
  }
}

/** Fills `sums` with the sum of each lane. */
export function sumAbreast(axis: Axis, sums: Float64Array): void {
  fold(axis, arraysModule().kernels.addLanes, 0, sums);
}

/**
 * Fills in the largest (`direction` 1) or smallest (−1) element of each lane, and its first position from 1.
 * The position is 0 where nothing in the lane beats the opposite infinity.
 */
export function searchAbreast(
  axis: Axis,
  direction: 1 | -1,
  values: Float64Array,
  positions: Float64Array,
): void {
  const { findLargest, findSmallest } = arraysModule().kernels;
  fold(axis, direction > 0 ? findLargest : findSmallest, -direction * Infinity, values, positions);
}
