/** Plots of values on a grid: surfaces, contours and arrows. */

import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { autoLevels, contourMatrix } from "../geometry/contours.ts";
import { gridOf } from "../geometry/fields.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { CONTOUR, QUIVER, SURFACE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { addPlot, begin, begin3, isVector, toPlane } from "./add-plot.ts";
import { currentAxes } from "./desktop.ts";
import { takeData, takeStyle } from "./options.ts";
import { takeAxes, takeWord } from "./targets.ts";

const MESH: Settings = { FaceColor: "w", EdgeColor: "flat" };

/** Checks that x and y, if given, fit the grid of z, each as a matrix of its size or as a vector along one side. */
function toGrid(caller: string, data: readonly Value[], least: number = 2): Settings {
  const [z, y, x] = data.map((value) => toPlane(caller, value)).reverse();
  if (z.rows < least || z.columns < least)
    throw mismatch(`${caller}: Z`, "a matrix of at least 2×2 (try reshape)", z);
  const fits = (along: Matrix, length: number): boolean =>
    sameSize(along.size, z.size) || (isVector(along) && along.count === length);
  if (data.length === 1 || (fits(x, z.columns) && fits(y, z.rows))) return { XData: x, YData: y, ZData: z };
  throw new MatlabError(
    `${caller}: X is ${formatSize(x.size)}, Y is ${formatSize(y.size)} and Z is ${formatSize(z.size)}. ` +
      "Z needs a row for each y and a column for each x.",
    "MATLAB:surfchk:DataDimensions",
  );
}

function addSurface(
  caller: string,
  args: Value[],
  look: Settings,
  start: (axes: Axes) => Axes = begin3,
): Graphic {
  const axes = takeAxes(caller, args);
  const data = takeData(caller, args, 1, 4);
  const CData = data.length % 2 === 0 ? data.pop() : undefined;
  const grid = toGrid(caller, data);
  return addPlot(caller, start(axes), SURFACE, { ...grid, CData, ...look }, args);
}

/**
 * Draws a coloured surface: `surf(Z)` or `surf(X, Y, Z)`, then optionally values `C` to colour it by.
 * @command
 */
export function surf(...args: Value[]): Graphic {
  return addSurface("surf", args, {});
}

/**
 * Like `surf`, with coloured lines and white faces.
 * @command
 */
export function mesh(...args: Value[]): Graphic {
  return addSurface("mesh", args, MESH);
}

/**
 * Like `surf`: surfaces are not lit, so it is coloured by height.
 * @command
 */
export function surfl(...args: Value[]): Graphic {
  return addSurface("surfl", args, {});
}

/**
 * Like `mesh`. The curtain around it is not drawn.
 * @command
 */
export function meshz(...args: Value[]): Graphic {
  return addSurface("meshz", args, MESH);
}

/**
 * Like `surf`, without clearing the axes or turning them.
 * @command
 */
export function surface(...args: Value[]): Graphic {
  return addSurface("surface", args, {}, (axes) => axes);
}

function withContours(sheet: Graphic): Handles {
  const grid = { XData: sheet.prop("XData"), YData: sheet.prop("YData"), ZData: sheet.prop("ZData") };
  return handleColumn([sheet, addPlot("contour", sheet.axes, CONTOUR, { ...grid, ZLocation: "zmin" })]);
}

/**
 * Like `surf`, with contours on the floor.
 * @command
 */
export function surfc(...args: Value[]): Handles {
  return withContours(addSurface("surfc", args, {}));
}

/**
 * Like `mesh`, with contours on the floor.
 * @command
 */
export function meshc(...args: Value[]): Handles {
  return withContours(addSurface("meshc", args, MESH));
}

/**
 * Draws a grid of coloured cells: `pcolor(C)` or `pcolor(X, Y, C)`. The last row and column have no cells.
 * @command
 */
export function pcolor(...args: Value[]): Graphic {
  const plot = addSurface("pcolor", args, {}, (axes) =>
    begin(axes, { Box: "on", XLimitMethod: "tight", YLimitMethod: "tight" }),
  );
  const CData = plot.prop("ZData");
  return plot.put({ CData, ZData: Matrix.of(CData.size) });
}

type Contours = [C: Matrix, handle: Graphic];

/** @__NO_SIDE_EFFECTS__ */
function contourFunction(
  caller: string,
  look: Settings,
  start: (axes: Axes) => Axes,
): Multiple<Value[], Contours> {
  return multiple(caller, (_, ...args): Contours => {
    const axes = takeAxes(caller, args);
    const data = takeData(caller, args, 1, 4);
    const levels = data.length % 2 === 0 ? data.pop() : undefined;
    const grid = toGrid(caller, data);
    const { Color: LineColor = look.LineColor, LineStyle } = takeStyle(args);
    const plot = addPlot(caller, start(axes), CONTOUR, { ...grid, ...look, LineColor, LineStyle }, args);
    if (levels !== undefined) {
      plot.put({
        LevelList:
          countOf(levels) === 1
            ? autoLevels(plot, toInteger(levels, `${caller}: the number of levels`, 0))
            : levels,
      });
    }
    return [contourMatrix(plot), plot];
  });
}

/**
 * `[C, h] = contour(X, Y, Z, levels, style)` draws level curves. `levels` is their number or their values; one
 * value is written `[v v]`.
 * @command
 */
export const contour: Multiple<Value[], Contours> = contourFunction("contour", {}, begin);

/**
 * Like `contour`, with the bands between the curves filled.
 * @command
 */
export const contourf: Multiple<Value[], Contours> = contourFunction(
  "contourf",
  { Fill: "on", LineColor: "k" },
  begin,
);

/**
 * Like `contour`, with each curve at its height.
 * @command
 */
export const contour3: Multiple<Value[], Contours> = contourFunction(
  "contour3",
  { ZLocation: "level" },
  begin3,
);

/**
 * Writes the levels on contours: `clabel(C, h)`.
 * @command
 */
export function clabel(_C: Value, handle?: Value, ..._appearance: Value[]): Handles {
  const plots = handle instanceof Graphic ? [handle] : currentAxes().children;
  for (const plot of plots) if (plot.kind === CONTOUR) plot.put({ ShowText: "on" });
  return handleColumn([]);
}

/**
 * Draws arrows: `quiver(U, V)` or `quiver(X, Y, U, V)`, then optionally a scale (0 for none) and a style.
 * @command
 */
export function quiver(...args: Value[]): Graphic {
  const axes = takeAxes("quiver", args);
  const isUnscaled = args.length <= 5 && takeWord(args, "off");
  const data = takeData("quiver", args, 2, 5);
  const scale = data.length % 2 === 1 ? data.pop() : undefined;
  const [VData] = data.splice(-1);
  const field = toGrid("quiver", data, 1);
  const { x: XData, y: YData, z: UData } = gridOf(new Graphic(SURFACE).put(field));
  if (countOf(VData) !== UData.length) throw mismatch("quiver: V", "the same size as U", VData);
  const scaling = { AutoScale: !isUnscaled && Number(scale) !== 0, AutoScaleFactor: scale };
  return addPlot(
    "quiver",
    begin(axes),
    QUIVER,
    { XData, YData, UData, VData, ...scaling, ...takeStyle(args) },
    args,
    "Color",
  );
}
