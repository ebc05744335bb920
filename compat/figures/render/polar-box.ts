/** The disc of polar axes: its background, its rings and spokes, and their labels. */
import { exponentOf } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import { centreOf, ellipse, type Point, sidesOf, through } from "./drawing.ts";
import { outlineOf, paintCss, strokeOf } from "./palette.ts";
import { bearingOf, EDGE_SLACK, fractionsOf, type Projection } from "./projection.ts";
import { anchorBeside, TextBlock } from "./text.ts";

/** The angle along which the radii are labelled, in degrees. */
const RADIAL_LABELS: number = 80;
const GAP: number = 5;

export class PolarBox {
  readonly #axes: Axes;
  readonly #centre: Point;
  readonly #radius: number;

  constructor(axes: Axes, { box }: Projection) {
    this.#axes = axes;
    this.#centre = centreOf(box);
    this.#radius = sidesOf(box)[0] / 2;
  }

  #direction(degrees: number): Point {
    const bearing = bearingOf(this.#axes, (degrees * Math.PI) / 180);
    return [Math.cos(bearing), -Math.sin(bearing)];
  }

  #pointAt(degrees: number, pixels: number): Point {
    const [dx, dy] = this.#direction(degrees);
    return [this.#centre[0] + pixels * dx, this.#centre[1] + pixels * dy];
  }

  #ring(pixels: number): string {
    return through(this.#centre) + ellipse(pixels);
  }

  /** The ticks that lie on a ruler, each with its label and its fraction of the ruler. */
  #ticks(ruler: Graphic): { fraction: number; block: TextBlock }[] {
    const labels = ruler.prop("TickLabels").items;
    const exponent = exponentOf(ruler, [...ruler.prop("Ticks").data]);
    const power = exponent === 0 ? "" : `\\times10^{${exponent}}`;
    return Array.from(fractionsOf(ruler, ruler.prop("Ticks").data), (fraction, k) => ({
      fraction,
      block: new TextBlock(
        (labels[k % labels.length] ?? "") + (fraction > 0 ? power : ""),
        ruler,
        ruler.prop("TickLabelInterpreter"),
      ),
    })).filter(({ fraction }) => fraction >= -EDGE_SLACK && fraction <= 1 + EDGE_SLACK);
  }

  drawBack(canvas: Canvas): void {
    const axes = this.#axes;
    if (!axes.isOn("Visible")) return;
    canvas.path(this.#ring(this.#radius), { class: "wall", fill: paintCss(axes.prop("Color")) });
    const [spokes, rings] = axes.rulers.map((ruler) => (ruler.isOn("Grid") ? this.#ticks(ruler) : []));
    const lines = [
      ...spokes.map(({ fraction }) => through(this.#centre, this.#pointAt(360 * fraction, this.#radius))),
      ...rings.map(({ fraction }) => this.#ring(fraction * this.#radius)),
    ];
    const pen = {
      width: axes.prop("LineWidth"),
      style: axes.prop("GridLineStyle"),
      opacity: axes.prop("GridAlpha"),
    };
    canvas.path(lines.join(""), {
      class: "grid",
      fill: "none",
      ...strokeOf(paintCss(axes.prop("GridColor")), pen),
    });
  }

  drawRulers(canvas: Canvas): void {
    if (!this.#axes.isOn("Visible")) return;
    const [angular, radial] = this.#axes.rulers;
    canvas.group("thetaaxis", (group) => {
      group.path(this.#ring(this.#radius), { fill: "none", ...outlineOf(angular, "Color") });
      const ticks = this.#ticks(angular);
      // A tick at 360° would overprint the one at 0°.
      for (const { fraction, block } of ticks.filter((tick) => tick.fraction - ticks[0].fraction < 1)) {
        const degrees = 360 * fraction;
        block.draw(group, this.#pointAt(degrees, this.#radius + GAP), anchorBeside(this.#direction(degrees)));
      }
    });
    canvas.group("raxis", (group) => {
      for (const { fraction, block } of this.#ticks(radial))
        block.draw(group, this.#pointAt(RADIAL_LABELS, fraction * this.#radius), [0, 0.5]);
    });
  }
}
