/** A drawing as a page of PDF: paths, and text in embedded subsets of its fonts. */
import { encodePng } from "../../files/images/png.ts";
import type { Pdf, Printing } from "../../platform/browser/printing.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import { type Box, type Drawing, type Ink, type Shape, sidesOf, type TextLine } from "../render/drawing.ts";
import type { Typesetter } from "./typesetter.ts";

/** A sheet's width and height, and where on it the drawing's top left corner is. Both are in pixels. */
export interface Page {
  readonly sheet: readonly number[];
  readonly corner: readonly number[];
}

function isColor(color: string | undefined): color is string {
  return color !== undefined && color !== "none";
}

class PdfWriter {
  readonly #pdf: Pdf;
  readonly #typesetter: Typesetter;

  constructor(pdf: Pdf, typesetter: Typesetter) {
    this.#pdf = pdf;
    this.#typesetter = typesetter;
  }

  #rectangle(box: Box): Pdf {
    return this.#pdf.rect(box.left, box.top, ...sidesOf(box));
  }

  /** PDF wants the colours before the outline, and the order to paint after it. */
  #paint(ink: Ink, outline: () => void): void {
    const pdf = this.#pdf;
    const [isFilled, isStroked] = [isColor(ink.fill), isColor(ink.stroke)];
    if (!isFilled && !isStroked) return;
    if (isColor(ink.fill)) pdf.fillColor(ink.fill, ink["fill-opacity"]);
    if (isColor(ink.stroke))
      pdf.strokeColor(ink.stroke, ink["stroke-opacity"]).lineWidth(ink["stroke-width"] ?? 1);
    if (ink["stroke-dasharray"]) pdf.addContent(`[${ink["stroke-dasharray"]}] 0 d`);
    outline();
    if (isFilled && isStroked) pdf.fillAndStroke();
    else if (isFilled) pdf.fill();
    else pdf.stroke();
  }

  #write(line: TextLine): void {
    const pdf = this.#pdf.rotate(-line.degrees, { origin: [...line.pivot] });
    for (const { text, style, font, transform } of this.#typesetter.set(line)) {
      // PDFKit takes a font of fontkit's, though its types do not say so.
      pdf.font(font as unknown as Uint8Array, style.size);
      pdf
        .save()
        .transform(...transform)
        .fillColor(style.color);
      pdf.text(text, 0, 0, { lineBreak: false, baseline: "alphabetic" }).restore();
    }
  }

  #draw(shape: Shape): void {
    const pdf = this.#pdf;
    if (shape.kind === "path") this.#paint(shape.ink, () => pdf.path(shape.d));
    else if (shape.kind === "rectangle") this.#paint(shape.ink, () => this.#rectangle(shape.box));
    else if (shape.kind === "text") this.#write(shape);
    else if (shape.kind === "image") {
      const [width, height] = sidesOf(shape.box);
      pdf.image(encodePng(shape.raster, 1) as Buffer, shape.box.left, shape.box.top, { width, height });
    } else {
      if (shape.kind === "clipped") this.#rectangle(shape.box).clip();
      for (const part of shape.shapes) this.add(part);
    }
  }

  add(shape: Shape): void {
    if (shape.kind === "path" && shape.d === "") return;
    this.#pdf.save();
    this.#draw(shape);
    this.#pdf.restore();
  }
}

/** The file, in pieces. By default the page is the size of the drawing. */
export function pdfOf(
  { title, box, size, shapes }: Drawing,
  printing: Printing,
  typesetter: Typesetter,
  { sheet, corner }: Page = { sheet: size, corner: [0, 0] },
): Uint8Array[] {
  const pdf = printing.newPdf({
    size: sheet.map((side) => side / PIXELS_PER_POINT),
    margin: 0,
    // PDFKit would otherwise read the metrics of a font of its own.
    font: "",
    // The first version with transparency.
    pdfVersion: "1.4",
    info: { Creator: "radbas", ...(title !== "" && { Title: title }) },
  });
  const [across, down] = sidesOf(box).map((side, d) => size[d] / side);
  pdf
    .scale(1 / PIXELS_PER_POINT)
    .translate(corner[0], corner[1])
    .scale(across, down);
  pdf.translate(-box.left, -box.top).lineJoin("round");
  new PdfWriter(pdf, typesetter).add({ kind: "clipped", box, shapes });
  // The document is a stream, but all of it is there once it has ended.
  pdf.end();
  const pieces: Uint8Array[] = [];
  for (let piece = pdf.read(); piece !== null; piece = pdf.read()) pieces.push(piece as Uint8Array);
  return pieces;
}
