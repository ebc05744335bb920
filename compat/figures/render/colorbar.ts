import { rulerLimits } from "../geometry/rulers.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import type { Box } from "./drawing.ts";
import { boxInFigure } from "./frames.ts";
import { outlineOf, Palette } from "./palette.ts";
import { drawPixels, toPixel } from "./pixels.ts";
import { drawRulerTexts, drawTicks, type Edge, graduate } from "./ruler.ts";
import { TextBlock } from "./text.ts";

const GAP: number = 12;
const TICK_LENGTH: number = 3.5;

/** The bar's box beside the plot box, beyond `outer`, which is all that the axes have drawn so far. */
function barBox(location: string, box: Box, outer: Box): Box {
  const thickness = Math.min(20, Math.max(10, Math.round(0.055 * (box.right - box.left))));
  if (location.startsWith("north"))
    return { ...box, top: outer.top - GAP - thickness, bottom: outer.top - GAP };
  if (location.startsWith("south"))
    return { ...box, top: outer.bottom + GAP, bottom: outer.bottom + GAP + thickness };
  const left = location.startsWith("west")
    ? outer.left - GAP - thickness
    : Math.max(box.right + GAP, outer.right + GAP / 2);
  return { ...box, left, right: left + thickness };
}

function labelledEdge(location: string, { left, top, right, bottom }: Box): Edge {
  if (location.startsWith("north")) return { from: [left, top], to: [right, top], outward: [0, -1] };
  if (location.startsWith("south")) return { from: [left, bottom], to: [right, bottom], outward: [0, 1] };
  const [x, direction] = location.startsWith("west") ? [left, -1] : [right, 1];
  return { from: [x, bottom], to: [x, top], outward: [direction, 0] };
}

export function drawColorbar(canvas: Canvas, colorbar: Graphic, plotBox: Box, outer: Box): void {
  const location = colorbar.prop("Location");
  const box = colorbar.isSet("Position")
    ? boxInFigure(colorbar.figure, colorbar.prop("Position").data)
    : barBox(location, plotBox, outer);
  const edge = labelledEdge(location, box);
  const isUpright = edge.outward[1] === 0;
  const palette = new Palette(colorbar);
  const [low, high] = rulerLimits(colorbar);
  const count = 512;
  const pixels = Int32Array.from({ length: count }, (_, k) =>
    toPixel(palette.mapped(low + ((k + 0.5) * (high - low)) / count, false)),
  );
  if (isUpright !== (colorbar.prop("Direction") === "reverse")) pixels.reverse();
  drawPixels(canvas, box, pixels, isUpright ? count : 1);
  canvas.placements.set(colorbar, { box });
  canvas.rectangle(box, { fill: "none", ...outlineOf(colorbar, "Color") });
  canvas.occupy(box);
  const ticks = graduate(colorbar, edge);
  drawTicks(canvas, colorbar, edge, ticks, [TICK_LENGTH, 0]);
  drawRulerTexts(canvas, colorbar, edge, ticks, 0);
  TextBlock.of(colorbar.part("title")).draw(
    canvas,
    [(box.left + box.right) / 2, canvas.bounds.top - 2],
    [0.5, 1],
  );
}
