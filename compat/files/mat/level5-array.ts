/** One array of a Level 5 MAT-file. */

import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, type Size } from "../../language/values/size.ts";
import { textToMatrix } from "../../language/values/text.ts";
import { unpack } from "../../library/arrays/bytes.ts";
import type { Elements } from "./elements.ts";
import { type ArrayClass, CLASSES, COMPLEX_FLAG, LOGICAL_FLAG, TYPES } from "./format.ts";
import type { Reading } from "./reading.ts";
import type { Item } from "./unreadable.ts";
import { foreignObject, Unreadable } from "./unreadable.ts";

const REFERENCE_MARK: number = 0xdd000000;
/** The classes whose objects can be read. */
const OBJECT_CLASSES: readonly string[] = ["string", "table", "categorical", "datetime", "duration"];

export interface ArrayHead {
  readonly kind: ArrayClass;
  readonly flags: number;
  readonly size: Size;
  readonly name: string;
}

/** A name, which ends at its first zero byte. */
export function nameIn(bytes: Uint8Array): string {
  let name = "";
  for (let i = 0; i < bytes.length && i < 4096 && bytes[i] !== 0; i++) name += String.fromCharCode(bytes[i]);
  return name;
}

export function readHead(parts: Elements): ArrayHead {
  const [flags] = parts.numbers();
  const kind = CLASSES[flags & 0xff];
  if (kind === undefined) throw parts.reading.damaged(`an array has the unknown class ${flags & 0xff}`);
  const size = kind === "opaque" ? [1, 1] : parts.numbers();
  if (size.length < 2 || size.length > 64 || !size.every((n) => Number.isInteger(n) && n >= 0)) {
    throw parts.reading.damaged("an array has no valid size");
  }
  return { kind, flags, size: Array.from(size), name: nameIn(parts.next().bytes) };
}

function readChars(parts: Elements, size: Size): Item {
  const { reading } = parts;
  const element = parts.next();
  let codes = parts.numbers(element);
  const count = elementCount(size);
  if (element.type === TYPES.utf8 && codes.some((code) => code > 127)) {
    const decoded = textToMatrix(new TextDecoder("utf-8", { ignoreBOM: true }).decode(element.bytes)).data;
    // Octave counts bytes and SciPy code points where MATLAB counts UTF-16 units. A row can be put right.
    if (size.length === 2 && size[0] === 1) return reading.matrix([1, decoded.length], decoded, "char");
    if (decoded.length === count) codes = decoded;
  } else if (size.length === 2 && size[0] === 1 && codes.length > count) {
    return reading.matrix([1, codes.length], codes, "char");
  } else if (codes.length === 0 && count === 1) {
    // Some releases store a lone blank as nothing.
    return " ";
  }
  return reading.matrix(size, codes, "char");
}

/** Calls `readPart` for the real part and, in a complex array, again for the imaginary one. */
function readParts({ reading }: Elements, flags: number, readPart: () => Item): Item {
  return reading.joinParts(Array.from({ length: flags & COMPLEX_FLAG ? 2 : 1 }, readPart));
}

function readSparse(parts: Elements, size: Size, flags: number): Item {
  const isLogical = (flags & LOGICAL_FLAG) !== 0;
  const [rows, starts] = [parts.numbers(), parts.numbers()];
  return readParts(parts, flags, () => {
    const element = parts.next();
    // MATLAB tags the values of a logical matrix as doubles, but writes one byte for each.
    const areBytes = isLogical && element.bytes.length < 8 * starts[size[1]] && element.type === TYPES.double;
    const values = areBytes ? unpack(element.bytes, "uint8", true) : parts.numbers(element);
    return parts.reading.sparseColumns(size, rows, starts, values, isLogical ? "logical" : "double");
  });
}

export function readFieldNames(parts: Elements): string[] {
  const [width] = parts.numbers();
  const { bytes } = parts.next();
  if (bytes.length === 0) return [];
  const count = bytes.length / width;
  if (!(Number.isInteger(count) && count > 0))
    throw parts.reading.damaged("a struct has no valid field names");
  if (count > 2 ** 20) throw parts.reading.overLimit("a struct has more than a million fields");
  return Array.from({ length: count }, (_, k) => nameIn(bytes.subarray(k * width, (k + 1) * width)));
}

/** What a reference names. Its numbers are a mark, the count of dimensions, the size, the objects' numbers and their class's. */
function referent({ objects }: Reading, numbers: Float64Array): Item | undefined {
  if (numbers[0] !== REFERENCE_MARK || numbers.length < 5) return undefined;
  return numbers.length === 6 ? objects?.read(numbers[4]) : new Unreadable("it holds an array of objects");
}

function readOpaque(parts: Elements): Item {
  const [system, className] = [nameIn(parts.next().bytes), nameIn(parts.next().bytes)];
  if (system !== "MCOS" || !OBJECT_CLASSES.includes(className)) return foreignObject(className);
  const reference = parts.array();
  const isNumbers = readHead(reference).kind === "uint32";
  return (isNumbers ? referent(parts.reading, reference.numbers()) : undefined) ?? foreignObject(className);
}

/** The value that follows an array's head. */
export function readBody(parts: Elements, { kind, flags, size }: ArrayHead): Item {
  const { reading } = parts;
  const isLogical = (flags & LOGICAL_FLAG) !== 0;
  const readMember = (): Item => {
    const member = parts.array();
    return member.isEmpty ? new Matrix(0, 0) : readBody(member, readHead(member));
  };
  switch (kind) {
    case "cell":
      return reading.cell(size, readMember);
    case "struct":
      return reading.struct(size, readFieldNames(parts), readMember);
    case "object":
      return reading.object(nameIn(parts.next().bytes), size, readFieldNames(parts), readMember);
    case "char":
      return readChars(parts, size);
    case "sparse":
      return readSparse(parts, size, flags);
    case "function_handle":
      return foreignObject(kind);
    case "opaque":
      return readOpaque(parts);
    default:
      return readParts(parts, flags, () => {
        const numbers = parts.numbers();
        const object =
          kind === "uint32" && reading.objects?.isReading() ? referent(reading, numbers) : undefined;
        return object ?? reading.matrix(size, numbers, isLogical ? "logical" : kind);
      });
  }
}
