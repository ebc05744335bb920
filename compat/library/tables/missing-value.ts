import { MatlabError } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { join } from "../../language/operators/join.ts";
import { Collection } from "../../language/values/collection.ts";
import type { Size } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isfloat } from "../arrays/casts.ts";
import { RankedArray } from "../arrays/ranked-array.ts";

/** The missing value of an array's own kind, if it has one. */
export function missingLike(array: Value | undefined): Value | undefined {
  if (array instanceof RankedArray) return array.withRanks(NaN);
  if (array instanceof StringArray) return new StringArray([1, 1], [null]);
  return array !== undefined && isfloat(array) ? NaN : undefined;
}

/** What `missing` gives. It turns into the missing value of any array that it is put into or joined with. */
export class Missing extends Collection {
  override get className(): string {
    return "missing";
  }

  override get size(): Size {
    return [1, 1];
  }

  override writeInto(target: Value | undefined, subscripts: readonly Value[]): Value | undefined {
    const value = missingLike(target);
    return value === undefined ? undefined : assign(target, [...subscripts], value);
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    if (name === "ismissing") return () => true;
    if (name === "double") return () => NaN;
    if (name === "string") return () => new StringArray([1, 1], [null]);
    const value = args.map(missingLike).find((each) => each !== undefined);
    if (value === undefined || (name !== "horzcat" && name !== "vertcat")) return undefined;
    const parts = args.map((part) => (part instanceof Missing ? value : part));
    return () => join(name, name === "vertcat" ? 0 : 1, parts);
  }

  override read(): never {
    throw new MatlabError("missing stands for one element of another array, and has no parts of its own.");
  }

  override write(): never {
    return this.read();
  }

  override getField(): never {
    return this.read();
  }

  override setField(): never {
    return this.read();
  }

  override fieldNames(): readonly string[] {
    return [];
  }

  override copy(): Missing {
    return this;
  }

  override toString(): string {
    return "    <missing>";
  }
}

/** A value that becomes NaN, NaT, an undefined category or a missing string in the array that it is put into. */
export function missing(): Missing {
  return new Missing();
}
