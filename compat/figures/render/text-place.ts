/** A text's `Position` is in its `Units`, from the lower left corner of the plot box unless those are the data's. */
import { points } from "../geometry/mark.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Properties } from "../model/properties.ts";
import { pixelsPerUnit } from "../model/units.ts";
import { type Point, sidesOf } from "./drawing.ts";
import { type Projection, toCube, valueAt } from "./projection.ts";

export function pixelOf(
  text: Graphic,
  projection: Projection,
  units: Properties["Units"] = text.prop("Units"),
): Point {
  const [x, y, z] = text.prop("Position").data;
  const { box } = projection;
  if (units === "data") {
    const cube = toCube(text, points([x], [y], text.axes.isFlat && !z ? [] : [z ?? 0]));
    return projection.pixel([cube.x[0], cube.y[0], cube.z[0]]);
  }
  const [across, up] = pixelsPerUnit(units) ?? sidesOf(box);
  return [box.left + x * across, box.bottom - y * up];
}

/** The position of a pixel in a text's units. In the data's, it is as if the axes were seen from above. */
export function positionAt(text: Graphic, { box }: Projection, [x, y]: Point): number[] {
  const units = text.prop("Units");
  const [across, up] = pixelsPerUnit(units) ?? sidesOf(box);
  const position = [(x - box.left) / across, (box.bottom - y) / up];
  return units === "data" ? position.map((at, d) => valueAt(text.axes.rulersOf(text)[d], at)) : position;
}

/** Where a script has put a title or a label, if it has. In three dimensions they stay in their own places. */
export function chosenPlace(label: Graphic, projection: Projection): Point | undefined {
  const isPlaced = label.isSet("Position") && (label.prop("Units") !== "data" || label.axes.isPlan);
  const at = isPlaced ? pixelOf(label, projection) : undefined;
  return at?.every(Number.isFinite) ? at : undefined;
}
