/** Pictures of a figure, which scripts collect for an animation. */

import { printing } from "#platform/printing";
import { MatlabError } from "../../language/errors.ts";
import { field } from "../../language/indexing/contents.ts";
import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "../model/axes.ts";
import { PIXELS_PER_INCH } from "../model/units.ts";
import { typesetterFor } from "../output/formats.ts";
import { rasterize } from "../output/rasterize.ts";
import { renderFigure } from "../render/figure.ts";
import { currentAxes } from "./desktop.ts";
import { figureToDraw } from "./save.ts";

/**
 * A struct whose `cdata` is the picture of a figure, or of an axes (by default the current one) with its labels, as uint8. The
 * pixels are made only if they are read.
 */
export function getframe(handle: Value = currentAxes()): Struct {
  const tools = printing();
  if (!tools) throw new MatlabError("getframe: a browser makes no pixels of a figure.");
  const only = handle instanceof Axes ? handle : undefined;
  const drawing = renderFigure(figureToDraw("getframe", handle), {
    isCropped: only !== undefined,
    only,
    background: Matrix.row([1, 1, 1]),
  });
  const [width, height] = drawing.size.map((side) => Math.max(1, Math.round(side)));
  const typesetter = typesetterFor(tools);
  const evaluate = (target: Float64Array): void => {
    const { data, channels } = rasterize(drawing, PIXELS_PER_INCH, tools, typesetter);
    for (let k = 0; k < target.length; k++) {
      const pixel = k % (width * height);
      target[k] =
        data[
          ((pixel % height) * width + Math.floor(pixel / height)) * channels +
            Math.floor(k / (width * height))
        ];
    }
  };
  return { cdata: Matrix.defer([height, width, 3], { evaluate }, "uint8"), colormap: new Matrix(0, 0) };
}

/** The picture in a frame from `getframe`. */
export function frame2im(frame: Value): Value {
  return copy(field(frame, "cdata"));
}

/** Does nothing: there is no window to play the frames in. */
export function movie(..._framesAndSettings: Value[]): void {}
