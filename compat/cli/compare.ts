/** Compares two workspaces, part by part. */

import { type ComplexArray, toComplex } from "../language/complex/complex-array.ts";
import { Cell } from "../language/values/cell.ts";
import { toArrayValue } from "../language/values/convert.ts";
import { classOf, describe, isFunctionHandle } from "../language/values/inspect.ts";
import { Instance } from "../language/values/instance.ts";
import { Matrix } from "../language/values/matrix.ts";
import { formatSize, sameSize } from "../language/values/size.ts";
import { StringArray } from "../language/values/string-array.ts";
import type { Struct } from "../language/values/struct.ts";
import { StructArray } from "../language/values/struct-array.ts";
import { matrixToRows } from "../language/values/text.ts";
import type { Value } from "../language/values/value.ts";
import { isfloat } from "../library/arrays/casts.ts";
import { isComplex } from "../library/complex/lift.ts";

export interface Difference {
  /** The variable, or the part of it that differs: `s(2).w`. */
  readonly part: string;
  readonly description: string;
  /** The sum of the gaps between the numbers that differ. It is infinite for another size, class or text. */
  readonly distance: number;
}

/** What makes two networks give the same answers. */
const WEIGHTS: readonly string[] = ["IW", "LW", "b"];

/** An entry this many times smaller than the largest is taken for another quantity, like a reading beside its timestamp. */
const OTHER_QUANTITY: number = 1e4;
/** Relative to the largest entry, what is left of a zero after rounding. */
const ROUNDING_NOISE: number = 64 * Number.EPSILON;

/** The magnitude to which the tolerance for an entry is relative: the largest entry's, unless that would hide this one. */
function scaleOf(magnitude: number, largest: number): number {
  if (magnitude <= ROUNDING_NOISE * largest) return largest;
  return Math.min(largest, Math.max(1, OTHER_QUANTITY * magnitude));
}

function mismatchAt(part: string, description: string): Difference {
  return { part, description, distance: Infinity };
}

function compareNumbers(
  part: string,
  actual: Float64Array,
  expected: Float64Array,
  tolerance: number,
): Difference[] {
  const largest = expected.reduce((most, x) => (Number.isFinite(x) ? Math.max(most, Math.abs(x)) : most), 0);
  let worst = { gap: 0, at: 0, scale: 0 };
  let count = 0;
  let distance = 0;
  expected.forEach((x, at) => {
    if (x === actual[at] || Object.is(x, actual[at])) return;
    // NaN agrees only with NaN, and an infinity only with itself.
    const gap = Math.abs(x - actual[at]) || Infinity;
    const scale = scaleOf(Math.max(Math.abs(x), Math.abs(actual[at])), largest);
    if (gap <= tolerance * scale) return;
    count++;
    distance += gap;
    if (gap > worst.gap) worst = { gap, at, scale };
  });
  if (count === 0) return [];
  const ratio = worst.gap / worst.scale;
  const which =
    expected.length === 1
      ? ""
      : `${count} of ${expected.length} elements differ; element ${worst.at + 1} is `;
  const relative = Number.isFinite(ratio) ? ` (relative difference ${ratio.toExponential(1)})` : "";
  return [
    { part, description: `${which}${actual[worst.at]}, expected ${expected[worst.at]}${relative}`, distance },
  ];
}

function compareText(
  part: string,
  actual: readonly (string | null)[],
  expected: readonly (string | null)[],
): Difference[] {
  const [a, b] = [actual, expected].map((rows) => JSON.stringify(rows.length <= 1 ? (rows[0] ?? "") : rows));
  return a === b ? [] : [mismatchAt(part, `the text is ${a.slice(0, 200)}, expected ${b.slice(0, 200)}`)];
}

function interleaved({ re, im }: ComplexArray): Float64Array {
  return new Float64Array(2 * re.count).map((_, k) => (k % 2 === 0 ? re : im).data[k >> 1]);
}

/** Every part in which two values differ. Numeric classes are not told apart. */
function compare(part: string, actual: Value, expected: Value, tolerance: number): Difference[] {
  const unlike = (): Difference[] => [
    mismatchAt(part, `${describe(actual)}, expected ${describe(expected)}`),
  ];
  if ([actual, expected].some(isComplex)) {
    if (![actual, expected].every(isfloat)) return unlike();
    const [a, b] = [toComplex(actual, part), toComplex(expected, part)];
    if (!sameSize(a.size, b.size)) return unlike();
    // Both parts are taken together, so that an imaginary part that is only rounding noise is seen as such.
    return compareNumbers(part, interleaved(a), interleaved(b), tolerance).map((found) => ({
      ...found,
      description: `as pairs of real and imaginary parts, ${found.description}`,
    }));
  }
  if (expected instanceof Instance || isFunctionHandle(expected) || isFunctionHandle(actual)) {
    if (classOf(actual) !== classOf(expected)) return unlike();
    if (!(actual instanceof Instance && expected instanceof Instance && expected.className === "network"))
      return [];
    return WEIGHTS.flatMap((field) =>
      compare(`${part}.${field}`, actual.getField(field), expected.getField(field), tolerance),
    );
  }
  const [a, b] = [toArrayValue(actual, part), toArrayValue(expected, part)];
  const areText = [a, b].filter((array) => array instanceof Matrix && array.class === "char").length;
  if (a.constructor !== b.constructor || areText === 1) return unlike();
  if (a instanceof Matrix && b instanceof Matrix && areText === 2)
    return compareText(part, matrixToRows(a), matrixToRows(b));
  if (!sameSize(a.size, b.size))
    return [mismatchAt(part, `the size is ${formatSize(a.size)}, expected ${formatSize(b.size)}`)];
  if (a instanceof Matrix && b instanceof Matrix) return compareNumbers(part, a.data, b.data, tolerance);
  if (a instanceof StringArray && b instanceof StringArray) return compareText(part, a.items, b.items);
  if (a instanceof Cell && b instanceof Cell) {
    return b.items.flatMap((item, i) => compare(`${part}{${i + 1}}`, a.items[i], item, tolerance));
  }
  if (!(a instanceof StructArray && b instanceof StructArray)) return [];
  return b.items.flatMap((item, i) => {
    const owner = b.count === 1 ? `${part}.` : `${part}(${i + 1}).`;
    return b.fields.flatMap((field) => compareField(field, a.items[i], item, tolerance, owner));
  });
}

/** Every part in which one variable of two workspaces differs, or one field of two structs that are called `owner`. */
export function compareField(
  name: string,
  actual: Struct,
  expected: Struct,
  tolerance: number,
  owner: string = "",
): Difference[] {
  return Object.hasOwn(actual, name)
    ? compare(owner + name, actual[name], expected[name], tolerance)
    : [mismatchAt(owner + name, "missing")];
}

/** A line for each expected variable that is missing or differs. */
export function differences(actual: Struct, expected: Struct, tolerance: number): string[] {
  return Object.keys(expected).flatMap((name) => {
    const [first] = compareField(name, actual, expected, tolerance);
    return first ? `${first.part}: ${first.description}` : [];
  });
}
