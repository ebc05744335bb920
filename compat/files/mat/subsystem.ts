/**
 * The objects of a Level 5 MAT-file. A variable holds only an object's number. Its class and properties are in the subsystem, a variable
 * without a name, which is a cell array: an index of 32-bit words, an empty cell, the values of properties, and each class's defaults.
 */

import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import { viewOf } from "../../library/arrays/bytes.ts";
import { Elements } from "./elements.ts";
import { TYPES } from "./format.ts";
import { readBody, readFieldNames, readHead } from "./level5-array.ts";
import type { ObjectSource, Reading } from "./reading.ts";
import { builderOf } from "./stored-objects.ts";
import type { Item } from "./unreadable.ts";
import { Damage, foreignObject, Unreadable } from "./unreadable.ts";

/** The index starts with its version, the number of names, and where eight regions begin. The names follow. */
const NAMES_START: number = 40;
const REGIONS = { classes: 0, customLists: 1, objects: 2, plainLists: 3 } as const;

/** How a property's value is given, if not as the number itself. */
const AS_NAME: number = 0;
const AS_CELL: number = 1;

/** For each class, MATLAB's properties and their names in the stored form. */
const PROPERTIES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  table: { data: "data", nrows: "height", varnames: "VariableNames", rownames: "RowNames", props: "props" },
  categorical: { codes: "codes", categoryNames: "categories", isOrdinal: "isOrdinal" },
  datetime: { data: "milliseconds", fmt: "format", tz: "zone" },
  duration: { millis: "milliseconds", fmt: "format" },
};

interface Property {
  readonly name: string;
  readonly kind: number;
  readonly value: number;
}

/** The cells of the subsystem, none of them read yet. */
function cellsOf(variable: Elements): Elements[] {
  const { reading } = variable;
  readHead(variable);
  // The variable's bytes are a small MAT-file, with a header of eight bytes.
  const struct = new Elements(reading, variable.next().bytes.subarray(8), true).array();
  readHead(struct);
  const position = readFieldNames(struct).indexOf("MCOS");
  for (let k = 0; k < position; k++) struct.array();
  const wrapper = struct.array();
  if (position < 0 || readHead(wrapper).kind !== "opaque")
    throw reading.damaged("its objects are not described");
  wrapper.next();
  wrapper.next();
  const cell = wrapper.array();
  const count = elementCount(readHead(cell).size);
  reading.reserveItems(count);
  return Array.from({ length: count }, () => cell.array());
}

class Subsystem {
  readonly #reading: Reading;
  readonly #cells: readonly Elements[];
  readonly #index: DataView;
  readonly #names: readonly string[];
  /** Where each list of properties starts, by its region. */
  readonly #lists: Map<number, number[]> = new Map();

  constructor(variable: Elements) {
    this.#reading = variable.reading;
    this.#cells = cellsOf(variable);
    const index = this.#cell(0);
    readHead(index);
    const { bytes } = index.next();
    this.#index = viewOf(bytes);
    this.#names = [
      "",
      ...new TextDecoder().decode(bytes.subarray(NAMES_START, this.#start(REGIONS.classes))).split("\0"),
    ];
  }

  #cell(position: number): Elements {
    if (position < this.#cells.length) return this.#cells[position].reopened();
    throw this.#reading.damaged("an object's property is missing");
  }

  #word(at: number): number {
    if (at + 4 <= this.#index.byteLength) return this.#index.getUint32(at, true);
    throw this.#reading.damaged("the index of its objects ends early");
  }

  #start(region: number): number {
    return this.#word(8 + 4 * region);
  }

  /** A list is a count and three words for each property, padded to eight bytes. List 0 is empty. */
  #list(region: number, number: number): Property[] {
    const starts = this.#lists.get(region) ?? [this.#start(region)];
    this.#lists.set(region, starts);
    while (starts.length <= number) {
      const last = starts[starts.length - 1];
      starts.push(last + 8 * Math.ceil((4 + 12 * this.#word(last)) / 8));
    }
    const count = this.#word(starts[number]);
    this.#word(starts[number] + 12 * count);
    this.#reading.reserveItems(count);
    return Array.from({ length: count }, (_, k) => {
      const [name, kind, value] = [4, 8, 12].map((offset) => this.#word(starts[number] + 12 * k + offset));
      return { name: this.#names[name], kind, value };
    });
  }

  #valueOf({ kind, value }: Property): Item {
    if (kind !== AS_CELL) return kind === AS_NAME ? (this.#names[value] ?? "") : value;
    const parts = this.#cell(2 + value);
    return parts.isEmpty ? new Matrix(0, 0) : readBody(parts, readHead(parts));
  }

  /** Strings are 64-bit words: a version, the size, each one's length, and then all their UTF-16 text. */
  #strings(property: Property | undefined): StringArray {
    const damaged = (): Damage => this.#reading.damaged("a string array is incomplete");
    if (property?.kind !== AS_CELL) throw damaged();
    const parts = this.#cell(2 + property.value);
    readHead(parts);
    const { type, bytes } = parts.next();
    const [view, words] = [viewOf(bytes), Math.floor(bytes.length / 8)];
    const word = (k: number): number => Number(view.getBigInt64(8 * k, true));
    const dimensions = type === TYPES.uint64 && words > 2 ? word(1) : 0;
    if (dimensions < 2 || dimensions > Math.min(64, words - 2)) throw damaged();
    const size = Array.from({ length: dimensions }, (_, d) => word(2 + d));
    const [first, count] = [2 + dimensions, elementCount(size)];
    if (size.some((length) => length < 0) || !(first + count <= words)) throw damaged();
    this.#reading.reserveItems(count);
    const decoder = new TextDecoder("utf-16le", { ignoreBOM: true });
    let end = 8 * (first + count);
    const items = Array.from({ length: count }, (_, k) => {
      // A missing string has every bit of its length set.
      const length = word(first + k);
      if (length === -1) return null;
      end += 2 * length;
      if (length < 0 || end > bytes.length) throw damaged();
      return decoder.decode(bytes.subarray(end - 2 * length, end));
    });
    return new StringArray(size, items);
  }

  object(number: number): Item {
    const [classNumber, customList, plainList] = [0, 12, 16].map((offset) =>
      this.#word(this.#start(REGIONS.objects) + 24 * number + offset),
    );
    const className = [0, 4]
      .map((offset) => this.#names[this.#word(this.#start(REGIONS.classes) + 16 * classNumber + offset)])
      .filter(Boolean)
      .join(".");
    const build = Object.hasOwn(PROPERTIES, className) ? builderOf(className) : undefined;
    if (!build && className !== "string") return foreignObject(className);
    const list =
      customList > 0
        ? this.#list(REGIONS.customLists, customList)
        : this.#list(REGIONS.plainLists, plainList);
    if (!build) return this.#strings(list.find(({ name }) => name === "any"));
    // A property that has its default is not listed.
    const none = new Matrix(0, 0);
    const stored: Struct = { codes: none, milliseconds: none, data: new Cell([1, 0], []), height: 0 };
    for (const [name, storedName] of Object.entries(PROPERTIES[className])) {
      const property = list.find((candidate) => candidate.name === name);
      const item = property && this.#valueOf(property);
      if (item instanceof Unreadable) return item;
      if (item !== undefined) stored[storedName] = item;
    }
    return this.#reading.revive(() => build({ ...(isStruct(stored.props) ? stored.props : {}), ...stored }));
  }
}

/** The objects of a file. Its subsystem is opened when the first is wanted, and damage to it costs only the objects. */
export function objectSource(reading: Reading, openSubsystem: () => Elements): ObjectSource {
  let subsystem: Subsystem | Damage | undefined;
  const open = new Set<number>();
  const read = (number: number): Item => {
    if (open.has(number)) return new Unreadable("it holds an object that holds itself");
    open.add(number);
    try {
      subsystem ??= new Subsystem(openSubsystem());
      const opened = subsystem;
      if (opened instanceof Damage) throw opened;
      return reading.within("", () => opened.object(number));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      subsystem ??= error;
      return new Unreadable(`the file is damaged: ${error.fault}`);
    } finally {
      open.delete(number);
    }
  };
  return { read, isReading: () => open.size > 0 };
}
