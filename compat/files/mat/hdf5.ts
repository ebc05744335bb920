/** The objects of an HDF5 file. jsfive finds them and reads their attributes; their data are gathered here. */
/// <reference path="./jsfive.d.ts" />
import type { Dataset, Group } from "jsfive";
import { jsfive } from "#platform/hdf5";
import { inflate } from "#platform/zlib";
import { MatlabError, reasonOf } from "../../language/errors.ts";
import { elementCount } from "../../language/values/size.ts";
import { isStorage, type Storage, viewOf } from "../../library/arrays/bytes.ts";
import { MAX_BYTES } from "../access.ts";

const TYPE_MESSAGE: number = 3;
const LAYOUT_MESSAGE: number = 8;
const COMPOUND_TYPE: number = 6;
const COMPACT: number = 0;
const CHUNKED: number = 2;
const DEFLATE: number = 1;
/** Deflate cannot shrink data by more than this factor. */
const MAX_RATIO: number = 1032;

/** One object cannot be read. The others of its file may be sound. */
export class Hdf5Error extends MatlabError {}

/** Calls a library. It fails alike at damage and at features that it lacks, so neither is claimed. */
function ask<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (error instanceof Hdf5Error) throw error;
    throw new Hdf5Error(`the HDF5 reader failed (${reasonOf(error)})`);
  }
}

/** A block of a dataset, and the subscripts of its first element. */
interface Chunk {
  readonly stored: Uint8Array;
  /** A bit for each filter that was not applied. */
  readonly skipped: number;
  readonly origin: readonly number[];
}

/** Copies a chunk into the whole array, less what lies beyond that. The last dimension of each counts bytes. */
function place(
  chunk: Uint8Array,
  extent: readonly number[],
  origin: readonly number[],
  whole: Uint8Array,
  shape: readonly number[],
): void {
  const last = shape.length - 2;
  const width = shape[last + 1];
  const copy = (dimension: number, from: number, to: number): void => {
    const count = Math.min(extent[dimension], shape[dimension] - origin[dimension]);
    const [source, target] = [from * extent[dimension], to * shape[dimension] + origin[dimension]];
    if (dimension < last) for (let k = 0; k < count; k++) copy(dimension + 1, source + k, target + k);
    else if (count > 0) whole.set(chunk.subarray(source * width, (source + count) * width), target * width);
  };
  copy(0, 0, 0);
}

/** A group or a dataset. */
export class Hdf5Object {
  readonly #node: Group | Dataset;
  readonly #file: Uint8Array<ArrayBuffer>;
  #attributes: Record<string, unknown> | undefined;

  private constructor(node: Group | Dataset, file: Uint8Array<ArrayBuffer>) {
    this.#node = node;
    this.#file = file;
    // jsfive believes any length that an attribute claims, and a damaged one would exhaust the memory.
    const objects = node._dataobjects;
    const { _attr_value: readValues }: typeof objects = Object.getPrototypeOf(objects);
    objects._attr_value = (type, buffer, count, offset): unknown[] => {
      if (count > buffer.byteLength) throw new Hdf5Error("an attribute is longer than the file");
      return readValues.call(objects, type, buffer, count, offset);
    };
  }

  /** The bytes must fill their buffer. */
  static root(file: Uint8Array<ArrayBuffer>): Hdf5Object {
    const { File } = jsfive();
    return new Hdf5Object(
      ask(() => new File(file.buffer)),
      file,
    );
  }

  get isGroup(): boolean {
    return "_links" in this.#node;
  }

  /** The address of each member of a group. */
  get links(): Readonly<Record<string, number>> {
    return "_links" in this.#node ? this.#node._links : {};
  }

  has(name: string): boolean {
    return Object.hasOwn(this.links, name);
  }

  member(name: string): Hdf5Object {
    const node = this.has(name) ? ask(() => (this.#node as Group).get(name)) : null;
    if (!node) throw new Hdf5Error(`the file lists '${name}' but does not hold it`);
    return new Hdf5Object(node, this.#file);
  }

  attribute(name: string): unknown {
    this.#attributes ??= ask(() => this.#node.attrs);
    return this.#attributes[name];
  }

  get #dataset(): Dataset {
    if ("_links" in this.#node) throw new Hdf5Error("a group stands in place of an array");
    return this.#node;
  }

  /** From the slowest dimension to the fastest. */
  get shape(): number[] {
    return ask(() => this.#dataset.shape);
  }

  #slice(start: number, length: number): Uint8Array {
    if (!(start + length <= this.#file.length))
      throw new Hdf5Error("its data lie beyond the end of the file");
    return this.#file.subarray(start, start + length);
  }

  #address(at: number): number {
    return Number(viewOf(this.#slice(at, 8)).getBigUint64(0, true));
  }

  #message(type: number): number {
    return ask(() => this.#dataset._dataobjects.find_msg_type(type)[0].get("offset_to_message") ?? 0);
  }

  /** Whether each element has several parts, as a complex number does. */
  get isCompound(): boolean {
    return (this.#slice(this.#message(TYPE_MESSAGE), 1)[0] & 15) === COMPOUND_TYPE;
  }

  /** The bytes in one element. */
  get width(): number {
    return viewOf(this.#slice(this.#message(TYPE_MESSAGE), 8)).getUint32(4, true);
  }

  /** How numbers are stored. A reference is the number of an address. */
  get format(): [storage: Storage, littleEndian: boolean] {
    const type = ask(() => this.#dataset.dtype);
    if (type[0] === "REFERENCE") return ["uint64", true];
    const bits = 8 * this.width;
    const name =
      { f: bits === 32 ? "single" : "double", i: `int${bits}`, u: `uint${bits}` }[String(type[1])] ?? "";
    if (!isStorage(name)) throw new Hdf5Error("an array does not hold numbers");
    return [name, type[0] !== ">"];
  }

  /** Walks a version 1 B-tree, each of whose nodes has a head of 24 bytes, and then keys and addresses in turn. */
  *#chunks(root: number, rank: number): Generator<Chunk> {
    const keyBytes = 8 * (rank + 2);
    const nodes = new Set([root]);
    for (const node of nodes) {
      const head = this.#slice(node, 24);
      if (String.fromCharCode(...head.subarray(0, 4)) !== "TREE")
        throw new Hdf5Error("its index of chunks is of an unknown kind");
      for (let k = 0; k < viewOf(head).getUint16(6, true); k++) {
        const at = node + 24 + k * (keyBytes + 8);
        const [key, child] = [viewOf(this.#slice(at, keyBytes)), this.#address(at + keyBytes)];
        if (head[5] > 0) nodes.add(child);
        else {
          const origin = Array.from({ length: rank }, (_, d) => this.#address(at + 8 + 8 * d));
          yield {
            stored: this.#slice(child, key.getUint32(0, true)),
            skipped: key.getUint32(4, true),
            origin,
          };
        }
      }
    }
  }

  #gatherChunks(shape: readonly number[], width: number): Uint8Array {
    const objects = this.#dataset._dataobjects;
    const [extent, filters] = ask(() => [objects.chunks ?? [], objects.filter_pipeline ?? []]);
    const size = elementCount(extent) * width;
    if (extent.length !== shape.length || shape.length === 0)
      throw new Hdf5Error("its chunks do not fit its size");
    const whole = new Uint8Array(elementCount(shape) * width);
    // An array that is all zeros may have no chunks, and then has no address.
    if (objects._chunk_address >= 2 ** 63) return whole;
    const { Filters } = jsfive();
    for (const { stored, skipped, origin } of this.#chunks(objects._chunk_address, shape.length)) {
      const chunk = filters.reduceRight((bytes, filter, k): Uint8Array => {
        if ((skipped >> k) & 1) return bytes;
        const id = filter.get("filter_id") ?? 0;
        // A checksum may have been added before compression.
        if (id === DEFLATE) return ask(() => inflate(bytes, Math.min(size + 4, MAX_RATIO * bytes.length)));
        const undo = Filters.get(id);
        if (!undo) throw new Hdf5Error(`it needs HDF5's filter ${id}, which radbas lacks`);
        return new Uint8Array(ask(() => undo(new Uint8Array(bytes).buffer, width)));
      }, stored);
      if (chunk.length < size) throw new Hdf5Error("one of its chunks ends early");
      place(chunk, extent, origin, whole, [...shape, width]);
    }
    return whole;
  }

  /** A dataset's elements. Only read them. */
  bytes(): Uint8Array {
    const { shape, width } = this;
    const length = elementCount(shape) * width;
    if (length > MAX_BYTES) throw new Hdf5Error("it is over the limit of 2 GiB for one array");
    if (length === 0) return new Uint8Array(0);
    const message = this.#message(LAYOUT_MESSAGE);
    const [, , layout, at] = ask(() => this.#dataset._dataobjects._get_data_message_properties(message));
    if (layout === CHUNKED) return this.#gatherChunks(shape, width);
    // Compact data follow their 16-bit length; contiguous data lie at an address.
    return this.#slice(layout === COMPACT ? at + 2 : this.#address(at), length);
  }

  /** The elements of a dataset whose each is a sequence of its own length. */
  sequences(): unknown[] {
    const [{ buffer }, count] = [new Uint8Array(this.bytes()), elementCount(this.shape)];
    return ask(() => this.#dataset._dataobjects._attr_value(this.#dataset.dtype, buffer, count, 0));
  }
}
