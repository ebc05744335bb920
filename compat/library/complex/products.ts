import { type ComplexArray, complexOf } from "../../language/complex/complex-array.ts";
import { multiply, ONE } from "../../language/complex/scalar.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Numeric } from "../../language/values/value.ts";
import { type Axis, mapLanes } from "../numeric/reductions/lanes.ts";

/** The 0-based offset of each element, in an array of the same size. Its lanes show where those of `z` lie. */
export function offsetsOf(z: ComplexArray): Matrix {
  return Matrix.of(
    z.size,
    z.re.data.map((_, k) => k),
  );
}

/** The running products along lanes of offsets into `z`: the last `kept` of each lane, in an array of the given size. */
export function runningProducts(z: ComplexArray, lanes: Axis, kept: number, size: Size): Numeric {
  const partOf = (part: "re" | "im"): Matrix => {
    const data = mapLanes(lanes, kept, (offsets, results) => {
      let product = ONE;
      results.fill(product[part]);
      offsets.forEach((offset, k) => {
        product = multiply(product, z.at(offset));
        results[Math.min(k, kept - 1)] = product[part];
      });
    });
    return Matrix.of(size, fitToClass(data, z.re.class), z.re.class);
  };
  return complexOf(partOf("re"), partOf("im"));
}
