import type { Size } from "../values/size.ts";
import { toStringArray } from "../values/strings.ts";
import type { Value } from "../values/value.ts";
import { expandedOffsets } from "./broadcast.ts";

/** Combines two values as strings, with implicit expansion. A pair with a missing string gives `ifMissing`. */
export function mapStringPairs<Result>(
  caller: string,
  a: Value,
  b: Value,
  combine: (x: string, y: string) => Result,
  ifMissing: Result,
): { size: Size; items: Result[] } {
  const left = toStringArray(a, `${caller}: the first argument`);
  const right = toStringArray(b, `${caller}: the second argument`);
  const { size, data: leftOffsets } = expandedOffsets(caller, left.size, right.size);
  const rightOffsets = expandedOffsets(caller, right.size, left.size).data;
  const items = Array.from(leftOffsets, (offset, k) => {
    const [x, y] = [left.items[offset], right.items[rightOffsets[k]]];
    return x === null || y === null ? ifMissing : combine(x, y);
  });
  return { size, items };
}
