/** Boxes and whiskers. */
import { toMatrix } from "../../language/values/convert.ts";
import { prctile } from "../../library/numeric/index.ts";
import type { Graphic } from "../model/graphic.ts";
import { leastGap, turned } from "./bars.ts";
import { rangeOf } from "./limits.ts";
import { type Mark, type Pen, type Points, points, tintOf } from "./mark.ts";
import { dataOf } from "./point-marks.ts";
import { flat, traced } from "./trace.ts";

/** A line of a box: its offsets from the box's centre in half widths, and its values. */
export type Stroke = readonly [across: readonly number[], values: ArrayLike<number>];

interface BoxStrokes {
  readonly upperWhisker: Stroke;
  readonly lowerWhisker: Stroke;
  readonly upperCap: Stroke;
  readonly lowerCap: Stroke;
  readonly box: Stroke;
  readonly median: Stroke;
  readonly outliers: Stroke;
}

/** The whiskers end at the last values within `whisker` interquartile ranges of the box. NaN is passed over. */
export function boxStrokes(values: Float64Array, whisker: number, isNotched: boolean): BoxStrokes {
  const sample = values.filter((value) => !Number.isNaN(value));
  const [q1, median, q3] =
    sample.length > 0 ? toMatrix(prctile(sample, [25, 50, 75]), "The quartiles").data : [NaN, NaN, NaN];
  const isInlier = (value: number): boolean =>
    value >= q1 - whisker * (q3 - q1) && value <= q3 + whisker * (q3 - q1);
  const [low, high] = rangeOf([sample.filter(isInlier), Float64Array.of(q1, q3)]);
  const outliers = sample.filter((value) => !isInlier(value));
  const [waist, notch] = isNotched ? [0.5, (1.57 * (q3 - q1)) / Math.sqrt(sample.length)] : [1, 0];
  const side = [q1, median - notch, median, median + notch, q3];
  // biome-ignore format: a table
  return {
    upperWhisker: [[0, 0], [q3, high]],
    lowerWhisker: [[0, 0], [low, q1]],
    upperCap: [[-0.5, 0.5], [high, high]],
    lowerCap: [[-0.5, 0.5], [low, low]],
    box: [[-1, -1, -waist, -1, -1, 1, 1, waist, 1, 1, -1], [...side, ...side.toReversed(), q1]],
    median: [[-waist, waist], [median, median]],
    outliers: [Array.from(outliers, () => 0), outliers],
  };
}

/** The values at each place. Where `YData` has a column for each of `XData`, those are the samples. */
function samplesOf(plot: Graphic): Map<number, ArrayLike<number>> {
  const [places, { rows, columns, data }] = [plot.prop("XData").data, plot.prop("YData")];
  if (places.length === columns && rows > 1)
    return new Map(Array.from(places, (place, j) => [place, data.subarray(j * rows, (j + 1) * rows)]));
  const { x, y } = dataOf(plot);
  const samples = new Map<number, number[]>();
  for (let i = 0; i < x.length; i++) {
    if (!samples.has(x[i])) samples.set(x[i], []);
    samples.get(x[i])?.push(y[i]);
  }
  samples.delete(NaN);
  return samples;
}

export function boxMarks(plot: Graphic): Mark[] {
  const samples = samplesOf(plot);
  const places = Float64Array.from(samples.keys());
  const boxes = [...samples.values()].map((sample) =>
    boxStrokes(Float64Array.from(sample), 1.5, plot.isOn("Notch")),
  );
  const [offset, half] = [plot.prop("XOffset"), (plot.prop("BoxWidth") * plot.prop("SlotWidth")) / 2];
  const isHorizontal = plot.prop("Orientation").startsWith("h");
  const trace = (...parts: (keyof BoxStrokes)[]): Points => {
    const all = traced(boxes.length, (path, k) => {
      for (const [across, values] of parts.map((part) => boxes[k][part])) {
        for (const [i, share] of across.entries()) path.add(places[k] + offset + share * half, values[i]);
        path.lift();
      }
    });
    return turned(flat(all), isHorizontal);
  };
  const pen = (color: "WhiskerLineColor" | "BoxEdgeColor" | "BoxMedianLineColor" | "MarkerColor"): Pen => ({
    tint: tintOf(plot.prop(color)),
    width: plot.prop("LineWidth"),
    style: color === "WhiskerLineColor" ? plot.prop("WhiskerLineStyle") : "-",
    opacity: 1,
  });
  const fill = { fill: tintOf(plot.prop("BoxFaceColor")), fillOpacity: plot.prop("BoxFaceAlpha") };
  const [[first, last], margin] = [rangeOf([places]), leastGap(places) / 2];
  return [
    {
      kind: "lines",
      ...trace("upperWhisker", "lowerWhisker", "upperCap", "lowerCap"),
      pen: pen("WhiskerLineColor"),
    },
    { kind: "rings", ...trace("box"), pen: pen("BoxEdgeColor"), ...fill },
    { kind: "lines", ...trace("median"), pen: pen("BoxMedianLineColor") },
    {
      kind: "markers",
      ...trace("outliers"),
      pen: pen("MarkerColor"),
      shape: plot.prop("Marker"),
      sizes: [plot.prop("MarkerSize")],
    },
    { kind: "extent", ...turned(points([first - margin, last + margin], []), isHorizontal) },
  ];
}
