/** A figure as SVG text, and as a file. */
import { extensionOf } from "../../files/paths.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { Axes } from "../model/axes.ts";
import type { Figure } from "../model/figure.ts";
import { toPaint } from "../model/paint.ts";
import { PIXELS_PER_INCH } from "../model/units.ts";
import { saveDrawing, toFormat } from "../output/formats.ts";
import { inGray } from "../output/gray.ts";
import { type Fitting, onPaper } from "../output/on-paper.ts";
import { svgOf } from "../output/svg.ts";
import { renderFigure } from "../render/figure.ts";
import { peekFigure } from "./desktop.ts";
import { checkSpent } from "./options.ts";
import { isWord, takeWord, toFigure } from "./targets.ts";

const DEFAULT_DPI: number = 150;

/** The flags of `print` that choose a renderer, a printer, or what radbas does not draw. */
const IDLE_FLAGS: RegExp =
  /^-(?:P.*|(?:painters?|opengl|zbuffer|vector|image|noui|loose|tiff|rgbimage|v|adobecset)$)/i;

/** The figure that a value stands for, or else the current one, which must exist. */
export function figureToDraw(caller: string, handle: Value | undefined): Figure {
  const figure = handle === undefined ? peekFigure() : toFigure(handle, `${caller}: the figure`);
  if (figure) return figure;
  throw new MatlabError(`${caller}: there is no figure. Draw one first.`, "radbas:noFigure");
}

/**
 * A figure as the text of an SVG image: the current one, or one given by its number or by any handle in it.
 * @helper
 */
export function toSvg(figure?: Value): string {
  return svgOf(renderFigure(figureToDraw("toSvg", figure)));
}

interface Printout {
  readonly device?: string;
  readonly dpi?: number;
  readonly fitting?: Fitting;
}

function printTo(
  caller: string,
  figure: Figure,
  file: Value,
  { device, dpi = DEFAULT_DPI, fitting }: Printout,
): void {
  const name = toText(file, `${caller}: the file's name`);
  const format = toFormat(caller, device ?? (extensionOf(name).slice(1) || "fig"));
  saveDrawing(caller, name, format, {
    dpi,
    ...onPaper(figure, format.extension === ".pdf" ? fitting : undefined),
  });
}

/** Writes a figure as PNG, JPEG, TIFF, BMP, PDF or SVG, by `format` or else by the file's extension. */
export function saveas(figure: Value, file: Value, format?: Value): void {
  const device = format === undefined ? undefined : toText(format, "saveas: the format");
  printTo("saveas", figureToDraw("saveas", figure), file, { device });
}

/**
 * Writes a figure at the size of its `PaperPosition`: `print(figure, file, '-dpng', '-r300')`, or `'-djpeg'`,
 * `'-dtiff'`, `'-dbmp'`, `'-dsvg'` or `'-dpdf'` with `'-bestfit'` or `'-fillpage'`. The default is the current figure at 150 dpi.
 */
export function print(...args: Value[]): void {
  const words = args.filter(isText).map((arg) => toText(arg, "print").trim());
  const take = (pattern: RegExp): string | undefined => {
    const at = words.findIndex((word) => pattern.test(word));
    return at < 0 ? undefined : pattern.exec(words.splice(at, 1)[0])?.[1];
  };
  const fitting = take(/^-(bestfit|fillpage)$/i)?.toLowerCase() as Fitting | undefined;
  const [number, resolution, device, file] = [/^-f(\d*)$/, /^-r(\d+)$/, /^-d(\w+)$/, /^([^-].*)$/s].map(take);
  const [handle = number ? Number(number) : undefined, ...others] = args.filter((arg) => !isText(arg));
  const unknown = words.find((word) => !IDLE_FLAGS.test(word) && word !== "-clipboard");
  if (unknown !== undefined)
    throw new MatlabError(`print: the option '${unknown}' is unknown or not implemented.`);
  checkSpent("print", others);
  const figure = figureToDraw("print", handle);
  const dpi = resolution === undefined ? undefined : Number(resolution) || PIXELS_PER_INCH;
  if (file === undefined)
    warn("print: there is no printer or clipboard. Give a file's name.", "radbas:noPrinter");
  else printTo("print", figure, file, { device, dpi, fitting });
}

/**
 * Writes an axes, or the figure that holds any other object, cropped to what it shows. The file's extension gives the
 * format. Options: `Resolution` in dpi (150), `BackgroundColor`, `Colorspace` and, for PDF, `ContentType`.
 */
export function exportgraphics(handle: Value, file: Value, ...options: Value[]): void {
  const subject = (name: string): string => `exportgraphics: ${name}`;
  const given = parseOptions("exportgraphics", options, [
    "Resolution",
    "ContentType",
    "BackgroundColor",
    "Colorspace",
  ]);
  const { Resolution = DEFAULT_DPI, ContentType = "auto", BackgroundColor = "w", Colorspace = "rgb" } = given;
  const dpi = toInteger(Resolution, subject("Resolution"), 1);
  const isImage = toChoice(ContentType, subject("ContentType"), ["auto", "vector", "image"]) === "image";
  const isGray = toChoice(Colorspace, subject("Colorspace"), ["rgb", "gray"]) === "gray";
  const name = toText(file, subject("the file's name"));
  const format = toFormat("exportgraphics", extensionOf(name).slice(1) || "fig");
  const drawing = renderFigure(figureToDraw("exportgraphics", handle), {
    isCropped: true,
    only: handle instanceof Axes ? handle : undefined,
    background: isWord(BackgroundColor, "current")
      ? undefined
      : toPaint(BackgroundColor, subject("BackgroundColor")),
  });
  saveDrawing("exportgraphics", name, format, { drawing: isGray ? inGray(drawing) : drawing, dpi, isImage });
}

/** Writes a figure as SVG in place of MATLAB's `.fig`: `savefig(file)` or `savefig(figure, file)`. */
export function savefig(...args: Value[]): void {
  const figure = figureToDraw("savefig", isText(args[0]) ? undefined : args.shift());
  const file = args.shift() ?? "Untitled";
  takeWord(args, "compact");
  checkSpent("savefig", args);
  printTo("savefig", figure, file, { device: "fig" });
}
