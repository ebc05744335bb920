/** The kinds of graphics object, and what their properties are until they are set. */
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { colorLimits } from "../geometry/limits.ts";
import { autoLimits, autoTickLabels, autoTicks } from "../geometry/rulers.ts";
import { colormapNamed } from "./colormaps.ts";
import type { Graphic } from "./graphic.ts";
import { COLOR_ORDER } from "./paint.ts";
import type { PropertyName } from "./properties.ts";

/** A default that follows from other properties. */
type Derived = (graphic: Graphic) => Value;

type Constant = string | number | readonly number[] | readonly (readonly number[])[];

export type Defaults = { readonly [Name in PropertyName]?: Constant | Derived };

export interface Kind {
  /** The name of MATLAB's class, after `matlab.`. Its last word, in lower case, is the object's `Type`. */
  readonly className: string;
  readonly defaults: Defaults;
}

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

/** A kind with the defaults of several groups; a later group overrides an earlier one. @__NO_SIDE_EFFECTS__ */
export function kind(className: string, ...groups: Defaults[]): Kind {
  return { className, defaults: Object.assign({}, ...groups) };
}

/** What any object answers when its kind does not list the property. */
export const FALLBACKS: Defaults = {
  Visible: "on",
  HandleVisibility: "on",
  Tag: "",
  DisplayName: "",
  Color: "k",
  LineStyle: "-",
  LineWidth: 0.5,
  FaceAlpha: 1,
  EdgeAlpha: 1,
  MarkerFaceAlpha: 1,
  BackgroundColor: "none",
  EdgeColor: "none",
  FontName: "Helvetica",
  FontSize: 10,
  FontWeight: "normal",
  FontAngle: "normal",
  Interpreter: "tex",
  TickLabelInterpreter: "tex",
  ZData: [],
  CData: [],
  CDataMapping: "scaled",
};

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
  Color: INK,
  LineWidth: inherited("LineWidth"),
};

export const ROOT: Kind = kind("ui.Root", {
  ScreenSize: [1, 1, 1920, 1080],
  Units: "pixels",
  ColorOrder: COLOR_ORDER,
});

export const FIGURE: Kind = kind("ui.Figure", {
  Number: 1,
  Name: "",
  Color: "w",
  Position: [680, 558, 560, 420],
  Units: "pixels",
  Colormap: () => colormapNamed("parula"),
  ColorOrder: inherited("ColorOrder"),
});

export const LAYOUT: Kind = kind("graphics.layout.TiledChartLayout", {
  GridSize: [1, 1],
  TileArrangement: "fixed",
});

export const AXES: Kind = kind("graphics.axis.Axes", {
  Position: (axes) => axes.axes.slot.position,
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
});

export const RULER: Kind = kind("graphics.axis.decorator.NumericRuler", SCALE, font(1), {
  Grid: "off",
  MinorGrid: "off",
  Location: (ruler) => (ruler === ruler.axes.rulers[0] ? "bottom" : "left"),
});

export const COLORBAR: Kind = kind("graphics.illustration.ColorBar", SCALE, font(0.9), {
  Limits: inherited("CLim"),
  Location: "eastoutside",
  Position: ({ owner }) => {
    const [left, bottom, width, height] = owner.prop("Position").data;
    return [left + 0.93 * width, bottom, 0.05 * width, height];
  },
});

export const LEGEND: Kind = kind("graphics.illustration.Legend", font(0.9), {
  Location: "northeast",
  Orientation: "vertical",
  NumColumns: 1,
  // Its size is known only when it is drawn; this is near enough for a script that nudges it.
  Position: ({ owner }) => {
    const [left, bottom, width, height] = owner.prop("Position").data;
    return [left + width - 0.22, bottom + height - 0.12, 0.2, 0.1];
  },
  Box: "on",
  Color: "w",
  EdgeColor: INK,
  TextColor: "k",
  Interpreter: "tex",
  AutoUpdate: "on",
});

export const TEXT: Kind = kind("graphics.primitive.Text", WRITING, font(1), { FontSize: 10 });

export const LABEL: Kind = kind("graphics.primitive.Text", WRITING, font(1.1), {
  Color: ({ owner }) => (owner.kind === RULER ? owner.prop("Color") : INK),
});

export const TITLE: Kind = kind("graphics.primitive.Text", WRITING, font(1.1), { FontWeight: "bold" });

/** The title over all the axes of a figure. */
export const HEADING: Kind = kind("graphics.primitive.Text", WRITING, font(1.3));

/** @__NO_SIDE_EFFECTS__ */
export function annotationKind(name: string): Kind {
  return kind(`graphics.shape.${name}`, WRITING, font(1), {
    Position: [0.3, 0.3, 0.1, 0.1],
    Units: "normalized",
    VerticalAlignment: "top",
    EdgeColor: "k",
    FaceColor: "none",
    TextColor: "k",
  });
}
