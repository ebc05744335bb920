import { mismatch } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { colormapNamed } from "../model/colormaps.ts";
import type { Graphic } from "../model/graphic.ts";
import { fullIntensity } from "../model/paint.ts";
import { IMAGE } from "../model/plots.ts";
import { toNumeric } from "../model/readers.ts";
import { addPlot, begin } from "./add-plot.ts";
import { takeData } from "./options.ts";
import { takeAxes, takeOption } from "./targets.ts";

/** Adds an image, and gives it with the argument that follows its pixels, if there is one. */
function addImage(
  caller: string,
  args: Value[],
  CDataMapping: string,
): [image: Graphic, extra: Value | undefined] {
  const axes = takeAxes(caller, args);
  const data = takeData(caller, args, 0, caller === "image" ? 3 : 4);
  const extra = data.length % 2 === 0 ? data.pop() : undefined;
  const [CData, YData, XData] = data.reverse();
  const { size } = toNumeric(CData ?? [], `${caller}: the image`);
  if (size.length > 3 || (size[2] ?? 3) !== 3) throw mismatch(`${caller}: the image`, "m×n or m×n×3", CData);
  begin(axes, { Box: "on", YDir: "reverse" });
  return [addPlot(caller, axes, IMAGE, { XData, YData, CData, CDataMapping }, args), extra];
}

/**
 * Shows a matrix of rows of the colormap, or an m×n×3 array of colours: `image(C)` or `image(x, y, C)`.
 * @command
 */
export function image(...args: Value[]): Graphic {
  return addImage("image", args, "direct")[0];
}

/**
 * Shows a matrix in the colormap's whole range: `imagesc(C)` or `imagesc(x, y, C)`, then optionally the colour limits.
 * @command
 */
export function imagesc(...args: Value[]): Graphic {
  const [plot, CLim] = addImage("imagesc", args, "scaled");
  if (CLim !== undefined) plot.axes.put({ CLim });
  return plot;
}

/**
 * Shows a grey or coloured image without rulers: `imshow(I)`, `imshow(I, [low high])`, `imshow(I, [])` or `imshow(X, map)`.
 * @command
 */
export function imshow(...args: Value[]): Graphic {
  // These two only size MATLAB's window.
  takeOption(args, "initialmagnification");
  takeOption(args, "border");
  const [Parent, range] = [takeOption(args, "parent"), takeOption(args, "displayrange")];
  const [plot, extra = range] = addImage("imshow", Parent === undefined ? args : [Parent, ...args], "scaled");
  const axes = plot.axes.put({ Visible: "off", DataAspectRatio: [1, 1, 1], Colormap: colormapNamed("gray") });
  if (extra === undefined) axes.put({ CLim: [0, fullIntensity(plot.prop("CData"))] });
  else if (countOf(extra) === 2) axes.put({ CLim: extra });
  else if (countOf(extra) > 0) plot.put({ CDataMapping: "direct" }).axes.put({ Colormap: extra });
  return plot;
}
