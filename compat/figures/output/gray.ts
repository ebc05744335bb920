/** A drawing in shades of grey. */
import type { Drawing, Shape } from "../render/drawing.ts";
import type { Style } from "../render/tex.ts";

/** The brightness that `rgb2gray` gives. */
function brightness(red: number, green: number, blue: number): number {
  return Math.round(0.299 * red + 0.587 * green + 0.114 * blue);
}

function grayOf<Color extends string | undefined>(color: Color): Color | string {
  if (!color?.startsWith("#")) return color;
  const code = Number.parseInt(color.slice(1), 16);
  return `#${brightness(code >> 16, (code >> 8) & 255, code & 255)
    .toString(16)
    .padStart(2, "0")
    .repeat(3)}`;
}

function grayStyle(style: Style): Style {
  return { ...style, color: grayOf(style.color) };
}

function grayShape(shape: Shape): Shape {
  if ("shapes" in shape) return { ...shape, shapes: shape.shapes.map(grayShape) };
  if ("ink" in shape)
    return {
      ...shape,
      ink: { ...shape.ink, fill: grayOf(shape.ink.fill), stroke: grayOf(shape.ink.stroke) },
    };
  if (shape.kind === "text") {
    const spans = shape.spans.map(({ text, style }) => ({ text, style: grayStyle(style) }));
    return { ...shape, spans, style: grayStyle(shape.style) };
  }
  const data = shape.raster.data.slice();
  for (let i = 0; i < data.length; i += 4) data.fill(brightness(data[i], data[i + 1], data[i + 2]), i, i + 3);
  return { ...shape, raster: { ...shape.raster, data } };
}

export function inGray(drawing: Drawing): Drawing {
  return { ...drawing, shapes: drawing.shapes.map(grayShape) };
}
