// Reductions of several lanes abreast. The first area holds a tile of `count` lanes that start `gap` elements
// apart, each of `length` elements that lie `step` apart. The result area holds a number for each lane, which
// the tile carries on from. Up to three lanes past the last are worked on too, and mean nothing.
import { AREAS, ones, put, RESULT, SECOND, y } from "./areas";

/** The elements of two neighbouring lanes. */
function pair(at: usize, gap: usize): v128 {
  return v128.load64_lane(at + gap, v128.load64_zero(at, AREAS), 1, AREAS);
}

/** Adds each lane's elements, in their order, to its total. */
export function addLanes(count: usize, gap: usize, length: usize, step: usize): void {
  const gapBytes = 8 * gap;
  const stepBytes = 8 * step;
  for (let lane: usize = 0; lane < 8 * count; lane += 32) {
    let low = v128.load(lane, RESULT);
    let high = v128.load(lane, RESULT + 16);
    for (let at = lane * gap, end = at + length * stepBytes; at < end; at += stepBytes) {
      low = f64x2.add(low, pair(at, gapBytes));
      high = f64x2.add(high, pair(at + 2 * gapBytes, gapBytes));
    }
    put(lane, low);
    put(lane + 16, high);
  }
}

/**
 * Keeps each lane's record, and in the second area its position. The tile's positions follow on from `passed`.
 * Only an element that beats the record takes its place, so NaN never does, and the first of equals stays.
 */
function search(count: usize, gap: usize, length: usize, step: usize, passed: f64, largest: bool): void {
  const one = ones();
  const gapBytes = 8 * gap;
  const stepBytes = 8 * step;
  for (let lane: usize = 0; lane < 8 * count; lane += 16) {
    let record = v128.load(lane, RESULT);
    let found = y(lane);
    let position = f64x2.splat(passed);
    for (let at = lane * gap, end = at + length * stepBytes; at < end; at += stepBytes) {
      const next = pair(at, gapBytes);
      const beats = largest ? f64x2.gt(next, record) : f64x2.lt(next, record);
      position = f64x2.add(position, one);
      // Positions only rise, so the latest is the largest.
      found = f64x2.pmax(found, v128.and(beats, position));
      record = largest ? f64x2.pmax(record, next) : f64x2.pmin(record, next);
    }
    put(lane, record);
    v128.store(lane, found, SECOND);
  }
}

export function findLargest(count: usize, gap: usize, length: usize, step: usize, passed: f64): void {
  inline.always(search(count, gap, length, step, passed, true));
}

export function findSmallest(count: usize, gap: usize, length: usize, step: usize, passed: f64): void {
  inline.always(search(count, gap, length, step, passed, false));
}
