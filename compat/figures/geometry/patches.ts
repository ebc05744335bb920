/** The marks of polygons and rectangles. */
import type { Graphic } from "../model/graphic.ts";
import { dataTint, type Mark, ringsOf, type Tint } from "./mark.ts";
import { dataOf } from "./point-marks.ts";
import { flat, traced } from "./trace.ts";

const POINTS_PER_CORNER: number = 16;

/** A colour for each face. Where every vertex has a value, a face takes their mean. */
function faceTint(plot: Graphic, faces: number, corners: number): Tint {
  const isPerVertex = plot.prop("CData").count === faces * corners && corners > 1;
  const tint = dataTint(plot, isPerVertex ? faces * corners : faces);
  if (!isPerVertex) return tint;
  const mean = (face: number): number =>
    tint.data.subarray(face * corners, (face + 1) * corners).reduce((sum, value) => sum + value) / corners;
  return { ...tint, data: Float64Array.from({ length: faces }, (_, face) => mean(face)) };
}

/** Each column of a patch's data is a face. */
export function patchMarks(plot: Graphic): Mark[] {
  const { x, y, z } = dataOf(plot);
  const { rows, count } = plot.prop("XData");
  const corners = rows === 1 ? count : rows;
  const faces = traced(x.length, (trace, i) => {
    if (!Number.isNaN(x[i] + y[i])) trace.add(x[i], y[i], z[i]);
    if ((i + 1) % corners === 0) trace.lift();
  });
  return [ringsOf(plot, z.length > 0 ? faces : flat(faces), faceTint(plot, count / corners, corners))];
}

export function rectangleMarks(plot: Graphic): Mark[] {
  const [left, bottom, width, height] = plot.prop("Position").data;
  const curvature = plot.prop("Curvature").data;
  const [rx, ry] = [width, height].map(
    (length, d) =>
      (curvature.length === 1 ? curvature[0] * Math.min(width, height) : curvature[d] * length) / 2,
  );
  const outline = traced(4, (trace, corner) => {
    const x = corner === 0 || corner === 3 ? left + width - rx : left + rx;
    const y = corner < 2 ? bottom + height - ry : bottom + ry;
    const steps = rx * ry > 0 ? POINTS_PER_CORNER : 1;
    for (let k = 0; k <= steps; k++) {
      const angle = ((corner + k / steps) * Math.PI) / 2;
      trace.add(x + rx * Math.cos(angle), y + ry * Math.sin(angle));
    }
  });
  return [ringsOf(plot, flat(outline))];
}
