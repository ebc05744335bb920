import type { Graphic } from "../model/graphic.ts";
import type { Box, Ink, Point, Shape } from "./drawing.ts";

/** Where a text, a legend or a colorbar has been drawn. */
export interface Placement {
  readonly box: Box;
  /** A text's anchor. */
  readonly at?: Point;
}

/** Collects shapes, and the boxes of those that need room. */
export class Canvas {
  readonly bounds: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly shapes: Shape[] = [];
  /** It is shared with the canvases of groups. */
  readonly placements: Map<Graphic, Placement>;
  readonly #occupied: Box[] = [];

  constructor(outer?: Canvas) {
    this.placements = outer?.placements ?? new Map();
  }

  add(shape: Shape): void {
    this.shapes.push(shape);
  }

  path(d: string, ink: Ink): void {
    this.add({ kind: "path", d, ink });
  }

  rectangle(box: Box, ink: Ink): void {
    this.add({ kind: "rectangle", box, ink });
  }

  occupy(box: Box): void {
    const { bounds } = this;
    this.#occupied.push(box);
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  }

  /** Adds what `draw` draws as a named group, unless that is nothing. */
  group(name: string, draw: (canvas: Canvas) => void): void {
    const inner = new Canvas(this);
    draw(inner);
    if (inner.shapes.length > 0) this.add({ kind: "group", name, shapes: inner.shapes });
    for (const box of inner.#occupied) this.occupy(box);
  }

  /** Adds the part of what `draw` draws that lies within a box. */
  clipped(box: Box, draw: (canvas: Canvas) => void): void {
    const inner = new Canvas(this);
    draw(inner);
    this.add({ kind: "clipped", box, shapes: inner.shapes });
  }

  /** The top of all that is occupied between two values of x. */
  topBetween(left: number, right: number): number {
    return this.#occupied.reduce(
      (top, box) => (box.right > left && box.left < right ? Math.min(top, box.top) : top),
      Infinity,
    );
  }
}
