/** Polygons and rectangles. */
import { MatlabError } from "../../language/errors.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { PATCH, RECTANGLE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toNumeric } from "../model/readers.ts";
import { addPlot, begin, dataSettings, pairUp, VIEW_3D } from "./add-plot.ts";
import { takeStyle } from "./options.ts";
import { takeAxes, takeOption } from "./targets.ts";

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
