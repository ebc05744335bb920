/** The form in which record.m stores a value, and radbas's values in that form. */
import { Cell, Matrix, StructArray, type Value } from "radbas";
import { ComplexArray } from "../../compat/language/complex/complex-array.ts";
import { toArrayValue } from "../../compat/language/values/convert.ts";
import { classOf } from "../../compat/language/values/inspect.ts";

/** NaN and the infinities are text. Objects and function handles have only a class. */
export interface Recorded {
  class: string;
  size?: readonly number[];
  values?: readonly (number | string | Recorded | Workspace)[];
}

export type Workspace = { [name: string]: Recorded };

const TOLERANCES: Record<string, number> = { double: 1e-12, single: 1e-6 };

function encodeNumbers({ data, class: name }: Matrix, expected: readonly unknown[]) {
  const magnitudes = expected.map((x) => (typeof x === "number" ? Math.abs(x) : 0));
  const tolerance = (TOLERANCES[name] ?? 0) * magnitudes.reduce((a, b) => Math.max(a, b), 0);
  return Array.from(data, (x, k) => {
    if (!Number.isFinite(x)) return String(x).replace("Infinity", "Inf");
    const wanted = expected[k];
    return typeof wanted === "number" && Math.abs(x - wanted) <= tolerance ? wanted : x;
  });
}

/** Encodes a value. A number within tolerance of the expected one is given as that, so that a diff shows only faults. */
export function encodeLike(value: Value, expected: Recorded | undefined): Recorded {
  const name = classOf(value);
  if (typeof value === "function") return { class: name };
  const wanted = expected?.values ?? [];
  if (value instanceof ComplexArray) {
    const parts = Matrix.row([...value.re.data, ...value.im.data], value.re.class);
    return { class: name, size: value.size, values: encodeNumbers(parts, wanted) };
  }
  const array = toArrayValue(value, "A variable");
  const head = { class: name, size: array.size };
  if (array instanceof Matrix) return { ...head, values: encodeNumbers(array, wanted) };
  if (array instanceof Cell)
    return { ...head, values: array.items.map((item, k) => encodeLike(item, wanted[k] as Recorded)) };
  if (!(array instanceof StructArray)) return { class: name };
  const values = array.items.map((item, k) =>
    Object.fromEntries(
      array.fields.map((field) => [
        field,
        encodeLike(item[field], (wanted[k] as Workspace | undefined)?.[field]),
      ]),
    ),
  );
  return { ...head, values };
}
