import type { Arithmetic } from "../../../language/operators/broadcast.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { linspace, meshgrid } from "../../arrays/grids.ts";
import { binary } from "../elementwise/binary.ts";

const height: Arithmetic = binary(
  "peaks",
  (x, y) =>
    3 * (1 - x) ** 2 * Math.exp(-(x ** 2) - (y + 1) ** 2) -
    10 * (x / 5 - x ** 3 - y ** 5) * Math.exp(-(x ** 2) - y ** 2) -
    Math.exp(-((x + 1) ** 2) - y ** 2) / 3,
);

/**
 * A sample surface on an `n`×`n` grid over -3 to 3 (by default 49), on the grid of a vector, or at `X` and `Y`.
 * `[X, Y, Z] = peaks(...)` gives the grid too.
 * @gives same class
 */
export const peaks: Multiple<[x?: Value, y?: Value], Matrix[]> = multiple(
  "peaks",
  (count: number, x: Value = 49, y?: Value): Matrix[] => {
    const [across, down] =
      y === undefined
        ? meshgrid.outputs(2, countOf(x) === 1 ? linspace(-3, 3, x) : x)
        : [toMatrix(x, "peaks: X").copy(), toMatrix(y, "peaks: Y").copy()];
    return count < 2 ? [height(across, down)] : [across, down, height(across, down)];
  },
);

/** Franke's test function for interpolation on the unit square: two peaks and a dip on a slope. */
export const franke: Arithmetic = binary("franke", (x, y) => {
  const [u, v] = [9 * x, 9 * y];
  const bump = (a: number, b: number, width: number): number =>
    Math.exp(-((u - a) ** 2 + (v - b) ** 2) / width);
  return (
    0.75 * bump(2, 2, 4) +
    0.75 * Math.exp(-((u + 1) ** 2) / 49 - (v + 1) / 10) +
    0.5 * bump(7, 3, 4) -
    0.2 * bump(4, 7, 1)
  );
});
