/** Lines and shapes that are added to what an axes holds, whether or not `hold` is on. */
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { annotationKind } from "../model/kinds.ts";
import { colorAt } from "../model/paint.ts";
import { CONSTANT_LINE, LINE, PATCH, RECTANGLE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toNumeric, toRow } from "../model/readers.ts";
import { takeFigure } from "./axes.ts";
import { applyOptions, takeData, takeStyle } from "./options.ts";
import { addPlot, begin, dataSettings, pairUp, VIEW_3D } from "./series.ts";
import { takeAxes, takeOption } from "./targets.ts";

/**
 * Adds lines without clearing the axes: `line(x, y)` or `line(x, y, z)`, then properties.
 * @command
 */
export function line(...args: Value[]): Handles {
  const axes = takeAxes("line", args);
  const data =
    isText(args[0]) || args.length === 0
      ? [
          [0, 1],
          [0, 1],
        ]
      : takeData("line", args, 2, 3);
  const lines = pairUp("line", data).map((series, k) => ({
    ...dataSettings(series),
    Color: colorAt(axes.prop("ColorOrder"), k),
  }));
  return handleColumn(lines.map((settings) => addPlot("line", axes, LINE, settings, args)));
}

/**
 * Adds the line y = slope·x + intercept across the axes.
 * @command
 */
export function refline(...args: Value[]): Handles {
  const axes = takeAxes("refline", args);
  const [slope, intercept = 0] = takeData("refline", args, 1, 2).flatMap((value) => [
    ...toRow(value, "refline: the line").data,
  ]);
  const ends = rulerLimits(axes.rulers[0]);
  return line(
    axes,
    ends,
    ends.map((x) => slope * x + intercept),
    ...args,
  );
}

function constantLines(caller: string, InterceptAxis: string, args: Value[]): Handles {
  const axes = takeAxes(caller, args);
  const values = toRow(takeData(caller, args.splice(0, 1), 1, 1)[0], `${caller}: the value`).data;
  const style = takeStyle(args);
  const labels = args.length % 2 === 1 ? args.shift() : "";
  const lines = Array.from(values, (Value, k) => {
    const plot = addPlot(caller, axes, CONSTANT_LINE, { Value, InterceptAxis, ...style }, args);
    const own = values.length > 1 && labels instanceof Cell ? labels.items[k] : labels;
    plot.part("label").put({ Color: plot.prop("Color"), ...(own !== "" && { String: own }) });
    return plot;
  });
  return handleColumn(lines);
}

/**
 * Adds a vertical line across the axes: `xline(x, style, label)`.
 * @command
 */
export function xline(...args: Value[]): Handles {
  return constantLines("xline", "x", args);
}

/**
 * Adds a horizontal line across the axes: `yline(y, style, label)`.
 * @command
 */
export function yline(...args: Value[]): Handles {
  return constantLines("yline", "y", args);
}

/** Polygons whose corners are the columns of some coordinates, in one colour or in values for the colormap. */
function polygons(caller: string, coordinates: readonly Value[], color: Value): Settings {
  const faces = pairUp(caller, coordinates);
  const corners = faces[0]?.[0].length ?? 0;
  const data = coordinates.map(
    (_, d) => new Matrix(corners, faces.length, Float64Array.from(faces.flatMap((face) => [...face[d]]))),
  );
  const isOneColor = isText(color) || toNumeric(color, `${caller}: the colour`).size.join() === "1,3";
  const style = isText(color) ? takeStyle([color]).Color : undefined;
  return {
    ...dataSettings(data),
    ...(isOneColor ? { FaceColor: style ?? color } : { FaceColor: "flat", CData: color }),
  };
}

/** The polygons that the properties `Faces` and `Vertices` describe, which are removed from the arguments. */
function takeMesh(args: Value[]): Settings {
  const [faces, vertices, CData] = ["faces", "vertices", "facevertexcdata"].map((name) =>
    takeOption(args, name),
  );
  if (faces === undefined) return {};
  const [corners, table] = [toNumeric(faces, "patch: Faces"), toNumeric(vertices, "patch: Vertices")];
  const { rows, columns, data } = corners;
  const coordinate = (d: number): Matrix =>
    new Matrix(
      columns,
      rows,
      data.map(
        (_, k) => table.data[data[Math.floor(k / columns) + (k % columns) * rows] - 1 + d * table.rows],
      ),
    );
  return { ...dataSettings(Array.from({ length: table.columns }, (_, d) => coordinate(d))), CData };
}

/**
 * Adds filled polygons without clearing the axes: `patch(x, y, colour)`, `patch(x, y, z, colour)` or
 * `patch('Faces', f, 'Vertices', v)`.
 * @command
 */
export function patch(...args: Value[]): Graphic {
  const axes = takeAxes("patch", args);
  if (isText(args[0])) return addPlot("patch", axes, PATCH, takeMesh(args), args);
  const coordinates = args.splice(0, args.length % 2 === 0 ? 3 : 2);
  if (args.length === 0)
    throw new MatlabError("patch: a colour must follow the coordinates.", "MATLAB:minrhs");
  return addPlot("patch", axes, PATCH, polygons("patch", coordinates, args[0]), args.slice(1));
}

function fillPolygons(
  caller: string,
  args: Value[],
  dimensions: number,
  start: (axes: Axes) => Axes,
): Handles {
  const axes = takeAxes(caller, args);
  const shapes: Settings[] = [];
  while (args.length > dimensions && !isText(args[0]))
    shapes.push(polygons(caller, args.splice(0, dimensions), args.splice(0, 1)[0]));
  if (shapes.length === 0)
    throw new MatlabError(`${caller}: give ${dimensions} coordinates and a colour.`, "MATLAB:minrhs");
  start(axes);
  return handleColumn(shapes.map((shape) => addPlot(caller, axes, PATCH, shape, args)));
}

/**
 * Draws filled polygons: `fill(x, y, colour, ...)`.
 * @command
 */
export function fill(...args: Value[]): Handles {
  return fillPolygons("fill", args, 2, begin);
}

/**
 * Draws filled polygons in three dimensions: `fill3(x, y, z, colour, ...)`.
 * @command
 */
export function fill3(...args: Value[]): Handles {
  return fillPolygons("fill3", args, 3, (axes) => begin(axes, { View: VIEW_3D }));
}

/**
 * Adds a rectangle: `rectangle('Position', [x y w h])`. `'Curvature', [1 1]` makes it an ellipse.
 * @command
 */
export function rectangle(...args: Value[]): Graphic {
  return addPlot("rectangle", takeAxes("rectangle", args), RECTANGLE, {}, args);
}

const ANNOTATIONS = {
  line: "Line",
  arrow: "Arrow",
  doublearrow: "DoubleEndArrow",
  textarrow: "TextArrow",
  textbox: "TextBox",
  rectangle: "Rectangle",
  ellipse: "Ellipse",
} as const;

/**
 * Adds a shape at fractions of the figure: a `'line'`, `'arrow'`, `'doublearrow'` or `'textarrow'` from its x and y,
 * or a `'textbox'`, `'rectangle'` or `'ellipse'` from `[x y w h]`.
 * @command
 */
export function annotation(...args: Value[]): Graphic {
  const figure = takeFigure("annotation", args);
  const name = toChoice(
    args.shift(),
    "annotation: the shape",
    Object.keys(ANNOTATIONS) as (keyof typeof ANNOTATIONS)[],
  );
  const place = takeData("annotation", args, 0, 2);
  const numbers = place.flatMap((value) => Array.from(toRow(value, "annotation: the place").data));
  if (place.length > 0 && numbers.length !== 4)
    throw mismatch("annotation: the place", "four numbers in all", place[0]);
  const [a, b, c, d] = numbers;
  const Position = [undefined, numbers, [a, c, b - a, d - c]][place.length];
  return applyOptions(
    "annotation",
    figure.add(new Graphic(annotationKind(ANNOTATIONS[name]), figure)).put({ Position }),
    args,
  );
}
