import { visiblePlots } from "../geometry/limits.ts";
import { type Mark, marksOf, points } from "../geometry/mark.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Legend } from "../model/legend.ts";
import type { Canvas } from "./canvas.ts";
import { type Box, type Point, through } from "./drawing.ts";
import { boxInFigure } from "./frames.ts";
import { drawMarkers } from "./markers.ts";
import { outlineOf, Palette, paintCss } from "./palette.ts";
import { type Projection, toCube } from "./projection.ts";
import { TextBlock } from "./text.ts";

const ICON_WIDTH: number = 36;
const PADDING: number = 4;
/** The distance from the plot box's edge. */
const INSET: number = 9;
/** Where `'best'` looks, in order of preference. */
const CANDIDATES: readonly string[] = [
  "northeast",
  "northwest",
  "southeast",
  "southwest",
  "north",
  "south",
  "east",
  "west",
];

function drawIcon(canvas: Canvas, plot: Graphic, [x, y]: Point, height: number): void {
  const palette = plot.axes.cached(Palette, () => new Palette(plot));
  const lastOfEachKind = new Map<string, Mark>(marksOf(plot).map((mark) => [mark.kind, mark]));
  // A box stands for its whiskers and outliers too.
  if (plot.type === "boxchart") for (const kind of ["lines", "markers"]) lastOfEachKind.delete(kind);
  for (const mark of lastOfEachKind.values()) {
    if (mark.kind === "lines" || (mark.kind === "rule" && lastOfEachKind.size === 1)) {
      canvas.path(through([x, y], [x + ICON_WIDTH, y]), palette.stroke(mark.pen));
    } else if (mark.kind === "markers") {
      const sizes = [Math.min(mark.sizes[0], mark.shape === "." ? 30 : 10)];
      drawMarkers(canvas, { ...mark, sizes }, points([x + ICON_WIDTH / 2], [y]), [0], palette);
    } else if (mark.kind === "rings" || mark.kind === "sheet") {
      const patch = { left: x, top: y - 0.35 * height, right: x + ICON_WIDTH, bottom: y + 0.35 * height };
      canvas.rectangle(patch, { ...palette.fill(mark.fill, mark.fillOpacity), ...palette.stroke(mark.pen) });
    }
  }
}

/** A box of some size at a compass point inside `inner`, or with `outside` beyond `outer`. */
function place(location: string, [width, height]: readonly number[], inner: Box, outer: Box): Box {
  const isOutside = location.endsWith("outside");
  const inset = isOutside ? 0 : INSET;
  const along = (low: string, high: string, from: number, to: number, length: number): number =>
    location.includes(low)
      ? from + inset
      : location.includes(high)
        ? to - inset - length
        : (from + to - length) / 2;
  let left = along("west", "east", inner.left, inner.right, width);
  let top = along("north", "south", inner.top, inner.bottom, height);
  if (isOutside && location.includes("east")) left = outer.right + INSET;
  else if (isOutside && location.includes("west")) left = outer.left - INSET - width;
  else if (isOutside) top = location.includes("north") ? outer.top - INSET - height : outer.bottom + INSET;
  return { left, top, right: left + width, bottom: top + height };
}

/** Pixels that the plots cover: some of their points, and places along the lines between them. */
function inkOf(legend: Legend, projection: Projection): Point[] {
  const ink: Point[] = [];
  for (const plot of visiblePlots(legend.axes)) {
    for (const mark of marksOf(plot)) {
      const isJoined = mark.kind === "rings" || (mark.kind === "lines" && mark.pen.tint !== undefined);
      if (!isJoined && mark.kind !== "markers") continue;
      const { x, y } = projection.project(toCube(plot, mark));
      const stride = Math.ceil(x.length / 1000);
      const parts = isJoined ? Math.min(20, Math.ceil(1000 / x.length)) : 1;
      for (let i = 0; i < x.length; i += stride) {
        ink.push([x[i], y[i]]);
        for (let k = 1; k < parts; k++)
          ink.push([x[i] + (k / parts) * (x[i + 1] - x[i]), y[i] + (k / parts) * (y[i + 1] - y[i])]);
      }
    }
  }
  return ink;
}

function locate(legend: Legend, size: readonly number[], projection: Projection, outer: Box): Box {
  const { box } = projection;
  if (legend.isSet("Position")) {
    return place("", size, boxInFigure(legend.figure, legend.prop("Position").data), outer);
  }
  const location = legend
    .prop("Location")
    .replace(/bestoutside|layout/, "northeastoutside")
    .replace("none", "northeast");
  if (location !== "best") return place(location, size, box, outer);
  const ink = inkOf(legend, projection);
  const boxes = CANDIDATES.map((candidate) => place(candidate, size, box, outer));
  const covered = boxes.map(
    ({ left, top, right, bottom }) =>
      ink.filter(([x, y]) => x > left - 4 && x < right + 4 && y > top - 4 && y < bottom + 4).length,
  );
  return boxes[covered.indexOf(Math.min(...covered))];
}

/** Draws a legend in the plot box, or beyond `outer`, which is all that the axes have drawn so far. */
export function drawLegend(canvas: Canvas, legend: Legend, projection: Projection, outer: Box): void {
  const entries = legend.shownEntries;
  if (entries.length === 0) return;
  const blocks = entries.map(({ name }) => new TextBlock(name, legend, undefined, legend.prop("TextColor")));
  const heading = TextBlock.of(legend.part("title"));
  const rowHeight = Math.max(...blocks.map((block) => block.height)) + 2;
  const isAcross = legend.prop("Orientation").startsWith("h");
  // A list that is taller than the plot box wraps into columns.
  const fitting = Math.max(4, Math.floor((projection.box.bottom - projection.box.top) / rowHeight));
  const wanted = legend.isSet("NumColumns")
    ? legend.prop("NumColumns")
    : entries.length / (isAcross ? 1 : fitting);
  const columns = Math.min(entries.length, Math.max(1, Math.ceil(wanted)));
  const rows = Math.ceil(entries.length / columns);
  const cells = entries.map((_, k) =>
    isAcross ? [k % columns, Math.floor(k / columns)] : [Math.floor(k / rows), k % rows],
  );
  const starts = [PADDING];
  for (let column = 0; column < columns; column++) {
    const widths = blocks.filter((_, k) => cells[k][0] === column).map((block) => block.width);
    starts.push(starts[column] + Math.max(0, ...widths.map((width) => ICON_WIDTH + width + 2.5 * PADDING)));
  }
  const size = [
    Math.max(starts[columns], heading.width + 2 * PADDING),
    heading.height + rows * rowHeight + PADDING,
  ];
  const box = locate(legend, size, projection, outer);
  if (legend.isOn("Box")) {
    canvas.rectangle(box, { fill: paintCss(legend.prop("Color")), ...outlineOf(legend, "EdgeColor") });
  }
  canvas.occupy(box);
  canvas.placements.set(legend, { box });
  heading.draw(canvas, [(box.left + box.right) / 2, box.top + 2], [0.5, 0]);
  for (const [k, [column, row]] of cells.entries()) {
    const [x, y] = [
      box.left + starts[column],
      box.top + heading.height + PADDING / 2 + (row + 0.5) * rowHeight,
    ];
    drawIcon(canvas, entries[k].plot, [x, y], rowHeight);
    blocks[k].draw(canvas, [x + ICON_WIDTH + PADDING, y], [0, 0.5]);
  }
}
