/** Draws a ruler along an edge: its line, ticks, tick labels and label. */
import { autoTicks, exponentOf, numberLabels, rulerLimits } from "../geometry/rulers.ts";
import { minorLogTicks } from "../geometry/ticks.ts";
import type { Graphic } from "../model/graphic.ts";
import { figureSize } from "../model/units.ts";
import type { Canvas } from "./canvas.ts";
import { type Point, through } from "./drawing.ts";
import { outlineOf } from "./palette.ts";
import { EDGE_SLACK, fractionsOf } from "./projection.ts";
import { type Anchor, anchorBeside, fittedText, TextBlock } from "./text.ts";

export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** The unit vector that points away from the plot. */
  readonly outward: Point;
}

export interface Graduation {
  /** Where the ticks are, as fractions of the ruler. */
  readonly major: readonly number[];
  readonly minor: readonly number[];
  readonly labels: readonly string[];
  readonly exponent: number;
}

/** How far ticks reach into the plot and out of it, in pixels. */
export type TickReach = readonly [inside: number, outside: number];

const GAP: number = 5;

function pointOn({ from, to, outward }: Edge, fraction: number, distance: number = 0): Point {
  const along = (d: number): number => from[d] + fraction * (to[d] - from[d]) + distance * outward[d];
  return [along(0), along(1)];
}

function isOnRuler(fraction: number): boolean {
  return fraction >= -1e3 * EDGE_SLACK && fraction <= 1 + 1e3 * EDGE_SLACK;
}

function minorTicks(ruler: Graphic, ticks: readonly number[]): number[] {
  if (ruler.prop("Scale") === "log") return minorLogTicks(rulerLimits(ruler));
  return ticks
    .slice(1)
    .flatMap((tick, k) => [1, 2, 3, 4].map((fifth) => tick + (fifth * (ticks[k] - tick)) / 5));
}

export function graduate(ruler: Graphic, { from, to }: Edge): Graduation {
  const isFixed = ruler.isSet("Ticks") || ruler.isSet("TickLabels");
  const ticks = isFixed
    ? [...ruler.prop("Ticks").data]
    : autoTicks(ruler, [to[0] - from[0], to[1] - from[1]]);
  const names = ruler.isSet("TickLabels") ? ruler.prop("TickLabels").items : numberLabels(ruler, ticks);
  const fractions = [...fractionsOf(ruler, ticks)];
  return {
    major: fractions.filter(isOnRuler),
    minor: [...fractionsOf(ruler, minorTicks(ruler, ticks))].filter(isOnRuler),
    labels: fractions.flatMap((fraction, k) => (isOnRuler(fraction) ? [names[k % names.length] ?? ""] : [])),
    exponent: exponentOf(ruler, ticks),
  };
}

export function drawTicks(
  canvas: Canvas,
  ruler: Graphic,
  edge: Edge,
  ticks: Graduation,
  [inside, outside]: TickReach,
): void {
  if (ruler.prop("LineStyle") === "none") return;
  const tick = (fraction: number, share: number): string =>
    through(pointOn(edge, fraction, -share * inside), pointOn(edge, fraction, share * outside));
  const minor = ruler.isOn("MinorTick") ? ticks.minor : [];
  const d = [
    through(edge.from, edge.to),
    ...ticks.major.map((at) => tick(at, 1)),
    ...minor.map((at) => tick(at, 0.5)),
  ];
  canvas.path(d.join(""), { fill: "none", ...outlineOf(ruler, "Color") });
}

/** The turn, in degrees, at which the labels of a level ruler stay clear of each other. */
function rotationOf(ruler: Graphic, edge: Edge, blocks: readonly TextBlock[], at: readonly number[]): number {
  if (ruler.isSet("TickLabelRotation") || edge.outward[0] !== 0) return ruler.prop("TickLabelRotation");
  const gaps = at.slice(1).map((fraction, k) => Math.abs((fraction - at[k]) * (edge.to[0] - edge.from[0])));
  if (gaps.every((gap, k) => gap >= (blocks[k].width + blocks[k + 1].width) / 2 + 2)) return 0;
  return gaps.every((gap, k) => gap >= 1.3 * blocks[k].height) ? 45 : 90;
}

function drawTickLabels(
  canvas: Canvas,
  ruler: Graphic,
  edge: Edge,
  ticks: Graduation,
  distance: number,
): number {
  const interpreter = ruler.isSet("TickLabels") ? ruler.prop("TickLabelInterpreter") : "tex";
  const blocks = ticks.labels.map((label) => new TextBlock(label, ruler, interpreter));
  const degrees = rotationOf(ruler, edge, blocks, ticks.major);
  const isTurned = degrees !== 0 && edge.outward[0] === 0;
  const anchor: Anchor = isTurned ? [degrees * edge.outward[1] > 0 ? 1 : 0, 0.5] : anchorBeside(edge.outward);
  let depth = 0;
  let previous: Point | undefined;
  for (const [k, block] of blocks.entries()) {
    const at = pointOn(edge, ticks.major[k], distance + (isTurned ? GAP : 0));
    // Where even turned labels would overprint, some are left out.
    if (previous && Math.hypot(at[0] - previous[0], at[1] - previous[1]) < 0.72 * block.height) continue;
    if (block.width > 0) previous = at;
    block.draw(canvas, at, anchor, degrees);
    const { left, top, right, bottom } = block.boxAt(at, anchor, degrees);
    depth = Math.max(
      depth,
      Math.abs(edge.outward[0]) * (right - left) + Math.abs(edge.outward[1]) * (bottom - top),
    );
  }
  return depth;
}

function drawExponent(canvas: Canvas, ruler: Graphic, edge: Edge, exponent: number, distance: number): void {
  const block = new TextBlock(`\\times10^{${exponent}}`, ruler, "tex");
  const { from, to, outward } = edge;
  if (outward[1] === 0) block.draw(canvas, [from[0], Math.min(from[1], to[1]) - 2], [0, 1]);
  else block.draw(canvas, pointOn(edge, to[0] > from[0] ? 1 : 0, distance), [1, anchorBeside(outward)[1]]);
}

/** Draws the texts of a ruler, starting `distance` pixels out from its edge. `placeOf` may put its label elsewhere. */
export function drawRulerTexts(
  canvas: Canvas,
  ruler: Graphic,
  edge: Edge,
  ticks: Graduation,
  distance: number,
  placeOf?: (label: Graphic) => Point | undefined,
): void {
  const beyond = distance + GAP + drawTickLabels(canvas, ruler, edge, ticks, distance + GAP);
  if (ticks.exponent !== 0) drawExponent(canvas, ruler, edge, ticks.exponent, beyond);
  const label = ruler.part("label");
  const isUpright = edge.outward[1] === 0;
  const middle = pointOn(edge, 0.5)[isUpright ? 1 : 0];
  const room = 2 * Math.min(middle, figureSize(ruler.figure)[isUpright ? 1 : 0] - middle) - 2 * GAP;
  const degrees = label.isSet("Rotation") ? label.prop("Rotation") : isUpright ? 90 : 0;
  const anchor: Anchor =
    isUpright && degrees === 90 ? [0.5, edge.outward[0] < 0 ? 1 : 0] : anchorBeside(edge.outward);
  const at = placeOf?.(label) ?? pointOn(edge, 0.5, beyond + GAP / 2);
  fittedText(label, room).draw(canvas, at, anchor, degrees);
}
