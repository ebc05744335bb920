import { broadcastSize, expandedOffsets } from "../../language/operators/broadcast.ts";
import { Matrix } from "../../language/values/matrix.ts";

/** Combines the corresponding elements of several arrays, with implicit expansion. */
export function mapExpanded(
  caller: string,
  arrays: readonly Matrix[],
  combine: (elements: readonly number[]) => number,
): Matrix {
  const size = arrays.map((array) => array.size).reduce((a, b) => broadcastSize(caller, a, b));
  const expanded = arrays.map(({ size: own, data }) =>
    expandedOffsets(caller, own, size).data.map((k) => data[k]),
  );
  return Matrix.of(
    size,
    expanded[0].map((_, k) => combine(expanded.map((data) => data[k]))),
  );
}
