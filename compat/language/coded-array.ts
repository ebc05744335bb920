import { MatlabError } from "./errors.ts";
import { indexArray } from "./indexing/read.ts";
import { remove } from "./indexing/remove.ts";
import { invalidConversion, writeMatrix } from "./indexing/write.ts";
import { joinMatrices } from "./operators/join.ts";
import { Collection } from "./values/collection.ts";
import { toAxis } from "./values/dimensions.ts";
import { Matrix } from "./values/matrix.ts";
import type { Size } from "./values/size.ts";
import type { FunctionHandle, Value } from "./values/value.ts";

/** Matrices of one size, which between them hold the elements of an array. */
export type Planes = readonly Matrix[];

/**
 * An array whose every element is coded as one or more numbers: the two parts of a complex number, the number of a
 * category, the milliseconds of a date. Indexing, concatenation and rearranging are done to each plane of numbers.
 */
export abstract class CodedArray extends Collection {
  readonly planes: Planes;

  /** Takes ownership of `planes`. */
  constructor(planes: Planes) {
    super();
    this.planes = planes;
  }

  /** An array with this one's coding (its categories, its format) that takes ownership of other planes. */
  abstract withPlanes(planes: Planes): CodedArray;

  /**
   * Values, one of which is this array, as arrays of this kind that all have one coding; `undefined` if one of them
   * cannot be converted. An array that needs no conversion should be given back itself, so that it is written in place.
   */
  protected abstract unify(values: readonly Value[]): CodedArray[] | undefined;

  /** The form in which a result is handed out. A complex array without imaginary parts becomes real here. */
  protected simplified(): Value {
    return this;
  }

  /** The number that fills a gap in each plane when the array grows. */
  protected get gap(): number {
    return 0;
  }

  override get size(): Size {
    return this.planes[0].size;
  }

  override copy(): CodedArray {
    return this.withPlanes(this.planes.map((plane) => plane.copy()));
  }

  override rearranged(rearrange: (matrix: Matrix) => Matrix): Value {
    return this.withPlanes(this.planes.map((plane) => rearrange(plane))).simplified();
  }

  override read(subscripts: readonly Value[]): Value {
    return this.rearranged((plane) => indexArray(plane, subscripts));
  }

  override write(subscripts: readonly Value[], value: Value): Value {
    const [target, source] = this.unify([this, value]) ?? [];
    if (!target) throw invalidConversion(this, value);
    return target.#writePlanes(subscripts, source);
  }

  override writeInto(old: Value | undefined, subscripts: readonly Value[]): Value | undefined {
    const blank = (): CodedArray => this.withPlanes(this.planes.map((plane) => plane.pick([], [0, 0])));
    const [target, source] = this.unify([old === undefined || isNothing(old) ? blank() : old, this]) ?? [];
    return target === undefined ? undefined : target.#writePlanes(subscripts, source);
  }

  #writePlanes(subscripts: readonly Value[], source: CodedArray): Value {
    const { size, count } = this.planes[0];
    for (const [k, plane] of this.planes.entries()) writeMatrix(plane, subscripts, source.planes[k]);
    // An array that has grown by one element has no gap.
    if (this.gap !== 0 && this.planes[0].count > count + 1) this.#fillGaps(size, subscripts, source.size);
    return this.simplified();
  }

  /** Repeats the assignment on matrices of ones, in which growth then leaves zeros at the gaps. */
  #fillGaps(oldSize: Size, subscripts: readonly Value[], sourceSize: Size): void {
    const [written, ones] = [Matrix.of(oldSize), Matrix.of(sourceSize)];
    written.data.fill(1);
    ones.data.fill(1);
    const { data: isWritten } = writeMatrix(written, subscripts, ones);
    for (const { data } of this.planes) {
      for (let i = 0; i < data.length; i++) if (!isWritten[i]) data[i] = this.gap;
    }
  }

  override delete(subscripts: readonly Value[]): Value {
    return this.withPlanes(this.planes.map((plane) => remove(plane, subscripts))).simplified();
  }

  /** Concatenation. A subclass adds its own functions, and leaves the others to this method. */
  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    if (name !== "horzcat" && name !== "vertcat" && name !== "cat") return undefined;
    const axis = name === "cat" ? toAxis(args[0], "cat: dim") : name === "horzcat" ? 1 : 0;
    const parts = this.unify(args.slice(name === "cat" ? 1 : 0).filter((value) => !isNothing(value)));
    if (!parts) return undefined;
    const joinPlane = (_: Matrix, k: number): Matrix =>
      joinMatrices(
        name,
        axis,
        parts.map((part) => part.planes[k]),
      );
    return () => parts[0].withPlanes(parts[0].planes.map(joinPlane)).simplified();
  }

  override fieldNames(): readonly string[] {
    return [];
  }

  override getField(name: string): Value {
    throw new MatlabError(`A ${this.className} array has no property ${name}.`, "MATLAB:noSuchMethodOrField");
  }

  override setField(name: string, _value: Value): void {
    this.getField(name);
    throw new MatlabError(`The property ${name} of a ${this.className} array cannot be set.`);
  }
}

/** Whether a value is `[]`, which joins with any array and becomes any array by assignment. */
function isNothing(value: Value): boolean {
  return value instanceof Matrix && value.rows === 0 && value.columns === 0;
}
