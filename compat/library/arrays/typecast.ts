import { toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toVector } from "../numeric/shapes.ts";
import { pack, type Storage, unpack, widthOf } from "./bytes.ts";

function toStorage(name: Value, subject: string): Storage {
  return toChoice(name, subject, ["double", "single", "int8", "uint8", "int16", "uint16", "int32", "uint32"]);
}

/** The bytes of a vector, read as numbers of another class. 64-bit integers, which are not held exactly, are refused. */
export function typecast(x: Value, name: Value): Matrix {
  const source = toVector(x, "typecast: x");
  const target = toStorage(name, "typecast: the class");
  const bytes = pack(source.data, toStorage(source.class, "typecast: the class of x"));
  const width = widthOf(target);
  if (bytes.length % width !== 0) throw mismatch("typecast: x", `a multiple of ${width} bytes long`, x);
  const values = unpack(bytes, target, true);
  return source.rows > 1 ? Matrix.column(values, target) : Matrix.row(values, target);
}
