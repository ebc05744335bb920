/** Version 7.3 MAT-files: HDF5, with each array's MATLAB class in an attribute. */
/// <reference path="./jsfive.d.ts" />
import type { Dataset, Group } from "jsfive";
import { jsfive } from "#platform/hdf5";
import { isMatrixClass } from "../../language/values/classes.ts";
import { elementCount, normalSize, type Size } from "../../language/values/size.ts";
import { isStorage, type Storage, unpack, viewOf, widthOf } from "../../library/arrays/bytes.ts";
import { attempt } from "../access.ts";
import type { Input } from "../input.ts";
import { complexValue, foreignObject, type Item, type Reading } from "./reading.ts";

/** MATLAB's own header comes before the HDF5 file, whose addresses count from its end. */
const USER_BLOCK: number = 512;
const LAYOUT_MESSAGE: number = 8;
const COMPACT: number = 0;
const CHUNKED: number = 2;
/** jsfive gathers chunks in a plain array, which is a hash table beyond this length. */
const MAX_CHUNKED: number = 2 ** 25;

type Node = Group | Dataset;

function isGroup(node: Node): node is Group {
  return "_links" in node;
}

/** jsfive believes any length that an attribute claims, and a damaged one would exhaust the memory. */
function attributesOf(node: Node): Record<string, unknown> {
  const objects = node._dataobjects;
  const { _attr_value: readValues }: typeof objects = Object.getPrototypeOf(objects);
  objects._attr_value = (type, buffer, count, offset): unknown => {
    if (count > buffer.byteLength) throw new RangeError("an attribute is longer than the file");
    return readValues.call(objects, type, buffer, count, offset);
  };
  return node.attrs;
}

function classOf(node: Node): string {
  return String(attributesOf(node).MATLAB_class ?? "").replace(/\0+$/, "");
}

/** HDF5 lists dimensions from the slowest to the fastest. */
function sizeOf(dataset: Dataset): Size {
  return normalSize(dataset.shape.toReversed());
}

/** Complex numbers are a compound type, at which jsfive throws. */
function typeOf(dataset: Dataset): Dataset["dtype"] | undefined {
  try {
    return dataset.dtype;
  } catch {
    return undefined;
  }
}

function storageOf(type: Dataset["dtype"]): Storage | undefined {
  if (typeof type !== "string") return type[0] === "REFERENCE" ? "uint64" : undefined;
  const bits = 8 * Number(type.slice(2));
  const name = { f: bits === 32 ? "single" : "double", i: `int${bits}`, u: `uint${bits}` }[type[1]] ?? "";
  return isStorage(name) ? name : undefined;
}

class Hdf5Reader {
  readonly #reading: Reading;
  readonly #bytes: Uint8Array<ArrayBuffer>;
  readonly #root: Group;
  /** The elements of cells and struct arrays, by address. */
  readonly #referents: Map<number, () => Node> = new Map();

  constructor(input: Input, reading: Reading) {
    this.#reading = reading;
    this.#bytes = new Uint8Array(input.read(USER_BLOCK));
    this.#root = new (jsfive().File)(this.#bytes.buffer);
    const store = this.#root.keys.includes("#refs#") ? this.#root.get("#refs#") : undefined;
    if (!(store && isGroup(store))) return;
    for (const name of store.keys) this.#referents.set(store._links[name], () => store.get(name));
  }

  readAll(): void {
    for (const name of this.#root.keys) {
      if (!name.startsWith("#")) this.#reading.variable(name, () => this.#read(this.#root.get(name)));
    }
  }

  #numbers(node: Node): Float64Array {
    const storage = isGroup(node) ? undefined : storageOf(node.dtype);
    if (isGroup(node) || !storage) throw this.#reading.damaged("an array does not hold numbers");
    const count = elementCount(node.shape);
    this.#reading.reserveNumbers(count);
    const objects = node._dataobjects;
    const message = objects.find_msg_type(LAYOUT_MESSAGE)[0].get("offset_to_message") ?? 0;
    const [, , layout, at] = objects._get_data_message_properties(message);
    if (layout === CHUNKED && Math.max(count, elementCount(objects.chunks ?? [])) > MAX_CHUNKED) {
      throw this.#reading.overLimit("a version 7.3 array has more than 2^25 elements. Save it with -v7");
    }
    if (layout === CHUNKED) return new Float64Array(node.value);
    // Compact data follow their 16-bit length; contiguous data lie at an address.
    const start = layout === COMPACT ? at + 2 : Number(viewOf(this.#bytes).getBigUint64(at, true));
    return unpack(
      this.#bytes.subarray(start, start + count * widthOf(storage)),
      storage,
      node.dtype[0] !== ">",
    );
  }

  #follow(address: number): Item {
    const referent = this.#referents.get(address);
    if (!referent) throw this.#reading.damaged("a reference leads nowhere");
    return this.#read(referent());
  }

  #fieldNames(node: Node): string[] {
    const listed = attributesOf(node).MATLAB_fields;
    if (Array.isArray(listed)) return listed.map((letters: string[]) => letters.join(""));
    return isGroup(node) ? node.keys : [];
  }

  /** An empty array holds its size in place of data. */
  #readEmpty(dataset: Dataset, kind: string): Item {
    const size = kind === "canonical empty" ? [0, 0] : normalSize(Array.from(this.#numbers(dataset)));
    const nothing = (): never => {
      throw this.#reading.damaged("an empty array has elements");
    };
    if (kind === "cell") return this.#reading.cell(size, nothing);
    if (kind === "struct") return this.#reading.struct(size, this.#fieldNames(dataset), nothing);
    return this.#reading.matrix(size, new Float64Array(0), isMatrixClass(kind) ? kind : "double");
  }

  #readSparse(group: Group, kind: string): Item {
    const values = group.keys.includes("data") ? group.get("data") : undefined;
    if (values && !isGroup(values) && !typeOf(values)) return complexValue();
    const part = (name: string): Float64Array =>
      values ? this.#numbers(group.get(name)) : new Float64Array(0);
    const starts = this.#numbers(group.get("jc"));
    const size = [Number(attributesOf(group).MATLAB_sparse), starts.length - 1];
    return this.#reading.sparseColumns(
      size,
      part("ir"),
      starts,
      part("data"),
      kind === "logical" ? kind : "double",
    );
  }

  /** Each field of a struct array is a dataset of references, without a class of its own. */
  #readStruct(group: Group, kind: string): Item {
    const fields = this.#fieldNames(group);
    const first = fields.length > 0 ? group.get(fields[0]) : undefined;
    const isArray = first !== undefined && !isGroup(first) && classOf(first) === "";
    const size = isArray ? sizeOf(first) : [1, 1];
    const addresses = new Map(isArray ? fields.map((name) => [name, this.#numbers(group.get(name))]) : []);
    const read = (name: string, offset: number): Item => {
      const address = addresses.get(name)?.[offset];
      return address === undefined ? this.#read(group.get(name)) : this.#follow(address);
    };
    return kind === "struct"
      ? this.#reading.struct(size, fields, read)
      : this.#reading.object(kind, size, fields, read);
  }

  #read(node: Node): Item {
    const kind = classOf(node);
    if (isGroup(node)) {
      return attributesOf(node).MATLAB_sparse === undefined
        ? this.#readStruct(node, kind)
        : this.#readSparse(node, kind);
    }
    if (attributesOf(node).MATLAB_empty) return this.#readEmpty(node, kind);
    if (kind === "cell") {
      const addresses = this.#numbers(node);
      return this.#reading.cell(sizeOf(node), (offset) => this.#follow(addresses[offset]));
    }
    if (!isMatrixClass(kind)) return foreignObject(kind);
    return typeOf(node) ? this.#reading.matrix(sizeOf(node), this.#numbers(node), kind) : complexValue();
  }
}

export function readHdf5(input: Input, reading: Reading): void {
  attempt(`${input.subject} is damaged or cut short`, () => new Hdf5Reader(input, reading).readAll());
}
