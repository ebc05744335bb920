/** The formats in which a figure is saved, and the writing of each. */
import { printing } from "#platform/printing";
import { writeFile } from "../../files/access.ts";
import { encodeBmp, encodeJpeg, encodeTiff } from "../../files/images/encode.ts";
import { encodePng } from "../../files/images/png.ts";
import type { Raster } from "../../files/images/raster.ts";
import { extensionOf, outputPath } from "../../files/paths.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError, reasonOf } from "../../language/errors.ts";
import { mismatch } from "../../language/values/convert.ts";
import { warn } from "../../language/warnings.ts";
import type { Printing } from "../../platform/browser/printing.ts";
import type { Drawing } from "../render/drawing.ts";
import { InstalledFonts } from "./installed-fonts.ts";
import { type Page, pdfOf } from "./pdf.ts";
import { rasterize } from "./rasterize.ts";
import { svgOf } from "./svg.ts";
import { Typesetter } from "./typesetter.ts";

export interface Format {
  /** What a name without an extension gains. */
  readonly extension: string;
  /** Only a format of pixels has this. */
  readonly encode?: (raster: Raster) => Uint8Array;
  /** What is written in place of a format that is not implemented. */
  readonly substitute?: ".png" | ".svg";
}

export interface Request {
  readonly drawing: Drawing;
  readonly dpi: number;
  /** For PDF: the sheet, and whether the figure is put on it as one image. */
  readonly page?: Page;
  readonly isImage?: boolean;
}

/** The fonts that have been opened are kept for the next figure. */
const found: () => { fonts?: InstalledFonts } = ownedState(() => ({}));

/** Lines and letters blur at the usual quality of a photograph. */
const JPEG_QUALITY: number = 95;

/** The format for a file's extension or for one of `print`'s devices, such as `jpeg90` or `tiffn`. */
export function toFormat(caller: string, given: string): Format {
  const [, name, digits] = /^(.*?)(\d*)$/s.exec(given.toLowerCase()) ?? [];
  const quality = Math.min(100, Number(digits)) || JPEG_QUALITY;
  if (name === "svg" || name === "pdf") return { extension: `.${name}` };
  if (name === "png") return { extension: ".png", encode: encodePng };
  if (/^jpe?g$/.test(name)) return { extension: ".jpg", encode: (raster) => encodeJpeg(raster, quality) };
  if (/^tif(?:f|fn|fnocompression)?$/.test(name))
    return { extension: ".tif", encode: (raster) => encodeTiff(raster, !name.includes("n")) };
  if (/^(?:bmp(?:16m)?|bitmap)$/.test(name)) return { extension: ".bmp", encode: encodeBmp };
  if (/^(?:gif|p[bgp]m|pcx)$/.test(name))
    return { extension: `.${name}`, encode: encodePng, substitute: ".png" };
  if (!/^(?:e?psc?|emf|meta|m?fig|m)$/.test(name))
    throw mismatch(`${caller}: the format`, "png, jpeg, tiff, bmp, pdf or svg", given);
  return {
    extension: `.${name.replace(/c$/, "").replace("meta", "emf").replace("mfig", "fig")}`,
    substitute: ".svg",
  };
}

function printed(format: Format, request: Request, tools: Printing, typesetter: Typesetter): Uint8Array[] {
  const { drawing, dpi, page, isImage } = request;
  const { box } = drawing;
  if (format.encode) {
    // JPEG and BMP have no transparency, so what is clear lies on white.
    const paper = /jpg|bmp/.test(format.extension)
      ? [{ kind: "rectangle", box, ink: { fill: "#ffffff" } } as const]
      : [];
    return [
      format.encode(rasterize({ ...drawing, shapes: [...paper, ...drawing.shapes] }, dpi, tools, typesetter)),
    ];
  }
  const shapes = isImage
    ? [{ kind: "image", box, raster: rasterize(drawing, dpi, tools, typesetter) } as const]
    : drawing.shapes;
  return pdfOf({ ...drawing, shapes }, tools, typesetter, page);
}

export function typesetterFor(tools: Printing): Typesetter {
  const fonts = found().fonts ?? new InstalledFonts(tools);
  found().fonts = fonts;
  return new Typesetter(fonts);
}

function encode(caller: string, format: Format, request: Request, tools: Printing): Uint8Array[] {
  const typesetter = typesetterFor(tools);
  try {
    const pieces = printed(format, request, tools, typesetter);
    const missing = [...typesetter.missing].slice(0, 20).join("");
    if (missing !== "")
      warn(
        `${caller}: no installed font has '${missing}', so boxes are drawn. For Chinese, install Noto Sans CJK.`,
        "radbas:missingFont",
      );
    return pieces;
  } catch (error) {
    throw new MatlabError(`${caller}: ${reasonOf(error)}`, "radbas:figureFile");
  }
}

/**
 * Writes a figure under the name that is asked for. A substitute adds its own extension after that of the format,
 * as in `fig.eps.svg`, so that it neither passes for the format nor replaces `fig.svg`.
 */
export function saveDrawing(caller: string, name: string, format: Format, request: Request): void {
  const tools = format.extension === ".svg" || format.substitute === ".svg" ? undefined : printing();
  const substitute = tools || format.extension === ".svg" ? format.substitute : ".svg";
  const wanted = extensionOf(name) === "" ? name + format.extension : name;
  const path = outputPath(caller, wanted + (substitute ?? ""));
  writeFile(caller, path, tools ? encode(caller, format, request, tools) : [svgOf(request.drawing)]);
  if (!substitute) return;
  const reason = format.substitute
    ? `${format.extension} files are not written`
    : "a browser writes only SVG";
  warn(`${caller}: ${reason}, so the figure is in '${path}'.`, "radbas:figureFormat");
}
