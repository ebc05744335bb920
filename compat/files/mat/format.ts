/** The codes of Level 5 MAT-files, which MATLAB calls versions 5, 6 and 7. */
import type { Storage } from "../../library/arrays/bytes.ts";

export const HEADER_BYTES: number = 128;
/** Where the header says at which byte the data of classdef objects lie. */
export const SUBSYSTEM_OFFSET: number = 116;

/** The types of data elements. */
export const TYPES = {
  int8: 1,
  uint8: 2,
  int16: 3,
  uint16: 4,
  int32: 5,
  uint32: 6,
  single: 7,
  double: 9,
  int64: 12,
  uint64: 13,
  matrix: 14,
  compressed: 15,
  utf8: 16,
  utf16: 17,
  utf32: 18,
} as const;

/** How the elements of each type that holds numbers are stored. */
export const STORAGE_OF_TYPE: Readonly<Partial<Record<number, Storage>>> = {
  1: "int8",
  2: "uint8",
  3: "int16",
  4: "uint16",
  5: "int32",
  6: "uint32",
  7: "single",
  9: "double",
  12: "int64",
  13: "uint64",
  16: "uint8",
  17: "uint16",
  18: "uint32",
};

/** The classes of arrays, each at the index of its code. */
export const CLASSES = [
  undefined,
  "cell",
  "struct",
  "object",
  "char",
  "sparse",
  "double",
  "single",
  "int8",
  "uint8",
  "int16",
  "uint16",
  "int32",
  "uint32",
  "int64",
  "uint64",
  "function_handle",
  "opaque",
] as const;

export type ArrayClass = NonNullable<(typeof CLASSES)[number]>;

export const COMPLEX_FLAG: number = 0x800;
export const LOGICAL_FLAG: number = 0x200;

export interface Header {
  readonly littleEndian: boolean;
  readonly isHdf5: boolean;
}

/** What the first 128 bytes say, if they are the header of version 5 or later. */
export function headerOf(bytes: Uint8Array): Header | undefined {
  const mark = String.fromCharCode(...bytes.subarray(126, HEADER_BYTES));
  const littleEndian = mark === "IM";
  const [minor, major] = littleEndian ? [bytes[124], bytes[125]] : [bytes[125], bytes[124]];
  const valid = (littleEndian || mark === "MI") && minor === 0 && (major === 1 || major === 2);
  return valid ? { littleEndian, isHdf5: major === 2 } : undefined;
}
