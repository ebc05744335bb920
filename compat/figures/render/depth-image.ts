/** An image that knows how near each of its pixels is, so that surfaces hide each other and what is behind them. */
import type { Points } from "../geometry/mark.ts";
import { Trace } from "../geometry/trace.ts";
import type { Canvas } from "./canvas.ts";
import type { Box } from "./drawing.ts";
import { drawPixels } from "./pixels.ts";

const MOST_PIXELS: number = 4e6;
/** A point this little behind a surface, in lengths of the plot box, is on it. */
const THICKNESS: number = 0.01;

export class DepthImage {
  readonly box: Box;
  /** Its pixels to one of the figure's. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** 0xAARRGGBB, column by column. */
  readonly pixels: Int32Array;
  readonly nearness: Float32Array;

  constructor(box: Box, scale: number) {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    this.scale = Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)));
    this.width = Math.max(1, Math.ceil(width * this.scale));
    this.height = Math.max(1, Math.ceil(height * this.scale));
    this.box = {
      ...box,
      right: box.left + this.width / this.scale,
      bottom: box.top + this.height / this.scale,
    };
    this.pixels = new Int32Array(this.width * this.height);
    this.nearness = new Float32Array(this.pixels.length).fill(-Infinity);
  }

  /** Whether a point of the figure is in front. Pixels around it count too, as a steep surface changes fast. */
  shows(x: number, y: number, nearness: number): boolean {
    const column = Math.floor((x - this.box.left) * this.scale);
    const at = Math.floor((y - this.box.top) * this.scale) + column * this.height;
    const front = this.nearness;
    const farthest = Math.min(
      front[at],
      front[at - 2],
      front[at + 2],
      front[at - 2 * this.height],
      front[at + 2 * this.height],
    );
    return !(farthest > nearness + THICKNESS);
  }

  /** The parts of a polyline that are in front. */
  visibleParts({ x, y, z }: Points): Points {
    const trace = new Trace();
    for (let i = 1; i < x.length; i++) {
      const [dx, dy, dz] = [x[i] - x[i - 1], y[i] - y[i - 1], z[i] - z[i - 1]];
      const steps = Math.ceil(Math.hypot(dx, dy));
      if (Number.isNaN(steps)) trace.lift();
      for (let k = 0; k <= steps; k++) {
        const t = k / (steps || 1);
        const [px, py] = [x[i - 1] + t * dx, y[i - 1] + t * dy];
        const isShown = this.shows(px, py, z[i - 1] + t * dz);
        if (isShown !== trace.isDown || (isShown && k === steps)) trace.add(px, py);
        if (!isShown) trace.lift();
      }
    }
    return trace.points;
  }

  draw(canvas: Canvas): void {
    drawPixels(canvas, this.box, this.pixels, this.height);
  }
}
