/** Images as numbers between 0 and 1, which is how they become a network's inputs. */
import { INTEGER_RANGES, isIntegerClass } from "../../../language/values/classes.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { asDoubles } from "../classes.ts";
import { mapElements } from "../elementwise/unary.ts";
import { bounds } from "../reductions/extremes.ts";

/** An image scaled so that `limits`, by default its extremes, become 0 and 1. What lies outside them is clipped. */
export function mat2gray(image: Value, limits?: Value): Matrix {
  const source = asDoubles(toMatrix(image, "mat2gray: the image"));
  const ends =
    limits === undefined
      ? bounds.outputs(2, source, "all").map(Number)
      : toMatrix(limits, "mat2gray: the limits").data;
  if (ends.length !== 2) throw mismatch("mat2gray: the limits", "[low high]", limits);
  const [low, high] = ends;
  return mapElements("mat2gray", source, (x) =>
    Number.isNaN(x) ? 1 : Math.max(0, Math.min(1, low === high ? x : (x - low) / (high - low))),
  );
}

/** An image as doubles. The whole range of an integer class becomes 0 to 1. */
export function im2double(image: Value): Matrix {
  const source = toMatrix(image, "im2double: the image");
  const [low, high] = isIntegerClass(source.class) ? INTEGER_RANGES[source.class] : [0, 1];
  return Matrix.of(
    source.size,
    source.data.map((x) => (x - low) / (high - low)),
  );
}
