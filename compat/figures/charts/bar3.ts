import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { addPlot, begin3, dataSettings, isVector, toPlane } from "../commands/add-plot.ts";
import { checkSpent, takeData, takeStyle } from "../commands/options.ts";
import { takeAxes } from "../commands/targets.ts";
import { counting } from "../geometry/ticks.ts";
import type { Handles } from "../model/graphic-array.ts";
import { handleColumn } from "../model/graphic-array.ts";
import { PATCH } from "../model/plots.ts";

/** The corners of each face of a box. Bits 0, 1 and 2 of a corner say which end of x, y and z it is at. */
const CORNERS: readonly number[] = [0, 1, 3, 2, 4, 5, 7, 6, 0, 1, 5, 4, 2, 3, 7, 6, 0, 2, 6, 4, 1, 3, 7, 5];

/**
 * Draws a block for each element of a matrix, coloured by its column: `bar3(Z, width, colour)`. Each column has a handle.
 * @command
 */
export function bar3(...args: Value[]): Handles {
  const axes = takeAxes("bar3", args);
  const [Z, width = 0.8] = takeData("bar3", args, 1, 2);
  const { Color: FaceColor } = takeStyle(args);
  checkSpent("bar3", args);
  const given = toPlane("bar3", Z);
  const { rows, columns, data } = isVector(given) ? Matrix.column(given.data) : given;
  const side = toNumber(width, "bar3: the width");
  begin3(axes);
  for (const [d, count] of [columns, rows].entries()) {
    axes.rulers[d].put({ Limits: [0.4, count + 0.6], Ticks: counting(count) });
  }
  axes.rulers[1].put({ Direction: "reverse" });
  const plots = Array.from(counting(columns), (column) => {
    const heights = data.subarray((column - 1) * rows, column * rows);
    const coordinates = [0, 1, 2].map((d) => {
      const faces = new Matrix(4, 6 * rows);
      for (const [i, height] of heights.entries()) {
        const centre = d === 0 ? column : i + 1;
        const ends = d === 2 ? [0, height] : [centre - side / 2, centre + side / 2];
        faces.data.set(
          CORNERS.map((corner) => ends[(corner >> d) & 1]),
          i * CORNERS.length,
        );
      }
      return faces;
    });
    const CData = Matrix.column(new Float64Array(6 * rows).fill(column));
    return addPlot("bar3", axes, PATCH, {
      ...dataSettings(coordinates),
      CData,
      FaceColor: FaceColor ?? "flat",
    });
  });
  return handleColumn(plots);
}
