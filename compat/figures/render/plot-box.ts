/** The box of an axes, flat or in depth: its back walls, grid and rulers. */
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import { type Point, through } from "./drawing.ts";
import { outlineOf, paintCss, strokeOf } from "./palette.ts";
import type { Projection } from "./projection.ts";
import { drawRulerTexts, drawTicks, type Edge, type Graduation, graduate, type TickReach } from "./ruler.ts";
import { chosenPlace } from "./text-place.ts";

/** A ruler at its place on the box. */
interface Placed {
  readonly ruler: Graphic;
  readonly dimension: number;
  readonly edge: Edge;
  /** The edge across the box from it. */
  readonly opposite: Edge;
  readonly ticks: Graduation;
}

/** A point of the cube by its coordinate along `dimension`, and along the next two in turn. */
function cubePoint(dimension: number, ...coordinates: number[]): number[] {
  return [0, 1, 2].map((d) => coordinates[(d + 3 - dimension) % 3]);
}

/** The two edges along a dimension that are on the cube's outline: the lower or left one first. */
function outerEdges(projection: Projection, dimension: number): Edge[] {
  const [dx, dy] = [projection.across[dimension], projection.down[dimension]];
  const length = Math.hypot(dx, dy);
  const normal: Point =
    Math.abs(dx) < 1e-6 ? [-1, 0] : [(-dy * Math.sign(dx)) / length, Math.abs(dx) / length];
  const starts = [0, 1, 2, 3].map((k) => projection.pixel(cubePoint(dimension, 0, k & 1, k >> 1)));
  starts.sort((a, b) => (b[0] - a[0]) * normal[0] + (b[1] - a[1]) * normal[1]);
  return [starts[0], starts[3]].map((from, k) => ({
    from,
    to: [from[0] + dx, from[1] + dy],
    outward: k === 0 ? normal : [-normal[0], -normal[1]],
  }));
}

export class PlotBox {
  readonly #axes: Axes;
  readonly #projection: Projection;
  readonly #placed: Placed[];

  constructor(axes: Axes, projection: Projection) {
    this.#axes = axes;
    this.#projection = projection;
    const rulers = axes.isOn("Visible") ? [axes.rulers[0], ...axes.sides, axes.rulers[2]] : [];
    this.#placed = rulers.flatMap((ruler) => {
      const dimension = axes.dimensionOf(ruler);
      if (Math.hypot(projection.across[dimension], projection.down[dimension]) < 1) return [];
      const edges = outerEdges(projection, dimension);
      const [edge, opposite] = /top|right/.test(ruler.prop("Location")) ? edges.reverse() : edges;
      return [{ ruler, dimension, edge, opposite, ticks: graduate(ruler, edge) }];
    });
  }

  get #tickReach(): TickReach {
    const { left, top, right, bottom } = this.#projection.box;
    const axes = this.#axes;
    const share = axes.isFlat ? axes.prop("TickLength").data[0] : axes.prop("TickLength").data[1] / 2;
    const length = share * Math.max(right - left, bottom - top);
    const direction = axes.prop("TickDir");
    return [/in|both/.test(direction) ? length : 0, /out|both/.test(direction) ? length : 0];
  }

  /** The walls that face the viewer, each as the dimension that it is square to and its place along that. */
  get #walls(): [dimension: number, at: number][] {
    return this.#projection.near.flatMap((step, d): [number, number][] =>
      step === 0 ? [] : [[d, step > 0 ? 0 : 1]],
    );
  }

  get #wallOutlines(): string {
    const corners = [0, 1, 3, 2];
    const outline = ([d, at]: number[]): string =>
      through(...corners.map((k) => this.#projection.pixel(cubePoint(d, at, k & 1, k >> 1))));
    return this.#walls.map((wall) => `${outline(wall)}Z`).join("");
  }

  #gridLines(dimension: number, fractions: readonly number[]): string {
    const walls = this.#walls.filter(([d]) => d !== dimension);
    const line = ([d, at]: number[], fraction: number): string =>
      through(
        ...[0, 1].map((end) => this.#projection.pixel([end, end, end].with(d, at).with(dimension, fraction))),
      );
    return walls.flatMap((wall) => fractions.map((fraction) => line(wall, fraction))).join("");
  }

  /** Draws what lies behind the plots. */
  drawBack(canvas: Canvas): void {
    const axes = this.#axes;
    if (!axes.isOn("Visible")) return;
    for (const d of this.#wallOutlines.split(/(?<=Z)/)) {
      canvas.path(d, { class: "wall", fill: paintCss(axes.prop("Color")) });
    }
    const color = paintCss(axes.prop("GridColor"));
    for (const { ruler, dimension, ticks } of this.#placed) {
      if (ruler === axes.sides[1]) continue;
      const draw = (fractions: readonly number[], style: ":" | undefined, opacity: number): void => {
        const pen = { width: axes.prop("LineWidth"), style: style ?? axes.prop("GridLineStyle"), opacity };
        canvas.path(this.#gridLines(dimension, fractions), {
          class: "grid",
          fill: "none",
          ...strokeOf(color, pen),
        });
      };
      if (ruler.isOn("Grid")) draw(ticks.major, undefined, axes.prop("GridAlpha"));
      if (ruler.isOn("MinorGrid") || (ruler.isOn("Grid") && ruler.prop("Scale") === "log"))
        draw(ticks.minor, ":", 0.25);
    }
    if (axes.isOn("Box") && !axes.isFlat) {
      canvas.path(this.#wallOutlines, { fill: "none", ...outlineOf(axes.rulers[0], "Color") });
    }
  }

  drawRulers(canvas: Canvas): void {
    const axes = this.#axes;
    const reach = this.#tickReach;
    for (const { ruler, dimension, edge, opposite, ticks } of this.#placed) {
      if (!ruler.isOn("Visible")) continue;
      const isMirrored = axes.isOn("Box") && axes.isFlat && !(dimension === 1 && axes.sides.length > 1);
      canvas.group(`${"xyz"[dimension]}axis`, (group) => {
        for (const side of isMirrored ? [edge, opposite] : [edge])
          drawTicks(group, ruler, side, ticks, reach);
        drawRulerTexts(group, ruler, edge, ticks, reach[1], (label) => chosenPlace(label, this.#projection));
      });
    }
  }
}
