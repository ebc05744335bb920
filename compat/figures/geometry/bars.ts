/** The marks of bars, histograms and areas. */
import { MatlabError } from "../../language/errors.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { histcounts } from "../../library/numeric/index.ts";
import type { Graphic } from "../model/graphic.ts";
import { rangeOf } from "./limits.ts";
import { dataTint, type Mark, type Points, points, ringsOf } from "./mark.ts";
import { baseline, dataOf } from "./point-marks.ts";
import { flat, type Trace, traced } from "./trace.ts";

function addBar(trace: Trace, left: number, right: number, foot: number, head: number): void {
  trace.add(left, foot);
  trace.add(left, Number.isNaN(head) ? foot : head);
  trace.add(right, Number.isNaN(head) ? foot : head);
  trace.add(right, foot);
  trace.lift();
}

export function turned({ x, y, z }: Points, isHorizontal: boolean): Points {
  return isHorizontal ? { x: y, y: x, z } : { x, y, z };
}

/** The least distance between two places, or 1 if there is only one. */
export function leastGap(places: Float64Array): number {
  const sorted = places.toSorted();
  const [gap] = rangeOf([sorted.subarray(1).map((place, i) => place - sorted[i])], 0);
  return Number.isFinite(gap) ? gap : 1;
}

export function barCentres(plot: Graphic): Matrix {
  const offset = plot.prop("XOffset");
  return Matrix.row(plot.prop("XData").data.map((x) => x + offset));
}

/** Where each bar or area ends, on top of those under it. */
export function stackTops(plot: Graphic): Matrix {
  const under = plot.prop("StackBase").data;
  return Matrix.row(plot.prop("YData").data.map((y, i) => y + (under[i] ?? 0)));
}

export function barMarks(plot: Graphic): Mark[] {
  const { x } = dataOf(plot);
  const [centres, heads, under] = [barCentres(plot).data, stackTops(plot).data, plot.prop("StackBase").data];
  const [gap, share, base] = [leastGap(x), plot.prop("SlotWidth"), plot.prop("BaseValue")];
  const half = (gap * share * plot.prop("BarWidth")) / 2;
  const bars = traced(x.length, (trace, i) =>
    addBar(trace, centres[i] - half, centres[i] + half, under[i] ?? base, heads[i]),
  );
  const isHorizontal = plot.isOn("Horizontal");
  const [first, last] = rangeOf([x]);
  const margin = gap * (share === 1 ? 1.2 : 0.5);
  const extent: Mark[] =
    plot.type === "bar"
      ? [{ kind: "extent", ...turned(points([first - margin, last + margin], []), isHorizontal) }]
      : [];
  return [
    ringsOf(plot, turned(flat(bars), isHorizontal), dataTint(plot, x.length)),
    baseline(plot, isHorizontal),
    ...extent,
  ];
}

/** A histogram's edges, by those of its binning properties that have been set. */
export function binEdges(plot: Graphic): Matrix {
  const names = (["NumBins", "BinWidth", "BinLimits", "BinMethod"] as const).filter((name) =>
    plot.isSet(name),
  );
  const options = names.flatMap((name): Value[] => [name, plot.prop(name)]);
  return histcounts.outputs(2, plot.prop("Data"), ...options)[1];
}

export function binCounts(plot: Graphic, normalization: string = "count"): Matrix {
  if (plot.isSet("BinCounts")) {
    if (normalization === "count") return plot.prop("BinCounts");
    throw new MatlabError(
      "histogram: Normalization cannot be used with BinCounts. Scale the counts instead.",
    );
  }
  return histcounts(plot.prop("Data"), "BinEdges", plot.prop("BinEdges"), "Normalization", normalization);
}

export function histogramMarks(plot: Graphic): Mark[] {
  const [edges, heights] = [plot.prop("BinEdges").data, plot.prop("Values").data];
  const [first, last] = rangeOf([edges]);
  const margin = 0.05 * (last - first);
  const finite = edges.map((edge) => Math.min(Math.max(edge, first - margin), last + margin));
  const bars = traced(heights.length, (trace, i) => addBar(trace, finite[i], finite[i + 1], 0, heights[i]));
  const isHorizontal = plot.prop("Orientation") === "horizontal";
  return [
    ringsOf(plot, turned(flat(bars), isHorizontal), dataTint(plot, 1)),
    { kind: "extent", ...turned(points([first - margin, last + margin], []), isHorizontal) },
  ];
}

export function areaMarks(plot: Graphic): Mark[] {
  const { x } = dataOf(plot);
  const [tops, under, base] = [stackTops(plot).data, plot.prop("StackBase").data, plot.prop("BaseValue")];
  let start = 0;
  const rings = traced(x.length + 1, (trace, i) => {
    if (Number.isFinite(x[i] + tops[i])) return trace.add(x[i], tops[i]);
    for (let back = i - 1; back >= start; back--) trace.add(x[back], under[back] ?? base);
    trace.lift();
    start = i + 1;
  });
  return [ringsOf(plot, flat(rings), dataTint(plot, 1)), { kind: "extent", ...points(rangeOf([x]), []) }];
}
