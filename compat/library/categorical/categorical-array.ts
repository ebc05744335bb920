import type { Planes } from "../../language/coded-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toTexts } from "../../language/values/convert.ts";
import { classOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { isTextual } from "../text/texts.ts";

const NEED_ORDER: readonly string[] = ["lt", "le", "gt", "ge", "max", "min"];

/** Names of categories, with the shape in which they were given. */
export interface Names {
  readonly size: Size;
  readonly names: readonly string[];
}

/** Text as names of categories, without surrounding spaces; `undefined` for any other value. */
export function namesIn(value: Value, subject: string): Names | undefined {
  if (!isTextual(value)) return undefined;
  const names = toTexts(value, subject).map((name) => name.trim());
  return { size: isText(value) || classOf(value) === "char" ? [names.length, 1] : sizeOf(value), names };
}

/** The position from 1 of each key among `known`, or NaN. */
export function positionsAmong<Key>(keys: ArrayLike<Key>, known: readonly Key[]): Float64Array {
  const positions = new Map(known.map((key, k) => [key, k + 1]));
  const result = new Float64Array(keys.length);
  for (let k = 0; k < result.length; k++) result[k] = positions.get(keys[k]) ?? NaN;
  return result;
}

/** An array of labels from a fixed list. Each element is held as its category's number from 1, or NaN if it has none. */
export class CategoricalArray extends RankedArray {
  readonly categories: readonly string[];
  /** Whether the categories are in rising order. An ordinal array takes no new ones by assignment. */
  readonly isOrdinal: boolean;

  /** Takes ownership of `codes`. */
  constructor(codes: Matrix, categories: readonly string[], isOrdinal: boolean = false) {
    super([codes]);
    this.categories = categories;
    this.isOrdinal = isOrdinal;
  }

  override get className(): string {
    return "categorical";
  }

  override get missingText(): string {
    return "<undefined>";
  }

  override withPlanes([codes]: Planes): CategoricalArray {
    return new CategoricalArray(codes, this.categories, this.isOrdinal);
  }

  override texts(): (string | null)[] {
    return Array.from(this.ranks.data, (code) => this.categories[code - 1] ?? null);
  }

  /** The same elements under another list of categories. `renamed` gives each old category's name in that list. */
  withCategories(
    categories: readonly string[],
    renamed: readonly string[] = this.categories,
  ): CategoricalArray {
    const positions = positionsAmong(renamed, categories);
    const codes = this.ranks.data.map((code) => positions[code - 1] ?? NaN);
    return new CategoricalArray(Matrix.of(this.size, codes), categories, this.isOrdinal);
  }

  protected override unify(values: readonly Value[]): CategoricalArray[] | undefined {
    const parts = values.map((value) =>
      value instanceof CategoricalArray ? value : namesIn(value, "A category"),
    );
    if (!parts.every((part) => part !== undefined)) return undefined;
    // The categories of the arrays come first, so that text does not change their order.
    const lists = [
      ...parts.flatMap((part) => (part instanceof CategoricalArray ? [part.categories] : [])),
      ...parts.flatMap((part) => (part instanceof CategoricalArray ? [] : [part.names])),
    ];
    const categories = [...new Set(lists.flat())].filter((name) => name !== "" && name !== this.missingText);
    if (this.isOrdinal && categories.length > this.categories.length) {
      const extra = categories.find((name) => !this.categories.includes(name));
      throw new MatlabError(`'${extra}' is not a category of this ordinal array. Add it with addcats.`);
    }
    return parts.map((part) => {
      if (!(part instanceof CategoricalArray)) {
        return new CategoricalArray(
          Matrix.of(part.size, positionsAmong(part.names, categories)),
          categories,
          this.isOrdinal,
        );
      }
      const isSame =
        part.categories.length === categories.length &&
        part.categories.every((name, k) => name === categories[k]);
      return isSame ? part : part.withCategories(categories);
    });
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    if (NEED_ORDER.includes(name) && !this.isOrdinal) {
      throw new MatlabError(
        `${name}: these categories have no order. Make them with 'Ordinal', true.`,
        "MATLAB:categorical:NotOrdinal",
      );
    }
    if (name === "double") return () => this.ranks.copy();
    if (name === "median") return undefined;
    return super.overload(name, args);
  }

  protected override padded(label: string, width: number): string {
    return `     ${label.padEnd(width)} `;
  }

  override toStruct(): Struct {
    return { codes: this.ranks, categories: Cell.column([...this.categories]), isOrdinal: this.isOrdinal };
  }
}
