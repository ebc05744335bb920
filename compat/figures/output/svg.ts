/** A drawing as SVG. It has no ids, so any number of figures can share a page. */
import { encodePng } from "../../files/images/png.ts";
import { type Box, type Drawing, round, type Shape, sidesOf, type TextLine } from "../render/drawing.ts";
import { familiesFor, genreOf } from "../render/fonts.ts";
import { type Attributes, dataUrl, element, escapeMarkup } from "./markup.ts";

const DEFAULT_FAMILY: string = "Helvetica";

function rectangleOf(box: Box): Attributes {
  const [width, height] = sidesOf(box);
  return { x: box.left, y: box.top, width, height };
}

function viewBoxOf(box: Box): string {
  return [box.left, box.top, ...sidesOf(box)].map(round).join(" ");
}

/** Only a name that needs quotes gets them, as some viewers misread a quoted one after the first. */
function fontFamily(family: string): string {
  const names = familiesFor(family.replace(/['"\\;]/g, ""));
  const quoted = names.map((name) => (/^[A-Za-z][A-Za-z ]*$/.test(name) ? name : `'${name}'`));
  return [...quoted, genreOf(family) ?? "sans-serif"].join(", ");
}

function spansMarkup({ spans, style: base }: TextLine): string {
  return spans
    .map(({ text, style }, k) => {
      const drop = (spans[k - 1]?.style.rise ?? 0) - style.rise;
      if (style === base && drop === 0) return escapeMarkup(text);
      const attributes = {
        dy: drop || undefined,
        "font-size": style.size === base.size ? undefined : style.size,
        "font-weight": style.isBold === base.isBold ? undefined : style.isBold ? "bold" : "normal",
        "font-style": style.isItalic === base.isItalic ? undefined : style.isItalic ? "italic" : "normal",
        fill: style.color === base.color ? undefined : style.color,
      };
      return element("tspan", attributes, escapeMarkup(text));
    })
    .join("");
}

export function rotationOf({ degrees, pivot }: TextLine): string | undefined {
  return degrees === 0 ? undefined : `rotate(${[-degrees, ...pivot].map(round).join(" ")})`;
}

function textMarkup(line: TextLine): string {
  const { at, align, family, style, spans, width } = line;
  const attributes = {
    x: at[0],
    y: at[1],
    transform: rotationOf(line),
    "text-anchor": align === 0 ? undefined : align === 1 ? "end" : "middle",
    "font-family": family === DEFAULT_FAMILY ? undefined : fontFamily(family),
    "font-size": style.size,
    "font-weight": style.isBold ? "bold" : undefined,
    "font-style": style.isItalic ? "italic" : undefined,
    fill: style.color,
    // A viewer that lacks the font then narrows its substitute to fit. Other families have been given room to spare.
    ...(genreOf(family) && { textLength: width, lengthAdjust: "spacingAndGlyphs" }),
    "xml:space": spans.some(({ text }) => /^ | $| {2}/.test(text)) ? "preserve" : undefined,
  };
  return element("text", attributes, spansMarkup(line));
}

type TextWriter = (line: TextLine) => string;

function shapeMarkup(shape: Shape, writeText: TextWriter): string {
  switch (shape.kind) {
    case "path":
      return element("path", { d: shape.d, ...shape.ink });
    case "rectangle":
      return element("rect", { ...rectangleOf(shape.box), ...shape.ink });
    case "image": {
      const href = dataUrl("image/png", encodePng(shape.raster, 1));
      return element("image", { ...rectangleOf(shape.box), preserveAspectRatio: "none", href });
    }
    case "group":
      return element("g", { class: shape.name }, shapesMarkup(shape.shapes, writeText));
    case "clipped": {
      // A nested image clips without needing an id.
      const frame = { ...rectangleOf(shape.box), viewBox: viewBoxOf(shape.box) };
      return element("svg", frame, shapesMarkup(shape.shapes, writeText));
    }
    case "text":
      return writeText(shape);
  }
}

function shapesMarkup(shapes: readonly Shape[], writeText: TextWriter): string {
  return `\n${shapes.map((shape) => `${shapeMarkup(shape, writeText)}\n`).join("")}`;
}

export function svgOf({ title, box, size, shapes }: Drawing, writeText: TextWriter = textMarkup): string {
  const [width, height] = size;
  const isStretched = sidesOf(box).some((side, d) => Math.abs(side - size[d]) > 1e-6);
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: viewBoxOf(box),
    preserveAspectRatio: isStretched ? "none" : undefined,
    "font-family": fontFamily(DEFAULT_FAMILY),
    "stroke-linejoin": "round",
  };
  const heading = title === "" ? "" : `\n${element("title", {}, escapeMarkup(title))}`;
  return `${element("svg", attributes, heading + shapesMarkup(shapes, writeText))}\n`;
}
