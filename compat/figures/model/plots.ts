/** The kinds of plot. Each says what its properties are until they are set, and which marks draw it. */

import { Matrix } from "../../language/values/matrix.ts";
import type { PlotKind } from "../geometry/mark.ts";
import { lineMarks } from "../geometry/series.ts";
import { type Defaults, kind } from "./kinds.ts";

/** @__NO_SIDE_EFFECTS__ */
function plotKind(className: string, marks: PlotKind["marks"], ...groups: Defaults[]): PlotKind {
  return { ...kind(`graphics.${className}`, { DisplayName: "" }, ...groups), marks };
}

const STROKE: Defaults = { Color: "k", LineStyle: "-", LineWidth: 0.5 };
const MARKERS: Defaults = { Marker: "none", MarkerSize: 6, MarkerEdgeColor: "auto", MarkerFaceColor: "none" };
const POINTS: Defaults = {
  XData: (plot) => Matrix.row(plot.prop("YData").data.map((_, i) => i + 1)),
  YData: [],
  ZData: [],
};

export const LINE: PlotKind = plotKind("chart.primitive.Line", lineMarks, STROKE, MARKERS, POINTS, {
  MarkerIndices: [],
});
