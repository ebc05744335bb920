import { MatlabError } from "../errors.ts";

/** The length of each dimension: at least two entries, and no trailing 1 after the second. */
export type Size = readonly number[];

/** The most elements in one array (8 GiB of doubles). Offsets therefore fit an `Int32Array`. */
export const MAX_ELEMENTS: number = 2 ** 30;

/**
 * The same whole number, held as an integer. One that came out of a `Float64Array` or a division is held as a
 * double, and once a length of that kind has reached a loop, the engine compiles it to count in doubles for
 * good, which takes several times as long.
 */
export function asInteger(whole: number): number {
  const integer = whole | 0;
  return integer === whole ? integer : whole;
}

/**
 * `items.map(length)`, for a size. Once V8 has optimised `map`, it gives arrays of another hidden kind, and all code that
 * reads sizes would be compiled again.
 */
export function sizeFrom<Item>(items: readonly Item[], length: (item: Item, d: number) => number): number[] {
  const size: number[] = [];
  for (let d = 0; d < items.length; d++) size.push(asInteger(length(items[d], d)));
  return size;
}

/** Pads `lengths` to two dimensions and drops trailing ones beyond them. */
export function normalSize(lengths: readonly number[]): Size {
  if (lengths.length === 2) return lengths;
  if (lengths.length < 2) return [lengths[0] ?? 1, 1];
  let count = lengths.length;
  while (count > 2 && lengths[count - 1] === 1) count--;
  return lengths.slice(0, count);
}

const REMEMBERED_SIZES: number = 4096;
let remembered: (Size | undefined)[] | undefined;

function rememberedSizes(): (Size | undefined)[] {
  remembered ??= new Array<Size | undefined>(REMEMBERED_SIZES).fill(undefined);
  return remembered;
}

/**
 * `[rows, columns]`, as a rule the very array that was given before. That saves making it, and lets Jest and Vitest
 * compare matrices: they take the `size` of anything iterable for a number.
 */
export function planeSize(rows: number, columns: number): Size {
  const sizes = rememberedSizes();
  const slot = (Math.imul(rows, 1621) + columns) & (REMEMBERED_SIZES - 1);
  const known = sizes[slot];
  if (known?.length === 2 && known[0] === rows && known[1] === columns) return known;
  sizes[slot] = [asInteger(rows), asInteger(columns)];
  return sizes[slot];
}

/** `planeSize` for any number of dimensions. */
export function commonSize(lengths: readonly number[]): Size {
  return lengths.length === 2 ? planeSize(lengths[0], lengths[1]) : longSize(lengths);
}

function longSize(lengths: readonly number[]): Size {
  const size = sizeFrom(normalSize(lengths), asInteger);
  if (size.length === 2) return planeSize(size[0], size[1]);
  const sizes = rememberedSizes();
  const slot =
    size.reduce((hash, length) => Math.imul(hash, 1621) + length, size.length) & (REMEMBERED_SIZES - 1);
  if (!sameSize(sizes[slot] ?? [], size)) sizes[slot] = size;
  return sizes[slot] as Size;
}

export function elementCount(size: Size): number {
  let count = 1;
  for (let d = 0; d < size.length; d++) count *= size[d];
  return count;
}

/** The product of all dimensions after the first. */
export function columnCount(size: Size): number {
  return size.length === 2 ? size[1] : asInteger(elementCount(size.slice(1)));
}

/** The number of elements of an array that is about to be made, or a refusal if there would be too many. */
export function allowedCount(size: Size): number {
  const count = elementCount(size);
  if (count <= MAX_ELEMENTS) return count;
  throw tooLarge(size);
}

function tooLarge(size: Size): MatlabError {
  const gibibytes = ((elementCount(size) * 8) / 2 ** 30).toFixed(1);
  return new MatlabError(
    `A ${formatSize(size)} array would need ${gibibytes} GiB; one array holds at most 8 GiB.`,
    "MATLAB:array:SizeLimitExceeded",
  );
}

/** Cells and structs live in the JavaScript heap, where running out ends the process. So they are held to about 1 GiB. */
const MOST_CONTAINER_BYTES: number = 2 ** 30;
/** Beyond this length, V8 makes a new array a hash table. */
const MAX_ITEMS: number = 2 ** 25;

/** `allowedCount` for a cell, string or struct array whose elements take about `itemBytes` each. */
export function allowedItems(size: Size, itemBytes: number = 8): number {
  const count = elementCount(size);
  const most = Math.min(MAX_ITEMS, Math.floor(MOST_CONTAINER_BYTES / itemBytes));
  if (count <= most) return count;
  throw new MatlabError(
    `A ${formatSize(size)} array of these cells, strings or structs is too large; one holds at most ${most}.`,
    "MATLAB:array:SizeLimitExceeded",
  );
}

export function sameSize(a: Size, b: Size): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let d = 0; d < a.length; d++) if (a[d] !== b[d]) return false;
  return true;
}

/** A size as messages show it: `2×3`. */
export function formatSize(size: Size): string {
  return size.join("×");
}

/** The column-major offset of 1-based subscripts. The last subscript runs over all remaining dimensions. */
export function offsetOf(size: Size, subscripts: readonly number[]): number {
  let offset = 0;
  let stride = 1;
  for (let d = 0; d < subscripts.length; d++) {
    const subscript = subscripts[d];
    const length = d === subscripts.length - 1 ? elementCount(size) / stride : (size[d] ?? 1);
    if (!(Number.isInteger(subscript) && subscript >= 1 && subscript <= length)) {
      throw new MatlabError(
        `Index (${subscripts.join(", ")}) is outside a ${formatSize(size)} array. Indices start at 1.`,
        "MATLAB:badsubscript",
      );
    }
    offset += (subscript - 1) * stride;
    stride *= length;
  }
  return offset;
}
