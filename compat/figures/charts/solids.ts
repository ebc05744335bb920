/** Surfaces that are drawn as polygons. */

import { index } from "../../language/indexing/read.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mean } from "../../library/numeric/reductions/sums.ts";
import { addPlot, begin3 } from "../commands/add-plot.ts";
import { currentAxes } from "../commands/desktop.ts";
import { mesh } from "../commands/surfaces.ts";
import { gridOf } from "../geometry/fields.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting } from "../geometry/ticks.ts";
import type { Graphic } from "../model/graphic.ts";
import { PATCH } from "../model/plots.ts";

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

/**
 * Draws triangles, such as those of `delaunay`, coloured by height: `trisurf(triangles, x, y, z)`.
 * @command
 */
export function trisurf(triangles: Value, x: Value, y: Value, z: Value, ...properties: Value[]): Graphic {
  const corners = transpose(toMatrix(triangles, "trisurf: the triangles"));
  const [X, Y, Z] = [x, y, z].map((values) => index(toMatrix(values, "trisurf: each coordinate"), corners));
  const faces = { XData: X, YData: Y, ZData: Z, CData: mean(Z, 1), FaceColor: "flat" };
  return addPlot("trisurf", begin3(currentAxes()), PATCH, faces, properties);
}
