/** A figure as SVG text, and as a file. */
import { type Rasterize, rasterizer } from "#platform/figures";
import { writeFile } from "../../files/access.ts";
import { extensionOf, outputPath } from "../../files/paths.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions } from "../../language/options.ts";
import { mismatch, toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import type { Figure } from "../model/figure.ts";
import { figureSize, PIXELS_PER_INCH } from "../model/units.ts";
import { renderFigure } from "../render/figure.ts";
import { withExplicitFonts } from "../render/fonts.ts";
import { peekFigure } from "./desktop.ts";
import { toFigure } from "./targets.ts";

const DEFAULT_DPI: number = 150;
const MOST_PIXELS: number = 1e8;

/** MATLAB's formats, by what is written for them. */
const PIXEL_FORMATS: RegExp = /^(png|jpe?g|tiff?n?|bmp|bitmap|gif|p[bgp]m|pcx)\d*$/;
const VECTOR_FORMATS: RegExp = /^(svg|pdf|e?psc?2?|emf|meta|m?fig|m)$/;

/** The figure that a value stands for, or else the current one, which must exist. */
function figureToDraw(caller: string, handle: Value | undefined): Figure {
  const figure = handle === undefined ? peekFigure() : toFigure(handle, `${caller}: the figure`);
  if (figure) return figure;
  throw new MatlabError(`${caller}: there is no figure. Draw one first.`, "radbas:noFigure");
}

/**
 * A figure as the text of an SVG image: the current one, or one given by its number or by any handle in it.
 * @helper
 */
export function toSvg(figure?: Value): string {
  return renderFigure(figureToDraw("toSvg", figure));
}

function toPng(caller: string, figure: Figure, dpi: number, rasterize: Rasterize): Uint8Array {
  const zoom = dpi / PIXELS_PER_INCH;
  const [width, height] = figureSize(figure);
  if (width * height * zoom ** 2 > MOST_PIXELS) {
    throw new MatlabError(
      `${caller}: at ${dpi} dpi the picture would be over the limit of 100 million pixels.`,
    );
  }
  const png = rasterize(withExplicitFonts(renderFigure(figure)), zoom);
  if (png) return png;
  throw new MatlabError(
    `${caller}: no font is installed, so a PNG would have no text. Install one, or save as SVG.`,
  );
}

/** Writes a PNG or an SVG. Any other format's name gains the extension of the nearer of those two. */
function save(
  caller: string,
  figure: Figure,
  file: Value | undefined,
  given?: string,
  dpi: number = DEFAULT_DPI,
): void {
  const name = toText(file, `${caller}: the file's name`);
  const format = (given ?? extensionOf(name).slice(1)).toLowerCase() || "fig";
  const isPixels = PIXEL_FORMATS.test(format);
  if (!isPixels && !VECTOR_FORMATS.test(format))
    throw mismatch(`${caller}: the format`, "png or svg", format);
  const rasterize = isPixels ? rasterizer() : undefined;
  const written = rasterize ? "png" : "svg";
  let path = outputPath(caller, name, `.${written}`);
  if (format !== written) {
    if (extensionOf(path) !== `.${written}`) path += `.${written}`;
    const limit = rasterizer() ? "only PNG and SVG are written" : "a browser writes only SVG";
    warn(`${caller}: ${limit}, so the figure is in '${path}'.`, "radbas:figureFormat");
  }
  writeFile(caller, path, [rasterize ? toPng(caller, figure, dpi, rasterize) : renderFigure(figure)]);
}

/** Writes a figure as PNG or SVG, by `format` or else by the file's extension. */
export function saveas(figure: Value, file: Value, format?: Value): void {
  save(
    "saveas",
    figureToDraw("saveas", figure),
    file,
    format === undefined ? undefined : toText(format, "saveas: the format"),
  );
}

/** Writes a figure: `print(figure, file, '-dpng', '-r300')` or `'-dsvg'`. The default is the current figure at 150 dpi. */
export function print(...args: Value[]): void {
  const words = args.filter(isText).map((arg) => toText(arg, "print"));
  const flag = (pattern: RegExp): string | undefined =>
    words.map((word) => pattern.exec(word)?.[1]).find(Boolean);
  const [number, dpi] = [flag(/^-f(\d+)$/), flag(/^-r(\d+)$/)].map((digits) =>
    digits === undefined ? undefined : Number(digits),
  );
  const figure = figureToDraw("print", args.find((arg) => !isText(arg)) ?? number);
  const file = words.find((word) => !word.startsWith("-"));
  if (file === undefined)
    warn("print: there is no printer or clipboard. Give a file's name.", "radbas:noPrinter");
  else save("print", figure, file, flag(/^-d(\w+)$/), dpi === 0 ? PIXELS_PER_INCH : dpi);
}

/** Writes the figure that holds a graphics object, as PNG or SVG. The option `'Resolution'` is in dpi (150). */
export function exportgraphics(handle: Value, file: Value, ...options: Value[]): void {
  const { Resolution = DEFAULT_DPI } = parseOptions("exportgraphics", options, [
    "Resolution",
    "ContentType",
    "BackgroundColor",
    "Colorspace",
  ]);
  const dpi = toInteger(Resolution, "exportgraphics: Resolution", 1);
  save("exportgraphics", figureToDraw("exportgraphics", handle), file, undefined, dpi);
}

/** Writes a figure as SVG in place of MATLAB's `.fig`: `savefig(file)` or `savefig(figure, file)`. */
export function savefig(...args: Value[]): void {
  const figure = figureToDraw("savefig", isText(args[0]) ? undefined : args.shift());
  save("savefig", figure, args[0] ?? "Untitled", "fig");
}
