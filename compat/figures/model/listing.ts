import { describe } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Graphic } from "./graphic.ts";

/** What an echo of a graphics handle shows. */
export function listProperties(graphic: Graphic): string {
  const name = graphic.className.replace(/.*\./, "");
  if (graphic.isDeleted) return `  handle to deleted ${name}`;
  const rows = graphic.fieldNames().map((field) => {
    const value = graphic.getField(field);
    const isShort = value instanceof Matrix && value.count <= 4;
    const text = typeof value === "string" ? `'${value}'` : isShort ? String(value) : describe(value);
    return `${field.padStart(22)}: ${text.replace(/^a (.*)/, "[$1]")}`;
  });
  return `  ${name} with properties:\n\n${rows.join("\n")}`;
}
