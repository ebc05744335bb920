/** Leaving out what cannot be seen, so that a plot's file stays small however many points it has. */
import type { Points } from "../geometry/mark.ts";
import { Trace } from "../geometry/trace.ts";
import type { Box } from "./drawing.ts";

/** Up to this many points, every one is drawn. */
const FEW: number = 5000;
const MOST_VERTICES: number = 40_000;
const MOST_MARKERS: number = 30_000;
const COLUMNS_PER_PIXEL: number = 3;

/** Of each run of points in one narrow column, keeps the first, the last and the two extremes. */
function keepExtremes({ x, y }: Points): Points {
  const trace = new Trace();
  for (let first = 0, next = 1; first < x.length; first = next++) {
    const column = Math.floor(x[first] * COLUMNS_PER_PIXEL);
    let lowest = first;
    let highest = first;
    for (; Math.floor(x[next] * COLUMNS_PER_PIXEL) === column; next++) {
      if (y[next] < y[lowest]) lowest = next;
      if (y[next] > y[highest]) highest = next;
    }
    const early = Math.min(lowest, highest);
    const late = Math.max(lowest, highest);
    trace.add(x[first], y[first]);
    if (early > first) trace.add(x[early], y[early]);
    if (late > early) trace.add(x[late], y[late]);
    if (next - 1 > late) trace.add(x[next - 1], y[next - 1]);
  }
  return trace.points;
}

/** Keeps the segments that cross a pixel which no earlier one has crossed. */
function keepFresh({ x, y }: Points, box: Box): Points {
  const width = Math.ceil(box.right - box.left) + 2;
  const inked = new Uint8Array(width * (Math.ceil(box.bottom - box.top) + 2));
  const trace = new Trace();
  for (let from = 0, i = 1; i < x.length; i++) {
    const dx = x[i] - x[from];
    const dy = y[i] - y[from];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    // Steps of less than a pixel are joined, or a slow curve would fall into dots.
    if (length < 1 && !Number.isNaN(x[i + 1])) continue;
    const steps = Math.ceil(length);
    const stepX = dx / steps;
    const stepY = dy / steps;
    let px = x[from] - box.left + 0.5;
    let py = y[from] - box.top + 0.5;
    let wasInked = 1;
    for (let k = 0; k < steps; k++) {
      px += stepX;
      py += stepY;
      const pixel = (px | 0) + (py | 0) * width;
      wasInked &= inked[pixel];
      inked[pixel] = 1;
    }
    if (wasInked === 1) trace.lift();
    else {
      if (!trace.isDown) trace.add(x[from], y[from]);
      trace.add(x[i], y[i]);
    }
    from = i;
  }
  return trace.points;
}

/** A polyline in `box` that looks the same as one of any length. */
export function thinLine(pixels: Points, box: Box): Points {
  if (pixels.x.length <= FEW) return pixels;
  const extremes = keepExtremes(pixels);
  return extremes.x.length <= MOST_VERTICES ? extremes : keepFresh(extremes, box);
}

/** A closed outline that looks the same as one of any length. */
export function thinRing(pixels: Points): Points {
  return pixels.x.length <= FEW ? pixels : keepExtremes(pixels);
}

/** Of many markers, the topmost in each cell of the finest grid that leaves few enough. */
export function thinMarkers(indices: number[], { x, y }: Points, box: Box): number[] {
  let kept = indices;
  for (let cell = 0.5; kept.length > MOST_MARKERS; cell *= 1.5) {
    const width = Math.ceil((box.right - box.left) / cell) + 2;
    const top = new Int32Array(width * (Math.ceil((box.bottom - box.top) / cell) + 2));
    const cellOf = (i: number): number =>
      Math.round((x[i] - box.left) / cell) + Math.round((y[i] - box.top) / cell) * width;
    for (const i of kept) top[cellOf(i)] = i;
    kept = kept.filter((i) => top[cellOf(i)] === i);
  }
  return kept;
}
