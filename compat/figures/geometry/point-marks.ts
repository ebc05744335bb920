/** The marks of plots that run through a series of points. */
import { warn } from "../../language/warnings.ts";
import type { Graphic } from "../model/graphic.ts";
import { rangeOf } from "./limits.ts";
import {
  BLACK,
  dataTint,
  type Mark,
  type Markers,
  type Outline,
  type Points,
  penOf,
  points,
  type Rule,
  type Tint,
  tintOf,
} from "./mark.ts";
import { flat, traced } from "./trace.ts";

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

export function scatterMarks(plot: Graphic): Mark[] {
  const data = dataOf(plot);
  // A row of three is one colour even where there are three points.
  const tint = dataTint(plot, plot.prop("CData").size.join() === "1,3" ? 1 : data.x.length);
  return [markersOf(plot, data, tint, plot.prop("SizeData").data.map(Math.sqrt))];
}

export function stairMarks(plot: Graphic): Mark[] {
  const data = dataOf(plot);
  const steps = traced(data.x.length, (trace, i) => {
    if (i > 0) trace.add(data.x[i], data.y[i - 1]);
    trace.add(data.x[i], data.y[i]);
  });
  return [linesOf(plot, flat(steps)), markersOf(plot, data)];
}

/** The line from which stems and bars rise. */
export function baseline(plot: Graphic, isUpright: boolean = false): Rule {
  const level = [plot.prop("BaseValue")];
  const pen = { tint: BLACK, width: 0.5, style: "-", opacity: 1 } as const;
  return { kind: "rule", ...(isUpright ? points(level, []) : points([], level)), pen };
}

export function stemMarks(plot: Graphic): Mark[] {
  const data = dataOf(plot);
  const { x, y, z } = data;
  // On a logarithmic scale a stem starts at the lowest value that there is.
  const isLog = plot.axes.rulersOf(plot)[1].prop("Scale") === "log" && plot.prop("BaseValue") <= 0;
  const base = isLog ? 10 ** Math.floor(Math.log10(rangeOf([y], 0)[0])) : plot.prop("BaseValue");
  const stems = traced(x.length, (trace, i) => {
    if (z.length > 0) trace.add(x[i], y[i], base);
    else trace.add(x[i], base);
    trace.add(x[i], y[i], z[i]);
    trace.lift();
  });
  const marks = [linesOf(plot, z.length > 0 ? stems : flat(stems)), markersOf(plot, data)];
  return z.length > 0 ? marks : [baseline(plot), ...marks];
}

export function errorBarMarks(plot: Graphic): Mark[] {
  const data = dataOf(plot);
  const { x, y } = data;
  const pen = { ...penOf(plot, "Color"), tint: tintOf(plot.prop("Color")), style: "-" } as const;
  const bars = (["X", "Y"] as const).flatMap((axis): Mark[] => {
    const [below, above] = [plot.prop(`${axis}NegativeDelta`).data, plot.prop(`${axis}PositiveDelta`).data];
    const ends = flat(
      traced(below.length + above.length > 0 ? x.length : 0, (trace, i) => {
        for (const delta of [-Math.abs(below[i] ?? 0), Math.abs(above[i] ?? 0)]) {
          trace.add(x[i] + (axis === "X" ? delta : 0), y[i] + (axis === "Y" ? delta : 0));
        }
        trace.lift();
      }),
    );
    const caps: Mark = {
      kind: "markers",
      ...ends,
      pen,
      shape: axis === "X" ? "|" : "_",
      sizes: [plot.prop("CapSize")],
    };
    return [{ kind: "lines", ...ends, pen }, caps];
  });
  return [...bars, linesOf(plot, data), markersOf(plot, data)];
}

/** Arrows, scaled so that the longest fits between neighbouring points. */
export function quiverMarks(plot: Graphic): Mark[] {
  const { x, y } = dataOf(plot);
  const [u, v] = [plot.prop("UData").data, plot.prop("VData").data];
  const [width, height] = [x, y].map((values) => rangeOf([values])).map(([low, high]) => high - low);
  const longest = rangeOf([u.map((across, i) => Math.hypot(across, v[i]))])[1];
  const fitting = Math.hypot(width, height) / Math.sqrt(x.length) / longest || 1 / longest;
  const scale = plot.isOn("AutoScale") ? plot.prop("AutoScaleFactor") * fitting : 1;
  const arrows = traced(x.length, (trace, i) => {
    const [dx, dy] = [scale * u[i], scale * v[i]];
    trace.add(x[i], y[i]);
    trace.add(x[i] + dx, y[i] + dy);
    trace.lift();
    for (const side of [-1, 0, 1]) {
      const back = 1 - 0.25 * Math.abs(side);
      trace.add(x[i] + back * dx + 0.08 * side * dy, y[i] + back * dy - 0.08 * side * dx);
    }
    trace.lift();
  });
  return [linesOf(plot, flat(arrows))];
}

export function constantLineMarks(plot: Graphic): Mark[] {
  const level = [plot.prop("Value")];
  const at = plot.prop("InterceptAxis") === "x" ? points(level, []) : points([], level);
  return [{ kind: "rule", ...at, pen: penOf(plot, "Color"), label: plot.part("label") }];
}
