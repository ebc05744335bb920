/** Version 4 MAT-files: matrices one after another, each behind five integers and a name. */

import { type Storage, unpack, widthOf } from "../../library/arrays/bytes.ts";
import { nameIn } from "./level5-array.ts";
import type { Reading } from "./reading.ts";
import type { Item } from "./unreadable.ts";

const HEAD_BYTES: number = 20;
const STORAGES: readonly Storage[] = ["double", "single", "int32", "int16", "uint16", "uint8"];
const FORMS = ["double", "char", "sparse"] as const;

interface Head {
  readonly littleEndian: boolean;
  readonly storage: Storage;
  readonly form: (typeof FORMS)[number];
  readonly rows: number;
  readonly columns: number;
  readonly isComplex: boolean;
  readonly nameLength: number;
}

/** The decimal digits of the first integer give the byte order, a zero, the storage and the form. */
function headOf(bytes: Uint8Array): Head | undefined {
  const littleEndian = bytes[2] === 0 && bytes[3] === 0;
  const [code, rows, columns, imaginary, nameLength] = unpack(
    bytes.subarray(0, HEAD_BYTES),
    "uint32",
    littleEndian,
  );
  const digits = code - (littleEndian ? 0 : 1000);
  const [storage, form] = [STORAGES[Math.floor(digits / 10)], FORMS[digits % 10]];
  if (!(storage && form && imaginary <= 1 && nameLength > 0 && nameLength <= 4096)) return undefined;
  return { littleEndian, storage, form, rows, columns, isComplex: imaginary === 1, nameLength };
}

export function isLevel4(start: Uint8Array): boolean {
  return headOf(start) !== undefined;
}

/** Each row is an element's row, column and value, which may have two parts; the last row is the size. */
function readSparse(reading: Reading, list: Float64Array, rows: number, columns: number): Item {
  if (columns !== 3 && columns !== 4) throw reading.damaged("a sparse matrix has no valid size");
  const size = [list[rows - 1], list[2 * rows - 1]];
  const partIn = (column: number): Item =>
    reading.sparse(size, list.subarray(column * rows, (column + 1) * rows - 1), "double", (k) => [
      list[k] - 1,
      list[rows + k] - 1,
    ]);
  return reading.joinParts([2, 3].slice(0, columns - 2).map(partIn));
}

export function readLevel4(bytes: Uint8Array, reading: Reading): void {
  for (let position = 0; position < bytes.length; ) {
    const head = headOf(bytes.subarray(position));
    if (!head) throw reading.damaged(`there is no variable at byte ${position}`);
    const { storage, form, rows, columns, isComplex } = head;
    const start = position + HEAD_BYTES + head.nameLength;
    const end = start + rows * columns * widthOf(storage) * (isComplex ? 2 : 1);
    if (end > bytes.length) throw reading.damaged(`the variable at byte ${position} ends early`);
    reading.variable(nameIn(bytes.subarray(position + HEAD_BYTES, start)), () => {
      const count = rows * columns;
      reading.reserveNumbers(isComplex ? 2 * count : count);
      const data = unpack(bytes.subarray(start, end), storage, head.littleEndian);
      if (form === "sparse") return readSparse(reading, data, rows, columns);
      const parts = isComplex ? [data.slice(0, count), data.slice(count)] : [data];
      return reading.joinParts(parts.map((part) => reading.matrix([rows, columns], part, form)));
    });
    position = end;
  }
}
