/** Finds each axes' frame: its position, drawn in as far as its labels need. */
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { figureSize } from "../model/units.ts";
import type { Box } from "./drawing.ts";

/** Each side of a box, with the sign of a step inward from it. */
const SIDES: readonly (readonly [side: keyof Box, inward: number, opposite: keyof Box])[] = [
  ["left", 1, "right"],
  ["top", 1, "bottom"],
  ["right", -1, "left"],
  ["bottom", -1, "top"],
];
const MARGIN: number = 4;
const SMALLEST: number = 16;
/** Moving a side changes the ticks, and so the labels, a little. */
const MOST_PASSES: number = 5;

/** The pixels of a rectangle [left, bottom, width, height] that is given in fractions of `area`. */
function boxIn(area: Box, rectangle: ArrayLike<number>): Box {
  const [left, bottom, width, height] = Array.from(rectangle);
  const x = (fraction: number): number => area.left + fraction * (area.right - area.left);
  const y = (fraction: number): number => area.bottom - fraction * (area.bottom - area.top);
  return { left: x(left), top: y(bottom + height), right: x(left + width), bottom: y(bottom) };
}

export function boxInFigure(figure: Graphic, rectangle: ArrayLike<number>): Box {
  const [right, bottom] = figureSize(figure);
  return boxIn({ left: 0, top: 0, right, bottom }, rectangle);
}

/** Lines that are a pixel wide are sharp in the middle of a pixel. */
function snap({ left, top, right, bottom }: Box): Box {
  const middle = (at: number): number => Math.floor(at) + 0.5;
  return {
    left: middle(left),
    top: middle(top),
    right: middle(Math.max(right, left + 2)),
    bottom: middle(Math.max(bottom, top + 2)),
  };
}

/**
 * The frames of axes that share `area`. `measure` gives all that an axes covers in a frame. Axes whose sides
 * start level stay level, except that a colorbar or legend takes its room from its own axes.
 */
export function findFrames(all: readonly Axes[], area: Box, measure: (axes: Axes, frame: Box) => Box): Box[] {
  const starts = all.map((axes) =>
    snap(
      axes.isSet("Position")
        ? boxInFigure(axes.figure, axes.prop("Position").data)
        : boxIn(area, axes.slot.position),
    ),
  );
  const cells = all.map((axes) =>
    axes.isSet("Position") ? boxInFigure(axes.figure, [0, 0, 1, 1]) : boxIn(area, axes.slot.cell),
  );
  const frames = starts.map((start) => ({ ...start }));
  for (let pass = 0, hasMoved = true; hasMoved && pass < MOST_PASSES; pass++) {
    hasMoved = false;
    const covered = all.map((axes, k) => measure(axes, frames[k]));
    for (const [side, inward, opposite] of SIDES) {
      const needs = cells.map((cell, k) => Math.ceil(inward * (cell[side] - covered[k][side]) + MARGIN));
      const isLevel = (a: number, b: number): boolean =>
        starts[a][side] === starts[b][side] && (side !== "right" || all[a].slot === all[b].slot);
      for (const [k, frame] of frames.entries()) {
        const need = Math.max(...needs.filter((_, other) => isLevel(k, other)));
        const step = Math.min(need, Math.abs(frame[opposite] - frame[side]) - SMALLEST);
        if (step > 0) frame[side] += inward * step;
        hasMoved ||= step > 0;
      }
    }
  }
  return frames;
}
