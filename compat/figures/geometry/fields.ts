/** The marks of values on a grid: surfaces and images. */
import type { Matrix } from "../../language/values/matrix.ts";
import type { Graphic } from "../model/graphic.ts";
import { toIntensities } from "../model/paint.ts";
import { dataTint, type Mark, type Points, penOf, points, type Tint, tintOf } from "./mark.ts";

/** The coordinates of every point of a plot's grid. Its `XData` and `YData` may be vectors. */
export function gridOf(plot: Graphic): Points {
  const { rows, count, data: z } = plot.prop("ZData");
  const [x, y] = [plot.prop("XData").data, plot.prop("YData").data];
  return {
    x: x.length === count ? x : z.map((_, k) => x[Math.floor(k / rows)]),
    y: y.length === count ? y : z.map((_, k) => y[k % rows]),
    z,
  };
}

/** A surface's colours, one for each point of its grid, whatever the size of its `CData`. */
function vertexTint(plot: Graphic, { rows, columns, count }: Matrix): Tint {
  const [height, width] = plot.prop("CData").size;
  const tint = dataTint(plot, height * width);
  if (height === rows && width === columns) return tint;
  const nearest = (at: number, points: number, cells: number): number =>
    Math.min(cells - 1, Math.floor((at * cells) / (points - 1)));
  const data = Float64Array.from({ length: tint.mapping === "rgb" ? 3 * count : count }, (_, k) => {
    const [row, column] = [
      nearest(k % rows, rows, height),
      nearest(Math.floor(k / rows) % columns, columns, width),
    ];
    return tint.data[row + height * (column + width * Math.floor(k / count))];
  });
  return { ...tint, data };
}

export function surfaceMarks(plot: Graphic): Mark[] {
  const heights = plot.prop("ZData");
  const tint = vertexTint(plot, heights);
  return [
    {
      kind: "sheet",
      ...gridOf(plot),
      rows: heights.rows,
      isSmooth: plot.prop("FaceColor") === "interp",
      pen: penOf(plot, "EdgeColor", tint),
      fill: tintOf(plot.prop("FaceColor"), tint),
      fillOpacity: plot.prop("FaceAlpha"),
    },
  ];
}

/** Where an image starts and ends. Its data give the centres of its first and last pixels. */
function imageEdges({ data }: Matrix, count: number): number[] {
  const first = data[0] ?? 1;
  const last = data.length > 1 ? data[data.length - 1] : first + count - 1;
  const half = (last - first) / Math.max(1, count - 1) / 2 || 0.5;
  return [first - half, last + half];
}

export function imageMarks(plot: Graphic): Mark[] {
  const [rows, columns] = plot.prop("CData").size;
  if (rows * columns === 0) return [];
  const corners = points(imageEdges(plot.prop("XData"), columns), imageEdges(plot.prop("YData"), rows));
  const opacities = toIntensities(plot.prop("AlphaData"));
  return [
    { kind: "picture", ...corners, rows, columns, fill: dataTint(plot, rows * columns), opacities },
    { kind: "extent", ...corners },
  ];
}
