/** The variables of a Level 5 MAT-file. Only those that are wanted are fetched and expanded. */
import { inflate, inflateStart } from "#platform/zlib";
import { viewOf } from "../../library/arrays/bytes.ts";
import { attempt, MAX_BYTES } from "../access.ts";
import type { Input } from "../input.ts";
import { Elements } from "./elements.ts";
import { HEADER_BYTES, SUBSYSTEM_OFFSET, TYPES } from "./format.ts";
import { readBody, readHead } from "./level5-array.ts";
import type { Reading } from "./reading.ts";
import { objectSource } from "./subsystem.ts";

/** Enough of a variable, compressed or not, to hold its head. */
const HEAD_BYTES: number = 1024;
/** Deflate cannot shrink data by more than this factor. */
const MAX_RATIO: number = 1032;

/** Where a variable lies in the file. The data of classdef objects are a variable without a name. */
export interface StoredVariable {
  readonly name: string;
  readonly position: number;
  /** The bytes that it takes, with its tag. */
  readonly length: number;
  /** Its head and body. */
  open(): Elements;
}

function locate(input: Input, reading: Reading, littleEndian: boolean, position: number): StoredVariable {
  const tagOf = (bytes: Uint8Array): [type: number, length: number] => {
    if (bytes.length < 8) throw reading.damaged(`the variable at byte ${position} ends early`);
    return [viewOf(bytes).getUint32(0, littleEndian), 8 + viewOf(bytes).getUint32(4, littleEndian)];
  };
  const expand = (action: () => Uint8Array): Uint8Array =>
    attempt(
      `${input.subject} is damaged or cut short: the variable at byte ${position} cannot be expanded`,
      action,
    );

  const start = input.read(position, HEAD_BYTES);
  const [type, length] = tagOf(start);
  if (position + length > input.size) throw reading.damaged(`the variable at byte ${position} ends early`);
  const isCompressed = type === TYPES.compressed;
  const head = isCompressed ? expand(() => inflateStart(start.subarray(8, length))) : start;
  const [innerType, size] = tagOf(head);
  if (innerType !== TYPES.matrix) throw reading.damaged(`there is no variable at byte ${position}`);
  const name = size === 8 ? "" : readHead(new Elements(reading, head.subarray(8), littleEndian)).name;

  const open = (): Elements => {
    if (size > MAX_BYTES) throw reading.overLimit(`'${name}' expands to more than 2 GiB`);
    if (size > MAX_RATIO * length) throw reading.damaged(`'${name}' is shorter than it claims`);
    const stored = input.read(position, length);
    // Bytes that the caller gave remain the caller's.
    const own = (): Uint8Array => (input.path === "" ? new Uint8Array(stored) : stored);
    const bytes = isCompressed ? expand(() => inflate(stored.subarray(8), size)) : own();
    return new Elements(reading, bytes.subarray(8, size), littleEndian);
  };
  return { name, position, length: isCompressed ? length : 8 * Math.ceil(length / 8), open };
}

export function* storedVariables(
  input: Input,
  reading: Reading,
  littleEndian: boolean,
): Generator<StoredVariable> {
  for (let position = HEADER_BYTES; position < input.size; ) {
    const variable = locate(input, reading, littleEndian, position);
    yield variable;
    position += variable.length;
  }
}

export function readLevel5(input: Input, reading: Reading, littleEndian: boolean): void {
  const subsystem = (): Elements => {
    const position = Number(viewOf(input.read(SUBSYSTEM_OFFSET, 8)).getBigUint64(0, true));
    if (position < HEADER_BYTES || position >= input.size) throw reading.damaged("its objects are missing");
    return locate(input, reading, true, position).open();
  };
  if (littleEndian) reading.objects = objectSource(reading, subsystem);
  for (const { name, open } of storedVariables(input, reading, littleEndian)) {
    if (name === "") continue;
    reading.variable(name, () => {
      const parts = open();
      return readBody(parts, readHead(parts));
    });
  }
}
