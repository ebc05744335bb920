import type { Font } from "fontkit";
import type PdfDocument from "pdfkit";

export type Pdf = typeof PdfDocument;

/** What it takes to write a figure as pixels or as PDF. */
export interface Printing {
  /** The paths of the installed fonts. */
  fontFiles(): readonly string[];
  /** The fonts in a file; none if it cannot be read. */
  openFonts(path: string): Font[];
  /** The pixels of an SVG image without text, row by row: red, green and blue premultiplied by alpha, and alpha. */
  rasterize(svg: string): Uint8Array;
  newPdf(options: Pdf["options"]): Pdf;
}

/** A browser lends no fonts, and turns SVG into pixels only asynchronously, which a script cannot wait for. */
export function printing(): Printing | undefined {
  return undefined;
}
