import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { intensityCounts } from "../../library/images/texture.ts";
import { stem } from "../commands/points.ts";

type Counts = [counts?: Matrix, levels?: Matrix];

/**
 * `[counts, levels] = imhist(image, bins)`: how many pixels have each of 256 intensities. As a statement it draws them.
 * @command
 * @nargout
 */
export const imhist: Multiple<[image: Value, bins?: Value], Counts> = multiple(
  "imhist",
  (count, image, bins): Counts => {
    const [counts, levels] = intensityCounts(image, bins);
    if (count > 0) return [counts, levels];
    stem(levels, counts, "Marker", "none");
    return [];
  },
);
