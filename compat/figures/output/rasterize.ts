/** A drawing as pixels. Its text is traced here, so that each character comes from the font that a PDF would use. */
import type { Raster } from "../../files/images/raster.ts";
import { MatlabError } from "../../language/errors.ts";
import type { Printing } from "../../platform/browser/printing.ts";
import { PIXELS_PER_INCH } from "../model/units.ts";
import type { Drawing, TextLine } from "../render/drawing.ts";
import { element } from "./markup.ts";
import { rotationOf, svgOf } from "./svg.ts";
import type { Run, Typesetter } from "./typesetter.ts";

const MOST_PIXELS: number = 1e8;

/** A run's glyphs as a path. They are in the font's own units, with y up. */
function traceRun({ layout, style, font, transform }: Run): string {
  let [d, x] = ["", 0];
  for (const [k, { xAdvance, xOffset, yOffset }] of layout.positions.entries()) {
    d += layout.glyphs[k].path.translate(x + xOffset, yOffset).toSVG();
    x += xAdvance;
  }
  const scale = style.size / font.unitsPerEm;
  return element("path", {
    d,
    fill: style.color,
    transform: `matrix(${transform}) scale(${scale} ${-scale})`,
  });
}

/** Takes alpha out of the colours, which come multiplied by it. An opaque image loses its alpha channel. */
function fromPremultiplied(rgba: Uint8Array): Pick<Raster, "channels" | "data"> {
  let isOpaque = true;
  for (let i = 3; i < rgba.length; i += 4) {
    if (rgba[i] === 255) continue;
    isOpaque = false;
    for (let c = i - 3; c < i; c++) rgba[c] = Math.round((255 * rgba[c]) / rgba[i]);
  }
  if (!isOpaque) return { channels: 4, data: rgba };
  let to = 0;
  for (let from = 0; from < rgba.length; from += 4) {
    rgba[to++] = rgba[from];
    rgba[to++] = rgba[from + 1];
    rgba[to++] = rgba[from + 2];
  }
  return { channels: 3, data: rgba.subarray(0, to) };
}

export function rasterize(drawing: Drawing, dpi: number, printing: Printing, typesetter: Typesetter): Raster {
  const [width, height] = drawing.size.map((side) => Math.max(1, Math.round((side * dpi) / PIXELS_PER_INCH)));
  if (width * height > MOST_PIXELS)
    throw new MatlabError(`at ${dpi} dpi the picture would be over the limit of 100 million pixels.`);
  const traceLine = (line: TextLine): string =>
    element("g", { transform: rotationOf(line) }, typesetter.set(line).map(traceRun).join(""));
  const svg = svgOf({ ...drawing, size: [width, height] }, traceLine);
  return { width, height, dpi, ...fromPremultiplied(printing.rasterize(svg)) };
}
