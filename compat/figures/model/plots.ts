/** The kinds of plot. Each says what its properties are until they are set, and which marks draw it. */

import {
  areaMarks,
  barCentres,
  barMarks,
  binCounts,
  binEdges,
  histogramMarks,
  stackTops,
} from "../geometry/bars.ts";
import { boxMarks } from "../geometry/boxes.ts";
import { autoLevels, contourMarks, levelStep } from "../geometry/contours.ts";
import { imageMarks, surfaceMarks } from "../geometry/fields.ts";
import { rangeOf } from "../geometry/limits.ts";
import type { PlotKind } from "../geometry/mark.ts";
import { patchMarks, rectangleMarks } from "../geometry/patches.ts";
import {
  constantLineMarks,
  errorBarMarks,
  lineMarks,
  quiverMarks,
  scatterMarks,
  stairMarks,
  stemMarks,
} from "../geometry/point-marks.ts";
import { counting } from "../geometry/ticks.ts";
import type { Defaults, Traits } from "./kind.ts";
import { kind, withTraits } from "./kind.ts";

/** @__NO_SIDE_EFFECTS__ */
function plotKind(className: string, marks: PlotKind["marks"], ...groups: Defaults[]): PlotKind {
  return { ...kind(`graphics.${className}`, { DisplayName: "" }, ...groups), marks, members: ["Annotation"] };
}

const STROKE: Defaults = { Color: "k", LineStyle: "-", LineWidth: 0.5 };
const MARKERS: Defaults = { Marker: "none", MarkerSize: 6, MarkerEdgeColor: "auto", MarkerFaceColor: "none" };
const FACES: Defaults = {
  FaceColor: "flat",
  FaceAlpha: 1,
  EdgeColor: "k",
  LineStyle: "-",
  LineWidth: 0.5,
  CData: 1,
};
const POINTS: Defaults = { XData: (plot) => counting(plot.prop("YData").count), YData: [], ZData: [] };
const STACKED: Defaults = { BaseValue: 0, StackBase: [] };
const GRID: Defaults = {
  XData: (plot) => counting(plot.prop("ZData").columns),
  YData: (plot) => counting(plot.prop("ZData").rows),
  ZData: [],
};
const BARS: Defaults = {
  BarWidth: 0.8,
  SlotWidth: 1,
  XOffset: 0,
  Horizontal: "off",
  XEndPoints: barCentres,
  YEndPoints: stackTops,
};

const POLAR: Traits = { aliases: { ThetaData: "XData", RData: "YData" } };

export const LINE: PlotKind = withTraits(
  plotKind("chart.primitive.Line", lineMarks, STROKE, MARKERS, POINTS, {
    MarkerIndices: [],
  }),
  POLAR,
);

export const STAIR: PlotKind = plotKind("chart.primitive.Stair", stairMarks, STROKE, MARKERS, POINTS);

export const STEM: PlotKind = plotKind("chart.primitive.Stem", stemMarks, STROKE, MARKERS, POINTS, {
  Marker: "o",
  BaseValue: 0,
});

export const ERROR_BAR: PlotKind = plotKind(
  "chart.primitive.ErrorBar",
  errorBarMarks,
  STROKE,
  MARKERS,
  POINTS,
  {
    XNegativeDelta: [],
    XPositiveDelta: [],
    YNegativeDelta: [],
    YPositiveDelta: [],
    CapSize: 6,
  },
);

export const SCATTER: PlotKind = withTraits(
  plotKind("chart.primitive.Scatter", scatterMarks, POINTS, {
    Marker: "o",
    MarkerEdgeColor: "flat",
    MarkerFaceColor: "none",
    MarkerFaceAlpha: 1,
    LineWidth: 0.5,
    SizeData: 36,
    CData: [],
  }),
  POLAR,
);

export const QUIVER: PlotKind = plotKind("chart.primitive.Quiver", quiverMarks, STROKE, POINTS, {
  UData: [],
  VData: [],
  AutoScale: "on",
  AutoScaleFactor: 0.9,
});

export const CONSTANT_LINE: PlotKind = withTraits(
  plotKind("chart.decoration.ConstantLine", constantLineMarks, STROKE, {
    Color: [0.15, 0.15, 0.15],
    Value: 0,
    InterceptAxis: "x",
    FontSize: 9,
  }),
  { members: ["Annotation", "Label"] },
);

export const BAR: PlotKind = plotKind("chart.primitive.Bar", barMarks, FACES, POINTS, STACKED, BARS);

/** The bars of `hist`, which scripts look for as a patch. */
export const BAR_PATCH: PlotKind = plotKind("primitive.Patch", barMarks, FACES, POINTS, STACKED, BARS, {
  BarWidth: 1,
});

export const AREA: PlotKind = plotKind("chart.primitive.Area", areaMarks, FACES, POINTS, STACKED);

export const HISTOGRAM: PlotKind = plotKind("chart.primitive.Histogram", histogramMarks, FACES, {
  FaceAlpha: 0.6,
  Data: [],
  Values: (plot) => binCounts(plot, plot.prop("Normalization")),
  BinCounts: (plot) => binCounts(plot),
  BinEdges: binEdges,
  NumBins: (plot) => plot.prop("BinEdges").count - 1,
  BinWidth: (plot) => plot.prop("BinEdges").data[1] - plot.prop("BinEdges").data[0],
  BinLimits: (plot) => rangeOf([plot.prop("BinEdges").data]),
  BinMethod: "auto",
  Normalization: "count",
  Orientation: "vertical",
});

export const PATCH: PlotKind = plotKind("primitive.Patch", patchMarks, FACES, POINTS, { FaceColor: "k" });

export const RECTANGLE: PlotKind = plotKind("primitive.Rectangle", rectangleMarks, FACES, {
  FaceColor: "none",
  Position: [0, 0, 1, 1],
  Curvature: [0, 0],
});

export const SURFACE: PlotKind = plotKind("chart.primitive.Surface", surfaceMarks, FACES, GRID, {
  CData: (plot) => plot.prop("ZData"),
});

export const IMAGE: PlotKind = plotKind("primitive.Image", imageMarks, {
  XData: (plot) => [1, plot.prop("CData").size[1]],
  YData: (plot) => [1, plot.prop("CData").size[0]],
  CData: [],
  CDataMapping: "direct",
  AlphaData: 1,
});

export const CONTOUR: PlotKind = withTraits(
  plotKind("chart.primitive.Contour", contourMarks, GRID, {
    LevelList: (plot) => autoLevels(plot),
    LevelStep: levelStep,
    LineColor: "flat",
    LineStyle: "-",
    LineWidth: 0.5,
    Fill: "off",
    ShowText: "off",
    ZLocation: "zero",
  }),
  { aliases: { Color: "LineColor", EdgeColor: "LineColor" } },
);

export const BOX_CHART: PlotKind = withTraits(
  plotKind("chart.primitive.BoxChart", boxMarks, {
    XData: [],
    YData: [],
    XOffset: 0,
    SlotWidth: 1,
    BoxWidth: 0.5,
    BoxFaceColor: "k",
    BoxFaceAlpha: 0.2,
    BoxEdgeColor: (plot) => plot.prop("BoxFaceColor"),
    BoxMedianLineColor: (plot) => plot.prop("BoxEdgeColor"),
    WhiskerLineColor: "k",
    WhiskerLineStyle: "-",
    LineWidth: 1,
    Marker: "o",
    MarkerSize: 6,
    MarkerColor: (plot) => plot.prop("BoxFaceColor"),
    Notch: "off",
    Orientation: "vertical",
  }),
  { aliases: { MarkerStyle: "Marker", BoxLineColor: "BoxEdgeColor" } },
);
