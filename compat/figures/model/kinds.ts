/** The kinds of graphics object, and what their properties are until they are set. */

import { Matrix } from "../../language/values/matrix.ts";
import { colorLimits } from "../geometry/limits.ts";
import { autoLimits, autoTickLabels, autoTicks } from "../geometry/rulers.ts";
import { convertPosition, drawnPosition, labelPosition, textExtent, tightInset } from "../render/measure.ts";
import { colormapNamed } from "./colormaps.ts";
import type { Defaults, Derived, Kind, Traits } from "./kind.ts";
import { kind, withTraits } from "./kind.ts";
import { COLOR_ORDER } from "./paint.ts";
import { matchPaper, paperOrientation, paperPosition, paperSize } from "./paper.ts";
import type { Properties, PropertyName } from "./properties.ts";
import { parseRulerName, rulerNames } from "./ruler-names.ts";

/** @__NO_SIDE_EFFECTS__ */
function inherited(name: PropertyName): Derived {
  return (graphic) => graphic.owner.prop(name);
}

/** @__NO_SIDE_EFFECTS__ */
function font(scale: number): Defaults {
  return {
    FontName: inherited("FontName"),
    FontSize: ({ owner }) => scale * owner.prop("FontSize"),
    FontWeight: inherited("FontWeight"),
    FontAngle: "normal",
  };
}

/** The font of a title or a label, which in an axes is larger than its owner's by the axes' `multiplier`. @__NO_SIDE_EFFECTS__ */
function headingFont(multiplier: "TitleFontSizeMultiplier" | "LabelFontSizeMultiplier"): Defaults {
  return {
    ...font(1),
    FontSize: ({ owner }) => owner.prop("FontSize") * (owner.isInAxes ? owner.axes.prop(multiplier) : 1.1),
    Position: labelPosition,
  };
}

/** @__NO_SIDE_EFFECTS__ */
function textKind(...groups: Defaults[]): Kind {
  return withTraits(kind("graphics.primitive.Text", WRITING, { Extent: textExtent }, ...groups), {
    onSet(text, name, before): void {
      if (name === "Units") convertPosition(text, (before ?? "data") as Properties["Units"]);
    },
  });
}

const INK: readonly number[] = [0.15, 0.15, 0.15];

const WRITING: Defaults = {
  String: "",
  Color: "k",
  Interpreter: "tex",
  HorizontalAlignment: "left",
  VerticalAlignment: "middle",
  Rotation: 0,
  Position: [0, 0, 0],
  Units: "data",
};

const SCALE: Defaults = {
  Limits: (ruler) => autoLimits(ruler),
  Ticks: (ruler) => Matrix.row(autoTicks(ruler)),
  TickLabels: autoTickLabels,
  LimitMethod: "tickaligned",
  Scale: "linear",
  Direction: "normal",
  TickLabelRotation: 0,
  TickLabelFormat: "%g",
  TickLabelInterpreter: inherited("TickLabelInterpreter"),
  Exponent: 0,
  MinorTick: (ruler) => ruler.prop("Scale") === "log",
  Color: INK,
  LineWidth: inherited("LineWidth"),
};

export const ROOT: Kind = withTraits(
  kind("ui.Root", { ScreenSize: [1, 1, 1920, 1080], Units: "pixels", ColorOrder: COLOR_ORDER }),
  { members: ["CurrentFigure"] },
);

export const FIGURE: Kind = withTraits(
  kind("ui.Figure", {
    Number: 1,
    Name: "",
    Color: "w",
    Position: [680, 558, 560, 420],
    Units: "pixels",
    Colormap: () => colormapNamed("parula"),
    ColorOrder: inherited("ColorOrder"),
    PaperUnits: "inches",
    PaperType: "usletter",
    PaperOrientation: paperOrientation,
    PaperSize: paperSize,
    PaperPosition: paperPosition,
  }),
  {
    members: ["CurrentAxes"],
    aliases: { InnerPosition: "Position", OuterPosition: "Position" },
    onSet: matchPaper,
  },
);

export const LAYOUT: Kind = withTraits(
  kind("graphics.layout.TiledChartLayout", { GridSize: [1, 1], TileArrangement: "fixed" }),
  { members: ["Title", "Subtitle", "XLabel", "YLabel"] },
);

const AXES_DEFAULTS: Defaults = {
  Position: ({ axes }) => axes.slot.position,
  OuterPosition: ({ axes }) => axes.slot.cell,
  TightInset: tightInset,
  Units: "normalized",
  Color: "w",
  Box: "off",
  LineWidth: 0.5,
  FontName: "Helvetica",
  FontSize: ({ axes }) => 10 - [200, 100].filter((length) => Math.min(...axes.pixelSize) < length).length,
  FontWeight: "normal",
  NextPlot: "replace",
  View: [0, 90],
  DataAspectRatio: [1, 1, 1],
  PlotBoxAspectRatio: [1, 1, 1],
  CLim: ({ axes }) => colorLimits(axes),
  Colormap: inherited("Colormap"),
  ColorOrder: inherited("ColorOrder"),
  ColorOrderIndex: 1,
  GridColor: INK,
  GridAlpha: 0.15,
  GridLineStyle: "-",
  TickDir: ({ axes }) => (axes.isFlat ? "in" : "out"),
  TickLength: [0.01, 0.025],
  TitleFontWeight: "bold",
  TitleFontSizeMultiplier: 1.1,
  LabelFontSizeMultiplier: 1.1,
};

/** The kind of an axes, or of a chart that is drawn in one. @__NO_SIDE_EFFECTS__ */
export function axesKind(className: string, defaults: Defaults, traits: Traits = {}): Kind {
  const rulers = "ThetaDir" in defaults ? rulerNames("Theta", "R") : rulerNames("X", "Y", "Z");
  return withTraits(kind(className, AXES_DEFAULTS, defaults), {
    ...traits,
    members: ["Title", "Subtitle", "Legend", "Colorbar", ...rulers],
    aliases: { InnerPosition: "Position", ...traits.aliases },
  });
}

export const AXES: Kind = axesKind("graphics.axis.Axes", {});

export const POLAR_AXES: Kind = axesKind("graphics.axis.PolarAxes", {
  ThetaZeroLocation: "right",
  ThetaDir: "counterclockwise",
});

export const RULER: Kind = withTraits(
  kind("graphics.axis.decorator.NumericRuler", SCALE, font(1), {
    Grid: ({ axes }) => axes.isPolar,
    MinorGrid: "off",
    Location: (ruler) => (ruler === ruler.axes.rulers[0] ? "bottom" : "left"),
  }),
  { members: ["Label"], aliases: { TickValues: "Ticks" } },
);

/** A colorbar was once an axes, so it still answers to `YTick` and its kin. @__NO_SIDE_EFFECTS__ */
function colorbarAliases(): Record<string, string> {
  const names = rulerNames("X", "Y").filter((name) => !/Axis|Grid/.test(name));
  return Object.fromEntries(names.map((name) => [name, parseRulerName(name)?.[1] ?? name]));
}

export const COLORBAR: Kind = withTraits(
  kind("graphics.illustration.ColorBar", SCALE, font(0.9), {
    Limits: inherited("CLim"),
    Location: "eastoutside",
    Position: drawnPosition,
    Units: "normalized",
  }),
  { members: ["Title", "Label"], aliases: colorbarAliases() },
);

export const LEGEND: Kind = withTraits(
  kind("graphics.illustration.Legend", font(0.9), {
    Location: "northeast",
    Orientation: "vertical",
    NumColumns: 1,
    Position: drawnPosition,
    Units: "normalized",
    Box: "on",
    Color: "w",
    EdgeColor: INK,
    TextColor: "k",
    Interpreter: "tex",
    AutoUpdate: "on",
  }),
  { members: ["Title", "String"] },
);

export const TEXT: Kind = textKind(font(1), { FontSize: 10 });

export const LABEL: Kind = textKind(headingFont("LabelFontSizeMultiplier"), {
  Color: ({ owner }) => (owner.kind === RULER ? owner.prop("Color") : INK),
});

export const TITLE: Kind = textKind(headingFont("TitleFontSizeMultiplier"), {
  FontWeight: ({ axes }) => axes.prop("TitleFontWeight"),
});

/** The title over all the axes of a figure. */
export const HEADING: Kind = textKind(font(1.3));

/** A plot's `Annotation.LegendInformation`, through which scripts keep it out of a legend. One object is both. */
export const LEGEND_ENTRY: Kind = withTraits(
  kind("graphics.eventdata.LegendEntry", { IconDisplayStyle: "on" }),
  {
    members: ["LegendInformation"],
  },
);

/** @__NO_SIDE_EFFECTS__ */
export function annotationKind(name: string): Kind {
  const shape = kind(`graphics.shape.${name}`, WRITING, font(1), {
    Position: [0.3, 0.3, 0.1, 0.1],
    Units: "normalized",
    VerticalAlignment: "top",
    EdgeColor: "k",
    FaceColor: "none",
    TextColor: "k",
  });
  return withTraits(shape, { members: ["X", "Y"] });
}
