/** Version 7.3 MAT-files: HDF5, with each array's MATLAB class in an attribute. */

import { MatlabError } from "../../language/errors.ts";
import { isMatrixClass, type MatrixClass } from "../../language/values/classes.ts";
import { elementCount, normalSize, type Size } from "../../language/values/size.ts";
import { isStorage, unpack, widthOf } from "../../library/arrays/bytes.ts";
import type { Input } from "../input.ts";
import { Hdf5Error, Hdf5Object } from "./hdf5.ts";
import type { Reading } from "./reading.ts";
import type { Item } from "./unreadable.ts";
import { Damage, foreignObject, Unreadable } from "./unreadable.ts";

/** MATLAB's own header comes before the HDF5 file, whose addresses count from its end. */
const USER_BLOCK: number = 512;

function classOf(node: Hdf5Object): string {
  return String(node.attribute("MATLAB_class") ?? "").replace(/\0+$/, "");
}

function sizeOf(dataset: Hdf5Object): Size {
  return normalSize(dataset.shape.toReversed());
}

/** Each item of the file is found on its own, so one that cannot be read costs no other. */
function sparing<Result>(read: () => Result): Result | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damage) return new Unreadable(error.fault);
    if (error instanceof Hdf5Error) return new Unreadable(error.message);
    throw error;
  }
}

class Version73Reader {
  readonly #reading: Reading;
  readonly #root: Hdf5Object;
  /** The group of the elements of cells and struct arrays, and their names in it by address. */
  #referents: { store: Hdf5Object; names: Map<number, string> } | undefined;

  constructor(root: Hdf5Object, reading: Reading) {
    this.#reading = reading;
    this.#root = root;
  }

  readAll(): void {
    for (const name of Object.keys(this.#root.links)) {
      if (!name.startsWith("#"))
        this.#reading.variable(name, () => sparing(() => this.#read(this.#root.member(name))));
    }
  }

  #numbers(node: Hdf5Object): Float64Array {
    this.#reading.reserveNumbers(elementCount(node.shape));
    return this.#reading.unpack(node.bytes(), ...node.format);
  }

  /** The numbers of a real array, or the real and the imaginary parts of a complex one, which alternate in it. */
  #parts(node: Hdf5Object, kind: MatrixClass): Float64Array[] {
    if (!node.isCompound) return [this.#numbers(node)];
    if (!isStorage(kind) || node.width !== 2 * widthOf(kind))
      throw new Hdf5Error("its elements are not numbers");
    const count = elementCount(node.shape);
    this.#reading.reserveNumbers(2 * count);
    const pairs = unpack(node.bytes(), kind, true);
    return [0, 1].map((part) => new Float64Array(count).map((_, k) => pairs[2 * k + part]));
  }

  #referent(address: number): Hdf5Object {
    if (!this.#referents) {
      const store = this.#root.member("#refs#");
      this.#referents = {
        store,
        names: new Map(Object.entries(store.links).map(([name, at]) => [at, name])),
      };
    }
    const name = this.#referents.names.get(address);
    if (name === undefined) throw new Hdf5Error("a reference in it leads nowhere");
    return this.#referents.store.member(name);
  }

  /** The fields in their order, and then any member that is not listed. A long list is an object of its own. */
  #fieldNames(node: Hdf5Object): string[] {
    const stored = node.attribute("MATLAB_fields") ?? [];
    const [address] = [stored].flat(2);
    const listed = typeof address === "number" ? this.#referent(address).sequences() : [stored].flat();
    return [...new Set([...listed.map((letters) => [letters].flat().join("")), ...Object.keys(node.links)])];
  }

  /** An empty array holds its size in place of data. */
  #readEmpty(dataset: Hdf5Object, kind: string): Item {
    const size = kind === "canonical empty" ? [0, 0] : normalSize(Array.from(this.#numbers(dataset)));
    const nothing = (): never => {
      throw this.#reading.damaged("an empty array has elements");
    };
    if (kind === "cell") return this.#reading.cell(size, nothing);
    if (kind === "struct") return this.#reading.struct(size, this.#fieldNames(dataset), nothing);
    return this.#reading.matrix(size, new Float64Array(0), isMatrixClass(kind) ? kind : "double");
  }

  #readSparse(group: Hdf5Object, kind: MatrixClass): Item {
    const [hasValues, none] = [group.has("data"), new Float64Array(0)];
    const rows = hasValues ? this.#numbers(group.member("ir")) : none;
    const starts = this.#numbers(group.member("jc"));
    const size = [Number(group.attribute("MATLAB_sparse")), starts.length - 1];
    const parts = hasValues ? this.#parts(group.member("data"), kind) : [none];
    return this.#reading.joinParts(
      parts.map((values) => this.#reading.sparseColumns(size, rows, starts, values, kind)),
    );
  }

  /** Each field of a struct array is a dataset of references, without a class of its own. */
  #readStruct(group: Hdf5Object, kind: string): Item {
    const fields = this.#fieldNames(group);
    const isReferences = (member: Hdf5Object): boolean => !member.isGroup && classOf(member) === "";
    const forms = fields.map((name) =>
      sparing(() => (isReferences(group.member(name)) ? sizeOf(group.member(name)) : undefined)),
    );
    const sound = forms.filter((form): form is Size | undefined => !(form instanceof Unreadable));
    const size = sound.includes(undefined) ? undefined : sound[0];
    const addresses = new Map<string, Float64Array>();
    const find = (name: string, offset: number): Hdf5Object => {
      if (!size) return group.member(name);
      const list = addresses.get(name) ?? this.#numbers(group.member(name));
      addresses.set(name, list);
      return this.#referent(list[offset]);
    };
    const read = (name: string, offset: number): Item => sparing(() => this.#read(find(name, offset)));
    return kind === "struct"
      ? this.#reading.struct(size ?? [1, 1], fields, read)
      : this.#reading.object(kind, size ?? [1, 1], fields, read);
  }

  #read(node: Hdf5Object): Item {
    const kind = classOf(node);
    if (kind === "") return new Unreadable("it has no MATLAB class");
    if (node.isGroup) {
      return node.attribute("MATLAB_sparse") === undefined
        ? this.#readStruct(node, kind)
        : this.#readSparse(node, kind === "logical" ? kind : "double");
    }
    if (node.attribute("MATLAB_empty")) return this.#readEmpty(node, kind);
    if (kind === "cell") {
      const addresses = this.#numbers(node);
      return this.#reading.cell(sizeOf(node), (offset) =>
        sparing(() => this.#read(this.#referent(addresses[offset]))),
      );
    }
    if (!isMatrixClass(kind)) return foreignObject(kind);
    return this.#reading.joinParts(
      this.#parts(node, kind).map((data) => this.#reading.matrix(sizeOf(node), data, kind)),
    );
  }
}

export function readVersion73(input: Input, reading: Reading): void {
  const bytes = new Uint8Array(input.read(USER_BLOCK));
  const root = sparing(() => Hdf5Object.root(bytes));
  if (root instanceof Unreadable) {
    throw new MatlabError(
      `${input.subject} is cut short or damaged, or needs a part of HDF5 that radbas lacks: ${root.reason}.`,
      "radbas:damagedFile",
    );
  }
  new Version73Reader(root, reading).readAll();
}
