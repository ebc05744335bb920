import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isvector } from "./size.ts";

const STORAGE = {
  double: Float64Array,
  single: Float32Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
};

function toStoredClass(name: Value, subject: string): keyof typeof STORAGE {
  return toChoice(name, subject, Object.keys(STORAGE) as (keyof typeof STORAGE)[]);
}

/** The bytes of a vector, read as numbers of another class. 64-bit integers, which are not held exactly, are refused. */
export function typecast(x: Value, name: Value): Matrix {
  if (!isvector(x) && countOf(x) > 0) throw mismatch("typecast: x", "a vector", x);
  const source = toMatrix(x, "typecast: x");
  const target = toStoredClass(name, "typecast: the class");
  const { buffer } = new STORAGE[toStoredClass(source.class, "typecast: the class of x")](source.data);
  const width = STORAGE[target].BYTES_PER_ELEMENT;
  if (buffer.byteLength % width !== 0) throw mismatch("typecast: x", `a multiple of ${width} bytes long`, x);
  const values = new STORAGE[target](buffer);
  return source.rows > 1 ? Matrix.column(values, target) : Matrix.row(values, target);
}
