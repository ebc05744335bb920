import { Cell } from "../language/values/cell.ts";
import { toArrayValue } from "../language/values/convert.ts";
import { classOf, describe, isFunctionHandle, sizeOf } from "../language/values/inspect.ts";
import { Instance } from "../language/values/instance.ts";
import { Matrix } from "../language/values/matrix.ts";
import { formatSize, sameSize } from "../language/values/size.ts";
import { StringArray } from "../language/values/string-array.ts";
import type { Struct } from "../language/values/struct.ts";
import { StructArray } from "../language/values/struct-array.ts";
import { matrixToRows } from "../language/values/text.ts";
import type { Value } from "../language/values/value.ts";

/** What makes two networks give the same answers. */
const WEIGHTS: readonly string[] = ["IW", "LW", "b"];

function firstOf<Item>(
  items: readonly Item[],
  differ: (item: Item, i: number) => string | undefined,
): string | undefined {
  for (const [i, item] of items.entries()) {
    const found = differ(item, i);
    if (found) return found;
  }
  return undefined;
}

function numberDifference(
  name: string,
  actual: Float64Array,
  expected: Float64Array,
  tolerance: number,
): string | undefined {
  const scale = expected.reduce((most, x) => (Number.isFinite(x) ? Math.max(most, Math.abs(x)) : most), 0);
  let worst = { gap: 0, at: 0 };
  let count = 0;
  expected.forEach((x, at) => {
    // NaN agrees only with NaN, and an infinity only with itself.
    const gap = x === actual[at] || Object.is(x, actual[at]) ? 0 : Math.abs(x - actual[at]) || Infinity;
    if (gap <= tolerance * scale) return;
    count++;
    if (gap > worst.gap) worst = { gap, at };
  });
  if (count === 0) return undefined;
  const values = `${actual[worst.at]}, expected ${expected[worst.at]}`;
  const relative = Number.isFinite(worst.gap / scale)
    ? ` (relative difference ${(worst.gap / scale).toExponential(1)})`
    : "";
  if (expected.length === 1) return `${name}: ${values}${relative}`;
  return `${name}: ${count} of ${expected.length} elements differ; element ${worst.at + 1} is ${values}${relative}`;
}

function textDifference(
  name: string,
  actual: readonly (string | null)[],
  expected: readonly (string | null)[],
): string | undefined {
  const [a, b] = [actual, expected].map((rows) => JSON.stringify(rows.length <= 1 ? (rows[0] ?? "") : rows));
  return a === b ? undefined : `${name}: the text is ${a.slice(0, 200)}, expected ${b.slice(0, 200)}`;
}

function fieldDifference(
  name: string,
  actual: Struct,
  expected: Struct,
  field: string,
  tolerance: number,
): string | undefined {
  return Object.hasOwn(actual, field)
    ? difference(name, actual[field], expected[field], tolerance)
    : `${name}: missing`;
}

/** The first difference between two values, in one line. Numeric classes are not told apart. */
function difference(name: string, actual: Value, expected: Value, tolerance: number): string | undefined {
  const unlike = `${name}: ${describe(actual)}, expected ${describe(expected)}`;
  if (expected instanceof Instance || isFunctionHandle(expected) || isFunctionHandle(actual)) {
    if (classOf(actual) !== classOf(expected)) return unlike;
    if (!(actual instanceof Instance && expected instanceof Instance && expected.className === "network"))
      return undefined;
    return firstOf(WEIGHTS, (field) =>
      difference(`${name}.${field}`, actual.getField(field), expected.getField(field), tolerance),
    );
  }
  const [a, b] = [toArrayValue(actual, name), toArrayValue(expected, name)];
  const areText = [a, b].filter((array) => array instanceof Matrix && array.class === "char").length;
  if (a.constructor !== b.constructor || areText === 1) return unlike;
  if (a instanceof Matrix && b instanceof Matrix && areText === 2)
    return textDifference(name, matrixToRows(a), matrixToRows(b));
  if (!sameSize(a.size, b.size))
    return `${name}: the size is ${formatSize(a.size)}, expected ${formatSize(sizeOf(b))}`;
  if (a instanceof Matrix && b instanceof Matrix) return numberDifference(name, a.data, b.data, tolerance);
  if (a instanceof StringArray && b instanceof StringArray) return textDifference(name, a.items, b.items);
  if (a instanceof Cell && b instanceof Cell) {
    return firstOf(b.items, (item, i) => difference(`${name}{${i + 1}}`, a.items[i], item, tolerance));
  }
  if (!(a instanceof StructArray && b instanceof StructArray)) return undefined;
  return firstOf(b.items, (item, i) => {
    const element = b.count === 1 ? name : `${name}(${i + 1})`;
    return firstOf(b.fields, (field) =>
      fieldDifference(`${element}.${field}`, a.items[i], item, field, tolerance),
    );
  });
}

/** A line for each expected variable that is missing or differs. `tolerance` is relative to its largest entry. */
export function differences(actual: Struct, expected: Struct, tolerance: number): string[] {
  return Object.keys(expected).flatMap(
    (name) => fieldDifference(name, actual, expected, name, tolerance) ?? [],
  );
}
