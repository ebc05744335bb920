import { assign } from "../../language/indexing/assign.ts";
import { content, field } from "../../language/indexing/contents.ts";
import { Braces } from "../../language/indexing/path.ts";
import { index } from "../../language/indexing/read.ts";
import { remove } from "../../language/indexing/remove.ts";
import { Collection } from "../../language/values/collection.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, sizeOf } from "../../language/values/inspect.ts";
import type { Change } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";

/** How a table reads the rest of an assignment such as `T.a(2) = v`. */
export interface Reading {
  /** Plain subscripts for those that were written. */
  locate(subscripts: readonly Value[]): readonly Value[];
  /** What is stored for a value that is assigned with parentheses. */
  convert?(value: Value): Value;
}

/** Takes the place of an array during an assignment, to translate the subscripts that reach it. */
class StandIn extends Collection {
  held: Value | undefined;
  readonly #reading: Reading;

  constructor(held: Value | undefined, reading: Reading) {
    super();
    this.held = held;
    this.#reading = reading;
  }

  get #array(): Value {
    return this.held ?? new Matrix(0, 0);
  }

  override get className(): string {
    return classOf(this.#array);
  }

  override get size(): Size {
    return sizeOf(this.#array);
  }

  override read(subscripts: readonly Value[]): Value {
    return index(this.#array, ...this.#reading.locate(subscripts));
  }

  override write(subscripts: readonly Value[], value: Value): Value {
    return assign(this.held, this.#reading.locate(subscripts), this.#reading.convert?.(value) ?? value);
  }

  /** The table may yet refuse the result, so the array itself is left alone. */
  override delete(subscripts: readonly Value[]): Value {
    return remove(copy(this.#array), this.#reading.locate(subscripts));
  }

  override readContents(subscripts: readonly Value[]): Value {
    return copy(content(this.#array, ...this.#reading.locate(subscripts)));
  }

  override writeContents(subscripts: readonly Value[], value: Value): Value {
    return assign(this.held, new Braces(this.#reading.locate(subscripts)), value);
  }

  override fieldNames(): readonly string[] {
    return [];
  }

  override getField(name: string): Value {
    return field(this.#array, name);
  }

  override setField(name: string, value: Value): void {
    this.held = assign(this.held, name, value);
  }

  override copy(): StandIn {
    return new StandIn(copy(this.#array), this.#reading);
  }

  override toString(): string {
    return String(this.held);
  }
}

/** Applies `change` to an array, or to one that does not exist yet, with its subscripts read in the table's way. */
export function changeThrough(held: Value | undefined, reading: Reading, change: Change): Value {
  const changed = change(new StandIn(held, reading));
  return changed instanceof StandIn ? (changed.held ?? new Matrix(0, 0)) : changed;
}
