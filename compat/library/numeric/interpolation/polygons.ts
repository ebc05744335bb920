/** The outline of points in the plane, and what lies within one. */

import { MatlabError } from "../../../language/errors.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { simplifyLogical } from "../../../language/values/convert.ts";
import { sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";
import { toIndices } from "../../arrays/along-dimension.ts";
import { toVector } from "../shapes.ts";
import { toPoints } from "./scattered.ts";

/** Twice the area of the triangle a, b, (px, py): positive if that turns anticlockwise. */
function turn(x: Float64Array, y: Float64Array, a: number, b: number, px: number, py: number): number {
  return (x[b] - x[a]) * (py - y[a]) - (y[b] - y[a]) * (px - x[a]);
}

/**
 * `[k, area] = convhull(x, y)`, or of the rows of one matrix: the numbers of the points around the hull, anticlockwise from
 * the first and back to it.
 */
export const convhull: Multiple<[x: Value, y?: Value], [k: Matrix, area: number]> = multiple(
  "convhull",
  (_, first, second) => {
    const [x, y] = toPoints("convhull", first, second);
    const order = [...x.keys()]
      .sort((i, j) => x[i] - x[j] || y[i] - y[j])
      .filter((i, k, all) => x[i] !== x[all[k - 1]] || y[i] !== y[all[k - 1]]);
    // Andrew's monotone chain, below and then above.
    const hull = [order, order.toReversed()].flatMap((points) => {
      const chain: number[] = [];
      for (const i of points) {
        while (
          chain.length > 1 &&
          turn(x, y, chain[chain.length - 2], chain[chain.length - 1], x[i], y[i]) < 0
        )
          chain.pop();
        chain.push(i);
      }
      return chain.slice(0, -1);
    });
    const area = polyarea(
      hull.map((i) => x[i]),
      hull.map((i) => y[i]),
    );
    if (!(area > 0)) throw new MatlabError("convhull: the points must not all lie on one line.");
    const start = hull.indexOf(hull.reduce((a, b) => Math.min(a, b)));
    return [toIndices([...hull.slice(start), ...hull.slice(0, start + 1)]), area];
  },
);

/**
 * `[isIn, isOn] = inpolygon(xq, yq, x, y)`: which points lie within a polygon or on it, and which on it.
 * @gives logical
 */
export const inpolygon: Multiple<[xq: Value, yq: Value, x: Value, y: Value], [Logical, Logical]> = multiple(
  "inpolygon",
  (_, xq, yq, xv, yv) => {
    const [[px, py], [x, y]] = [toPoints("inpolygon", xq, yq), toPoints("inpolygon", xv, yv)];
    const [isIn, isOn] = [0, 1].map(() => Matrix.of(sizeOf(xq), undefined, "logical"));
    for (let k = 0; k < px.length; k++) {
      let windings = 0;
      for (let a = x.length - 1, b = 0; b < x.length; a = b++) {
        const side = turn(x, y, a, b, px[k], py[k]);
        if (side === 0 && (x[a] - px[k]) * (x[b] - px[k]) + (y[a] - py[k]) * (y[b] - py[k]) <= 0)
          isOn.data[k] = 1;
        if (y[a] <= py[k] !== y[b] <= py[k] && side * (y[b] - y[a]) > 0) windings += Math.sign(side);
      }
      isIn.data[k] = +(windings !== 0 || isOn.data[k] === 1);
    }
    return [simplifyLogical(isIn), simplifyLogical(isOn)];
  },
);

/** The area of the polygon whose corners are the points of two vectors. */
export function polyarea(xv: Value, yv: Value): number {
  const [x, y] = toPoints("polyarea", toVector(xv, "polyarea: x"), toVector(yv, "polyarea: y"));
  return Math.abs(x.reduce((total, _, a) => total + turn(x, y, a, (a + 1) % x.length, x[0], y[0]), 0)) / 2;
}
