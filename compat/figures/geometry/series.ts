/** The marks of plots that run through a series of points. */
import { warn } from "../../language/warnings.ts";
import type { Graphic } from "../model/graphic.ts";
import {
  type Mark,
  type Markers,
  type Outline,
  type Points,
  penOf,
  points,
  type Tint,
  tintOf,
} from "./mark.ts";

/** A plot's data. A script may set x and y one after the other, so their lengths are checked only here. */
export function dataOf(plot: Graphic): Points {
  const [x, y, z] = (["XData", "YData", "ZData"] as const).map((name) => plot.prop(name).data);
  if (x.length === y.length && (z.length === 0 || z.length === x.length)) return { x, y, z };
  warn(`A ${plot.type} is not drawn, as its XData, YData and ZData differ in length.`, "radbas:dataLengths");
  return points([], []);
}

function linesOf(plot: Graphic, at: Points): Outline {
  return { kind: "lines", ...at, pen: penOf(plot, "Color") };
}

function markersOf(
  plot: Graphic,
  at: Points,
  tint: Tint | undefined = tintOf(plot.prop("Color")),
  sizes: ArrayLike<number> = [plot.prop("MarkerSize")],
): Markers {
  return {
    kind: "markers",
    ...at,
    shape: plot.prop("Marker"),
    sizes,
    pen: {
      tint: tintOf(plot.prop("MarkerEdgeColor"), tint),
      width: plot.prop("LineWidth"),
      style: "-",
      opacity: 1,
    },
    fill: tintOf(plot.prop("MarkerFaceColor"), tint),
    fillOpacity: plot.prop("MarkerFaceAlpha"),
  };
}

export function lineMarks(plot: Graphic): Mark[] {
  const data = dataOf(plot);
  if (!plot.isSet("MarkerIndices")) return [linesOf(plot, data), markersOf(plot, data)];
  const indices = plot.prop("MarkerIndices").data;
  const [x, y, z] = [data.x, data.y, data.z].map((all) =>
    all.length > 0 ? indices.map((k) => all[k - 1]) : all,
  );
  return [linesOf(plot, data), markersOf(plot, { x, y, z })];
}
