/** How far the data of an axes reach. */
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Mark, marksOf } from "./mark.ts";

export type Range = [low: number, high: number];

/** The range of the finite values above `floor`. Without any it is [Infinity, -Infinity]. */
export function rangeOf(lists: readonly Float64Array[], floor: number = -Infinity): Range {
  let low = Infinity;
  let high = -Infinity;
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value < low && value > floor) low = value;
      if (value > high && value > floor && value < Infinity) high = value;
    }
  }
  return [low, high];
}

export function visiblePlots(axes: Axes): Graphic[] {
  return axes.children.filter((plot) => plot.isOn("Visible"));
}

/** A mark's coordinates along one dimension, without those that lie outside a `window` of x. */
function coordinates(mark: Mark, dimension: number, window: Float64Array | undefined): Float64Array {
  if (dimension === 2 && mark.z.length === 0 && mark.kind !== "extent") return Float64Array.of(0);
  const values = [mark.x, mark.y, mark.z][dimension];
  if (!window || (mark.kind !== "lines" && mark.kind !== "markers")) return values;
  const { x } = mark;
  const [low, high] = window;
  // A segment that crosses the window from outside counts with both its ends.
  const crosses = (a: number, b: number): boolean => (a < low && b > low) || (a > high && b < high);
  const isLine = mark.kind === "lines";
  return values.filter(
    (_, i) =>
      (x[i] >= low && x[i] <= high) || (isLine && (crosses(x[i], x[i - 1]) || crosses(x[i], x[i + 1]))),
  );
}

/** The range of all that is drawn against a ruler, and of the part of it that must not be rounded. */
export function dataRange(ruler: Graphic): { all: Range; exact: Range } {
  const { axes } = ruler;
  const dimension = axes.dimensionOf(ruler);
  const marks = visiblePlots(axes)
    .filter((plot) => axes.rulersOf(plot)[dimension] === ruler)
    .flatMap(marksOf);
  if (axes.isPolar) {
    // A negative radius is drawn on the far side of the centre.
    const radii = rangeOf(marks.map(({ y }) => y))
      .map(Math.abs)
      .filter(Number.isFinite);
    return { all: [0, dimension === 0 ? 360 : Math.max(0, ...radii) || 1], exact: [0, 360] };
  }
  const [xRuler] = axes.rulers;
  const window = dimension === 1 && xRuler.isSet("Limits") ? xRuler.prop("Limits").data : undefined;
  const floor = ruler.prop("Scale") === "log" ? 0 : -Infinity;
  const rangeOfMarks = (some: Mark[]): Range =>
    rangeOf(
      some.map((mark) => coordinates(mark, dimension, window)),
      floor,
    );
  return { all: rangeOfMarks(marks), exact: rangeOfMarks(marks.filter((mark) => mark.kind === "extent")) };
}

/** The values that take the first and last colour of the colormap. */
export function colorLimits(axes: Axes): Range {
  const tints = visiblePlots(axes)
    .flatMap(marksOf)
    .flatMap((mark) => ["fill" in mark ? mark.fill : undefined, "pen" in mark ? mark.pen.tint : undefined]);
  const [low, high] = rangeOf(tints.flatMap((tint) => (tint?.mapping === "scaled" ? [tint.data] : [])));
  return low <= high ? widen([low, high]) : [0, 1];
}

/** The range with each end moved out by `margin`, as far as doubles reach. */
export function padded([low, high]: Range, margin: number): Range {
  return [Math.max(low - margin, -Number.MAX_VALUE), Math.min(high + margin, Number.MAX_VALUE)];
}

/** A range that is too narrow to divide, opened by one each way. */
export function widen([low, high]: Range): Range {
  const size = Math.max(-low, high);
  return high - low > Math.max(1e-14 * size, 1e-320)
    ? [low, high]
    : padded([low, high], Math.max(1, 1e-12 * size));
}
