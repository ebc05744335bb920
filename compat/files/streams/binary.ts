import { type Multiple, multiple } from "../../language/outputs.ts";
import { fitToClass, isMatrixClass, type MatrixClass } from "../../language/values/classes.ts";
import {
  mismatch,
  simplifyChars,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toNumber,
  toText,
} from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isStorage, pack, type Storage, unpack, widthOf } from "../../library/arrays/bytes.ts";
import { readLimit } from "../../library/text/sscanf.ts";
import { flatText } from "../../library/text/texts.ts";
import { writeText } from "./fprintf.ts";
import { isLittleEndian } from "./open.ts";
import { type Stream, toReadable, toStream } from "./stream.ts";

const ALIASES: Readonly<Record<string, Storage>> = {
  uchar: "uint8",
  "unsigned char": "uint8",
  schar: "int8",
  "signed char": "int8",
  "char*1": "uint8",
  short: "int16",
  ushort: "uint16",
  int: "int32",
  uint: "uint32",
  long: "int32",
  ulong: "uint32",
  float: "single",
  float32: "single",
  "real*4": "single",
  float64: "double",
  "real*8": "double",
};

/** `char` is text in the file's encoding. */
function toStorage(name: string, subject: string): Storage | "char" {
  if (name === "char" || isStorage(name)) return name;
  if (Object.hasOwn(ALIASES, name)) return ALIASES[name];
  throw mismatch(subject, "a type such as 'uint8', 'int16', 'float32' or 'double'", name);
}

function readNumbers(
  stream: Stream,
  source: Storage | "char",
  limit: number,
  skip: number,
  littleEndian: boolean,
): Float64Array {
  if (source === "char") {
    if (skip > 0) throw mismatch("fread: the skip between characters", "0", skip);
    const { chars } = stream.readText((text, start) => {
      const position = Math.min(text.length, start + limit);
      return { position, chars: text.slice(start, position) };
    });
    return toMatrix(chars, "fread").data;
  }
  const width = widthOf(source);
  const bytes = stream.readBytes(limit * (width + skip));
  return unpack(
    skip === 0 ? bytes : bytes.filter((_, at) => at % (width + skip) < width),
    source,
    littleEndian,
  );
}

type Read = [values: Numeric | string, count: number];

/**
 * Reads binary data: `fread(id, size, precision, skip, order)`. The size is a count, `[rows, columns]` or Inf, the
 * default. The precision is `'uint8'` by default; `'int16=>single'` and `'*char'` also give the result's class.
 */
export const fread: Multiple<
  [id: Value, size?: Value, precision?: Value, skip?: Value, order?: Value],
  Read
> = multiple("fread", (_, id, ...args): Read => {
  const stream = toReadable(id, "fread");
  const [size = Infinity, precision = "uint8", third, fourth] = isText(args[0]) ? [undefined, ...args] : args;
  const [skip = 0, order] = isText(third) ? [0, third] : [third, fourth];
  const text = toText(precision, "fread: the precision");
  const [from, to = "double"] = text.startsWith("*") ? [text.slice(1), text.slice(1)] : text.split("=>");
  const source = toStorage(from, "fread: the precision");
  const kind: MatrixClass = isMatrixClass(to) ? to : toStorage(to, "fread: the result's class");
  const littleEndian =
    order === undefined ? stream.opening.littleEndian : isLittleEndian(order, "fread: the byte order");
  const { limit, rows = Infinity } = readLimit(size, "fread");
  const numbers = readNumbers(stream, source, limit, toInteger(skip, "fread: the skip", 0), littleEndian);
  const height = Math.min(rows, numbers.length);
  const matrix = new Matrix(height, height && Math.ceil(numbers.length / height), undefined, kind);
  matrix.data.set(fitToClass(numbers, kind));
  return [kind === "char" ? simplifyChars(matrix) : simplifyNumeric(matrix), numbers.length];
});

/** Writes the elements of an array as binary data, by default `'uint8'`, and gives their count. A byte order may follow. */
export function fwrite(
  id: Value,
  values: Value,
  precision: Value = "uint8",
  third?: Value,
  fourth?: Value,
): number {
  const [skip = 0, order] = isText(third) ? [0, third] : [third, fourth];
  const matrix = toMatrix(isText(values) ? toText(values, "fwrite") : values, "fwrite: the data");
  const storage = toStorage(toText(precision, "fwrite: the precision"), "fwrite: the precision");
  const number = toNumber(id, "fwrite: the file id");
  if (skip !== 0) throw mismatch("fwrite: the skip", "0", skip);
  if (storage === "char" || number === 1 || number === 2) writeText("fwrite", number, flatText(matrix));
  else {
    const stream = toStream(id, "fwrite");
    const littleEndian =
      order === undefined ? stream.opening.littleEndian : isLittleEndian(order, "fwrite: the byte order");
    stream.write("fwrite", pack(matrix.data, storage, littleEndian));
  }
  return matrix.count;
}
