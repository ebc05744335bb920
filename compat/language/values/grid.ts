import { BLANK } from "./blank.ts";
import { Matrix } from "./matrix.ts";
import { allowedItems, elementCount, normalSize, offsetOf, type Size } from "./size.ts";
import { isStruct } from "./struct.ts";

/** Roughly what V8 takes for an object, and for a `Matrix` that shares its elements. */
const OBJECT_BYTES: number = 56;
const MATRIX_BYTES: number = 112;

/** Roughly the memory that one more copy of an item takes. */
function bytesOfCopy(item: unknown): number {
  if (item instanceof Matrix) return item === BLANK ? 0 : MATRIX_BYTES;
  const parts = item instanceof Grid ? item.items : isStruct(item) ? Object.values(item) : undefined;
  return parts?.reduce((bytes: number, part) => bytes + 8 + bytesOfCopy(part), OBJECT_BYTES) ?? 0;
}

/** An array whose elements are not numbers, stored column by column. */
export abstract class Grid<Item> {
  size: Size;
  /** The elements in column-major order. */
  readonly items: Item[];

  /** Wraps `items` without copying them. */
  constructor(size: Size, items: Item[]) {
    this.size = normalSize(size);
    this.items = items;
  }

  get rows(): number {
    return this.size[0];
  }

  /** The number of columns; of an N-D array, the product of all dimensions after the first. */
  get columns(): number {
    return elementCount(this.size.slice(1));
  }

  /** The number of elements. */
  get count(): number {
    return this.items.length;
  }

  /** One element itself, not a copy, by 1-based subscripts or by one linear index. */
  get(...subscripts: number[]): Item {
    return this.items[offsetOf(this.size, subscripts)];
  }

  /** A deep copy, optionally under another size with as many elements. */
  copy(size: Size = this.size): this {
    return this.like(
      size,
      this.items.map((item) => this.copyItem(item)),
    );
  }

  /** A new array of the given size, made of copies of the elements at 0-based `offsets`. */
  pick(offsets: ArrayLike<number>, size: Size): this {
    if (offsets.length > this.count) this.allowedCount(size);
    const items = new Array<Item>(offsets.length);
    for (let k = 0; k < offsets.length; k++) items[k] = this.copyItem(this.items[offsets[k]]);
    return this.like(size, items);
  }

  /** @internal The number of elements in a larger array of such items, or a refusal if it would not fit in memory. */
  allowedCount(size: Size): number {
    return allowedItems(size, 8 + bytesOfCopy(this.items[0]));
  }

  /** An array of this kind that wraps other items. */
  like(size: Size, items: Item[]): this {
    return new (this.constructor as new (size: Size, items: Item[]) => this)(size, items);
  }

  /** The element that fills a gap when the array grows. */
  abstract blank(): Item;

  abstract copyItem(item: Item): Item;
}
