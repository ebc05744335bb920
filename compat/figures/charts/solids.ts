/** Surfaces that are drawn as polygons. */

import { index } from "../../language/indexing/read.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { toInteger, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { ones } from "../../library/arrays/filled.ts";
import { linspace } from "../../library/arrays/grids.ts";
import { cospi, sinpi } from "../../library/numeric/elementwise/degrees.ts";
import { mean } from "../../library/numeric/reductions/sums.ts";
import { addPlot, begin3 } from "../commands/add-plot.ts";
import { currentAxes } from "../commands/desktop.ts";
import { mesh, surf } from "../commands/surfaces.ts";
import { gridOf } from "../geometry/fields.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting } from "../geometry/ticks.ts";
import type { Graphic } from "../model/graphic.ts";
import { PATCH } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";

/**
 * Like `mesh`, with lines along the rows only, each with a curtain down to the lowest height.
 * @command
 */
export function waterfall(...args: Value[]): Graphic {
  const sheet = mesh(...args);
  const { axes } = sheet;
  const { x, y, z } = gridOf(sheet);
  const [rows, columns] = sheet.prop("ZData").size;
  sheet.delete();
  const [floor] = rangeOf([z]);
  const corners = (values: Float64Array): Matrix => {
    const row = transpose(new Matrix(rows, columns, values));
    return index(row, Matrix.row([1, ...counting(columns), columns]), ":");
  };
  const heights = corners(z);
  for (let j = 0; j < rows; j++)
    heights.data[j * heights.rows] = heights.data[(j + 1) * heights.rows - 1] = floor;
  const outline = { XData: corners(x), YData: corners(y), ZData: heights };
  return addPlot("waterfall", axes, PATCH, { ...outline, FaceColor: "w", EdgeColor: [0, 0.447, 0.741] });
}

function addTriangles(
  caller: string,
  triangles: Value,
  points: readonly Value[],
  look: Settings,
  properties: Value[],
): Graphic {
  const corners = transpose(toMatrix(triangles, `${caller}: the triangles`));
  const [XData, YData, ZData] = points.map((values) =>
    index(toMatrix(values, `${caller}: each coordinate`), corners),
  );
  return addPlot(
    caller,
    begin3(currentAxes()),
    PATCH,
    { XData, YData, ZData, CData: mean(ZData, 1), ...look },
    properties,
  );
}

/**
 * Draws triangles, such as those of `delaunay`, coloured by height: `trisurf(triangles, x, y, z)`.
 * @command
 */
export function trisurf(triangles: Value, x: Value, y: Value, z: Value, ...properties: Value[]): Graphic {
  return addTriangles("trisurf", triangles, [x, y, z], { FaceColor: "flat" }, properties);
}

/**
 * Like `trisurf`, with white faces and coloured edges.
 * @command
 */
export function trimesh(triangles: Value, x: Value, y: Value, z: Value, ...properties: Value[]): Graphic {
  return addTriangles("trimesh", triangles, [x, y, z], { FaceColor: "w", EdgeColor: "flat" }, properties);
}

type Sphere = [x?: Matrix, y?: Matrix, z?: Matrix];

/**
 * `[x, y, z] = sphere(n)`: the unit sphere as `surf` takes it, with `n` (20) faces each way. As a statement it draws it.
 * @command
 * @nargout
 */
export const sphere: Multiple<[n?: Value], Sphere> = multiple("sphere", (count, n = 20): Sphere => {
  const steps = toInteger(n, "sphere: n", 1) + 1;
  const [around, up] = [linspace(-1, 1, steps), transpose(linspace(-0.5, 0.5, steps))];
  const [x, y, z] = [
    times(cospi(up), cospi(around)),
    times(cospi(up), sinpi(around)),
    times(sinpi(up), ones(1, steps)),
  ];
  if (count > 0) return [x, y, z];
  surf(x, y, z);
  return [];
});
